"""Finding the smallest graph on which a search function is wrong."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from ..commands import explore, record
from ..model import problem
from ..results import Replay
from ..showing import preformatted, scrolling
from .diagnosis import likely_mistake
from .graphs import Graph
from .judging import LIKES, Failure, Kind, judge
from .shrinking import simpler
from .stand_in import Search
from .suite import NEEDS_REOPENING, large_graphs, small_graphs
from .trials import Trial, try_search

_OTHER_NAMES = {"ucs": "dijkstra", "uniform-cost": "dijkstra", "a*": "astar"}
_MOST_STUCK = 10
_MOST_SHRINKINGS = 100
_EXPANSIONS_REPLAYED = 40
_NEVER_REOPENS = (
    "It never expands a state again. That is right if the heuristic is consistent, but with one "
    "that is only admissible it can miss the cheapest plan."
)


@dataclass(frozen=True, repr=False)
class SearchCheck:
    """How a search function did on many graphs.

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
        """The graph, drawn, unless it is too large."""
        if self.graph is None or self.graph.is_large():
            return None
        return explore(_problem_on(self.graph)).svg()

    def replay(self) -> Replay | None:
        """A page that replays your search beside the textbook's, on that graph."""
        if self.graph is None or self.graph.is_large() or self._searches is None:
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
    """Tries a search function on hundreds of graphs, and shrinks one on which it is wrong.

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
    trials = _trials_on(small_graphs(like), attempt)
    untried = len(small_graphs(like)) - len(trials)
    failures = {graph: it for graph in trials if (it := judge(graph, like, trials[graph]))}
    if not any(graph.has_a_plan() and it.kind != "wasteful" for graph, it in failures.items()):
        for graph in large_graphs():
            trials[graph] = attempt(graph)
            if failure := judge(graph, like, trials[graph]):
                failures[graph] = failure
                if failure.kind != "wasteful":
                    break
    wrong = [graph for graph, it in failures.items() if it.kind != "wasteful"]
    score = (len(trials) - len(wrong)) / (len(trials) + untried)
    if not failures:
        is_fooled = like == "astar" and judge(NEEDS_REOPENING, like, attempt(NEEDS_REOPENING))
        remarks = [_NEVER_REOPENS] if is_fooled else []
        return SearchCheck("right", f"Right, on all {len(trials)} graphs.", score, remarks=remarks)

    only_without_a_plan = bool(wrong) and not any(graph.has_a_plan() for graph in failures)
    graph = next(filter(Graph.has_a_plan, wrong), next(iter(wrong or failures)))
    graph, trial, failure = _shrunk(graph, trials[graph], failures[graph], attempt, like)
    return SearchCheck(
        "wrong" if wrong else "wasteful",
        f"On this graph your search {failure.what}.",
        score,
        likely_mistake(graph, like, trial, failure, trials),
        graph,
        ["It is right on every graph that has a plan."] if only_without_a_plan else [],
        only_without_a_plan,
        _kind="crashed" if failure.kind == "too deep" else failure.kind,
    )


def _trials_on(graphs: Iterable[Graph], attempt: Callable[[Graph], Trial]) -> dict[Graph, Trial]:
    """Being stuck takes long, so after a few times it gets no more graphs of that sort."""
    trials: dict[Graph, Trial] = {}
    stuck = {True: 0, False: 0}
    for graph in graphs:
        if stuck[has_a_plan := graph.has_a_plan()] < _MOST_STUCK:
            trials[graph] = attempt(graph)
            stuck[has_a_plan] += trials[graph].ending == "stuck"
    return trials


def _shrunk(
    graph: Graph, trial: Trial, failure: Failure, attempt: Callable[[Graph], Trial], like: str
) -> tuple[Graph, Trial, Failure]:
    """A large graph stays as it is, since its size is what shows the mistake."""
    for _ in range(0 if graph.is_large() else _MOST_SHRINKINGS):
        for smaller in simpler(graph):
            again = judge(smaller, like, other := attempt(smaller))
            if again and again.kind == failure.kind:
                graph, trial, failure = smaller, other, again
                break
        else:
            break
    return graph, trial, failure


def _problem_on(graph: Graph) -> object:
    nodes = {graph.name(node): node for node in range(len(graph.estimates))}

    def successors(name: str) -> list[tuple[str, str, float]]:
        edges = graph.edges_by_tail()[nodes[name]]
        return [(graph.action(edge), graph.name(edge[1]), edge[2]) for edge in edges]

    return problem(
        "S",
        successors,
        lambda name: nodes[name] == graph.goal,
        heuristic=lambda name: graph.estimates[nodes[name]],
    )
