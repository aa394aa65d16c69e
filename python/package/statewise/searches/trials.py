"""Running a search function on one graph."""

import contextlib
import inspect
import io
import traceback
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .. import mistakes
from .graphs import Graph
from .running import not_a_state
from .stand_in import Move, Search, StandIn, plan_from
from .watching import LINES_BETWEEN_CHECKS

MOST_EXPANSIONS = 300
MOST_LINES = 100_000
_MOST_LINES_IF_LARGE = 700_000
_LONGEST_PLAN = 5000
Ending = Literal["returned", "endless", "stuck", "crashed", "too deep", "compared", "remembers"]


class Trial(NamedTuple):
    """What a search did, as plain data."""

    ending: Ending
    actions: list[str] | None
    expanded: list[int]
    trouble: str = ""
    """How it failed, or the place at which it was stopped."""


class StatesComparedError(TypeError):
    """Many problems have states with no order."""


_ENDINGS: dict[type, Ending] = {
    StatesComparedError: "compared",
    RecursionError: "too deep",
}


@dataclass(frozen=True, repr=False)
class _State:
    node: int
    name: str
    space: "_GraphSpace"

    def __repr__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return self.node

    def __deepcopy__(self, _memo: object) -> "_State":
        return self

    def __lt__(self, other: "_State") -> bool:
        # AIMA's own nodes compare their states, so its problems must allow it.
        if self.space.problem.dialect != "aima":
            raise StatesComparedError(f"`<` is not supported between the states {self} and {other}")
        return self.node < other.node


class _GraphSpace:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.problem, self.lines = graph, StandIn(self), 0
        self.states = [_State(node, graph.name(node), self) for node in range(len(graph.estimates))]
        self.expanded: list[int] = []
        self._moves = [
            [(graph.action(edge), self.states[edge[1]], edge[2]) for edge in edges]
            for edges in graph.edges_by_tail()
        ]
        self._most_lines = _MOST_LINES_IF_LARGE if graph.is_large() else MOST_LINES

    def start(self) -> Any:
        return self.states[0]

    def expand(self, state: Any) -> list[Move]:
        if len(self.expanded) == MOST_EXPANSIONS and not self.graph.is_large():
            raise mistakes.Halt("endless")
        self.expanded.append(node := self._node(state))
        return list(self._moves[node])

    def is_goal(self, state: Any) -> bool:
        return self._node(state) == self.graph.goal

    def heuristic(self, state: Any) -> float:
        return self.graph.estimates[self._node(state)]

    def check_limits(self) -> None:
        self.lines += LINES_BETWEEN_CHECKS
        if self.lines >= self._most_lines:
            is_expanding = len(self.expanded) > 3 * len(self.states)
            raise mistakes.Halt("endless" if is_expanding else "stuck")

    def _node(self, state: Any) -> int:
        if not isinstance(state, _State):
            raise not_a_state(state)
        return state.node


def try_search(search: Search, graph: Graph) -> Trial:
    """On the smallest graphs it is run twice, in case it keeps something from call to call."""
    space = _GraphSpace(graph)
    first = _run(search, space)
    if first.actions and len(graph.edges) == 1:
        space.expanded, space.lines = [], 0
        if _run(search, space).actions is None:
            return first._replace(ending="remembers")
    return first


def _run(search: Search, space: _GraphSpace) -> Trial:
    """What the search prints is dropped, since it is run hundreds of times."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            plan = plan_from(search, space.problem)
    except mistakes.Halt as halt:
        return Trial(halt.args[0], None, space.expanded, _place_of(halt, search))
    except (Exception, SystemExit) as error:
        act = mistakes.act_behind(error) or f"failed with {type(error).__name__}: {error}"
        ending = _ENDINGS.get(type(error), "crashed")
        return Trial(ending, None, space.expanded, act + _place_of(error, search))
    actions = None if plan is None else [f"{action!s:.80}" for action in plan[:_LONGEST_PLAN]]
    return Trial("returned", actions, space.expanded)


def _place_of(error: BaseException, search: Search) -> str:
    """The last line in the search's own file. A course's queue or stack may have raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    code = getattr(inspect.unwrap(getattr(search, "func", search)), "__code__", None)
    own = [frame for frame in frames if code and frame.filename == code.co_filename]
    return mistakes.place_in(own) or mistakes.place_in(frames)
