"""The problem that a search function is given, and what is made of its answer."""

import inspect
import math
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from ..mistakes import ModelError
from .watching import call_watched

Move = tuple[Any, Any, float]
Search = Callable[..., object]


class Space(Protocol):
    """What stands behind a stand-in. It raises `Halt` at a limit."""

    def start(self) -> Any: ...
    def expand(self, state: Any) -> list[Move]: ...
    def is_goal(self, state: Any) -> bool: ...
    def heuristic(self, state: Any) -> float: ...
    def check_limits(self) -> None: ...


class StandIn:
    """A problem, under our names, AIMA's and Berkeley's. Other names are the `original`'s own."""

    def __init__(self, space: Space, original: object = None) -> None:
        self._space, self._original = space, original
        self._moves: dict[Any, list[Move]] = {}
        self._moves_by_action: dict[Any, dict[int, Move]] = {}
        self.dialect = "statewise"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self._original, name):
            raise AttributeError(
                f"a problem has no {name!r}; it has start, successors, is_goal and heuristic"
            )
        return getattr(self._original, name)

    def start(self) -> Any:
        """The state in which the puzzle begins."""
        return self._space.start()

    def successors(self, state: Any) -> list[Move]:
        """Each legal move as `(action, state, cost)`. Each call counts as one expansion."""
        moves = self._moves[state] = self._space.expand(state)
        self._moves_by_action.pop(state, None)
        return list(moves)

    def is_goal(self, state: Any) -> bool:
        """Whether the puzzle is solved in this state."""
        return self._space.is_goal(state)

    def heuristic(self, state: Any, _problem: object = None) -> float:
        """The estimate of the cost from this state to a goal."""
        return self._space.heuristic(state)

    def _move(self, state: Any, action: Any) -> Move:
        """An action may have no hash, so it is looked up by identity, and then by equality."""
        if state not in self._moves_by_action:
            moves = self._moves[state] if state in self._moves else self.successors(state)
            self._moves_by_action[state] = {id(move[0]): move for move in reversed(moves)}
        if move := self._moves_by_action[state].get(id(action)):
            return move
        for move in self._moves[state]:
            if move[0] == action:
                return move
        raise ModelError("BadPlan", f"{action!r:.80} is not a legal move in {state!r:.80}")

    # AIMA's names.

    @property
    def initial(self) -> Any:
        self.dialect = "aima"
        return self.start()

    def actions(self, state: Any) -> list[Any]:
        return [action for action, _, _ in self.successors(state)]

    def result(self, state: Any, action: Any) -> Any:
        return self._move(state, action)[1]

    def action_cost(self, state: Any, action: Any, _after: Any) -> float:
        return self._move(state, action)[2]

    def path_cost(self, so_far: float, state: Any, action: Any, after: Any) -> float:
        return so_far + self.action_cost(state, action, after)

    def h(self, node: Any) -> float:
        return self.heuristic(node.state)

    goal_test = is_goal

    # Berkeley's names.

    def getStartState(self) -> Any:  # noqa: N802
        self.dialect = "berkeley"
        return self.start()

    def getSuccessors(self, state: Any) -> list[Move]:  # noqa: N802
        return [(after, action, cost) for action, after, cost in self.successors(state)]

    def getCostOfActions(self, actions: Iterable[Any]) -> float:  # noqa: N802
        state, total = self.start(), 0.0
        for action in actions:
            _, state, cost = self._move(state, action)
            total += cost
        return total

    isGoalState = is_goal  # noqa: N815
    getCostOfActionSequence = getCostOfActions  # noqa: N815
    expand = getSuccessors
    getActions = actions  # noqa: N815
    getNextState = result  # noqa: N815
    getActionCost = action_cost  # noqa: N815


def plan_from(search: Search, problem: StandIn) -> list[Any] | None:
    """Runs the search. It is given the heuristic too, if it has a parameter of that name."""
    takes_heuristic = "heuristic" in inspect.signature(search).parameters
    more = {"heuristic": problem.heuristic} if takes_heuristic else {}
    returned = call_watched(problem._space.check_limits, search, problem, **more)
    actions = _actions_in(returned)
    # Berkeley's students return an empty list when there is no plan.
    if actions == [] and problem.dialect == "berkeley" and not problem.is_goal(problem.start()):
        return None
    return actions


def _actions_in(returned: Any) -> list[Any] | None:
    if returned is None or (isinstance(returned, str) and returned in ("cutoff", "failure")):
        return None
    if hasattr(returned, "parent") and hasattr(returned, "action"):
        return _actions_to(returned)
    if not isinstance(returned, Iterable):
        raise ModelError(
            "BadPlan",
            f"the search returned {returned!r:.80}",
            "return a list of actions, or None if there is no plan",
        )
    return list(returned)


def _actions_to(node: Any) -> list[Any] | None:
    """AIMA returns the goal's node. Its fourth edition returns one of infinite cost for no plan."""
    if getattr(node, "path_cost", 0) == math.inf:
        return None
    actions, seen = [], set()
    while node.parent is not None and id(node) not in seen:
        seen.add(id(node))
        actions.append(node.action)
        node = node.parent
    return actions[::-1]
