"""Finding the smallest graph on which a search function is wrong."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from ..commands import explore, record
from ..model import problem
from ..results import Replay
from ..showing import preformatted, scrolling
from .diagnosis import likely_mistake
from .graphs import NEEDS_REOPENING, Graph, simpler, small_graphs
from .judging import LIKES, Failure, Kind, judge
from .stand_in import Search
from .trials import Trial, try_search

_OTHER_NAMES = {"ucs": "dijkstra", "uniform-cost": "dijkstra", "a*": "astar"}
_MOST_STUCK = 10
_EXPANSIONS_REPLAYED = 40
_NEVER_REOPENS = (
    "It never expands a state again. That is right if the heuristic is consistent, but with one "
    "that is only admissible it can miss the cheapest plan."
)


@dataclass(frozen=True, repr=False)
class SearchCheck:
    """How a search function did on many small graphs.

    Attributes:
        verdict: `wasteful` means that its plans are right, but that it expands far more states
            than the textbook's search.
        sentence: What it did, in words.
        mistake: The likely mistake in words, or nothing if none fits.
        graph: The smallest graph that was found to show it.
        remarks: What is worth knowing, but is no failure.
        score: The share of the graphs on which it was right.
        fails_only_without_a_plan: Whether it is wrong, but right on every graph that has a plan.
    """

    verdict: Literal["right", "wasteful", "wrong"]
    sentence: str
    score: float
    mistake: str = ""
    graph: Graph | None = None
    remarks: list[str] = field(default_factory=list)
    fails_only_without_a_plan: bool = False
    _kind: Kind | None = None
    _searches: tuple[Search, str] | None = field(default=None, compare=False)

    @property
    def passed(self) -> bool:
        """Whether the verdict is `right`."""
        return self.verdict == "right"

    def svg(self) -> str | None:
        """The graph, drawn."""
        return self.graph and explore(_problem_on(self.graph)).svg()

    def replay(self) -> Replay | None:
        """A page that replays your search beside the textbook's, on that graph."""
        if self.graph is None or self._searches is None:
            return None
        limits = {"max_expanded": _EXPANSIONS_REPLAYED, "max_time": 1}
        on_graph = _problem_on(self.graph)
        return record(on_graph, self._searches, "The smallest graph", limits, shows_faults=True)

    def __repr__(self) -> str:
        graph = str(self.graph or "").replace("\n", "\n  ")
        parts = [self.sentence, graph and f"  {graph}", self.mistake, *self.remarks]
        return "\n".join(filter(None, parts))

    def _repr_html_(self) -> str:
        replay = self.replay()
        pictures = scrolling(self.svg() or "") + replay._repr_html_() if replay else ""
        return preformatted(repr(self)) + pictures


def check_search(search: Search, like: str = "astar") -> SearchCheck:
    """Tries a search function on hundreds of small graphs, and shrinks one on which it is wrong.

    `like` is the search that it should be: bfs, dfs, dijkstra (or ucs), greedy or astar. Any way of
    breaking ties is right.

    >>> import statewise as sw
    >>> sw.check_search(lambda problem: None, like="bfs").sentence
    'On this graph your search returned None, but there is a plan of cost 0.'
    """
    if not callable(search):
        raise TypeError(f"a search is a function of a problem, and not {search!r:.80}")
    checked = check_trials(functools.partial(try_search, search), like := textbook_name(like))
    return replace(checked, _searches=(search, like))


def textbook_name(like: str) -> str:
    name = _OTHER_NAMES.get(str(like).lower(), str(like).lower())
    if name not in LIKES:
        raise ValueError(f"a search can be checked like one of: {', '.join(LIKES)}; not {like!r}")
    return name


def check_trials(attempt: Callable[[Graph], Trial], like: str) -> SearchCheck:
    """`attempt` runs the search, perhaps in another process."""
    graphs = small_graphs(like in ("dijkstra", "greedy", "astar"), like in ("greedy", "astar"))
    trials: dict[Graph, Trial] = {}
    stuck = 0
    for graph in graphs:
        if stuck < _MOST_STUCK:
            trials[graph] = attempt(graph)
            stuck += trials[graph].ending == "stuck"
    failures = {graph: it for graph in trials if (it := judge(graph, like, trials[graph]))}
    wrong = {graph: it for graph, it in failures.items() if it.kind != "wasteful"}
    score = (len(trials) - len(wrong)) / len(graphs)
    if not failures:
        is_fooled = like == "astar" and judge(NEEDS_REOPENING, like, attempt(NEEDS_REOPENING))
        remarks = [_NEVER_REOPENS] if is_fooled else []
        return SearchCheck("right", f"Right, on all {len(graphs)} graphs.", score, remarks=remarks)

    graph = next(iter(wrong or failures))
    graph, trial, failure = _shrunk(graph, trials[graph], failures[graph], attempt, like)
    return SearchCheck(
        "wrong" if wrong else "wasteful",
        f"On this graph your search {failure.what}.",
        score,
        likely_mistake(graph, like, trial, failure, trials),
        graph,
        fails_only_without_a_plan=bool(wrong)
        and all(one.distances()[one.goal] == math.inf for one in failures),
        _kind=failure.kind,
    )


def _shrunk(
    graph: Graph, trial: Trial, failure: Failure, attempt: Callable[[Graph], Trial], like: str
) -> tuple[Graph, Trial, Failure]:
    has_costs = like not in ("bfs", "dfs")
    for smaller in simpler(graph):
        if has_costs or all(cost == 1 for _, _, cost in smaller.edges):
            again = judge(smaller, like, other := attempt(smaller))
            if again and again.kind == failure.kind:
                return _shrunk(smaller, other, again, attempt, like)
    return graph, trial, failure


def _problem_on(graph: Graph) -> object:
    nodes = {graph.name(node): node for node in range(len(graph.estimates))}

    def successors(name: str) -> list[tuple[str, str, int]]:
        edges = graph.edges_from(nodes[name])
        return [(graph.action(edge), graph.name(edge[1]), edge[2]) for edge in edges]

    return problem(
        "S",
        successors,
        lambda name: nodes[name] == graph.goal,
        heuristic=lambda name: graph.estimates[nodes[name]],
    )
