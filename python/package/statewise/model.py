"""What a problem is."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

Successor = tuple[Any, Any] | tuple[Any, Any, float]
"""`(action, state)`, or `(action, state, cost)`. A move costs 1 unless it says otherwise."""

GUIDES = ("facts", "progress", "long_moves")
COMPARISONS = ("canonical", "resources", "at_most")


class Problem:
    """The rules of a puzzle. Write `start`, `successors` and `is_goal`; the rest is optional.

    A state is any hashable value, and holds everything that changes. Whatever never changes, such
    as the walls, belongs on `self`. The claims make a search faster or allow another strategy, and
    `check` tests each one.
    """

    has_uniform_cost: bool = False
    """Claims that every move costs the same."""
    is_reversible: bool = False
    """Claims that every move can be undone by one move of the same cost."""
    may_overestimate: bool = False
    """Admits that the heuristic is only a guide. The default strategy then ignores it."""
    is_simulation: bool = False
    """Whether the rules leave no choice of move, so that `view` shows the walk."""
    legend: Mapping[str, str | tuple[str, str]] = {}
    """For symbols of the `picture`: a role, or a role and a name. The roles are floor, wall,
    terrain, goal, done, item, block and agent."""
    no_plan: str = "-1"
    """What the command line's `--quiet` prints when there is no plan."""

    def start(self) -> Hashable:
        """The state in which the puzzle begins."""
        raise NotImplementedError("a problem needs `start`")

    def successors(self, state: Any, /) -> Iterable[Successor]:
        """Yields `(action, state)` or `(action, state, cost)` for each legal move."""
        raise NotImplementedError("a problem needs `successors`")

    def is_goal(self, state: Any, /) -> bool:
        """Whether the puzzle is solved in this state."""
        raise NotImplementedError("a problem needs `is_goal`")

    def starts(self) -> Iterable[Hashable]:
        """Every state in which it may begin, if there are several."""
        return [self.start()]

    def heuristic(self, state: Any, /) -> float:
        """An estimate of the cost to a goal. If it is never too high, A* finds a cheapest plan."""
        return 0

    def picture(self, state: Any, /) -> str | Sequence[Sequence[object]] | None:
        """The state as rows of symbols, such as `Grid.draw` makes."""
        return None

    def answer(self, goal: Any, cost: float, /) -> object:
        """What a judge expects on reaching `goal`; the cost by default."""
        return None

    def describe(self, state: Any, /) -> str:
        """The state on one line."""
        return state if isinstance(state, str) else repr(state)

    def describe_goal(self) -> str | None:
        """How the puzzle is won. The game page tells this to its player."""
        return None

    def position(self, state: Any, /) -> tuple[float, float] | None:
        """Where the state lies on a map, as x to the east and y to the north."""
        return None

    def facts(self, state: Any, /) -> Iterable[Hashable]:
        """The small parts of a state, for `novelty` and `portfolio`. By default, its fields."""
        return ()

    def progress(self, state: Any, /) -> tuple[int, float]:
        """A coarse stage and a fine distance, which guide those two. Lower is better."""
        return 0, 0

    def long_moves(self, state: Any, /) -> Iterable[Successor]:
        """Far states worth trying at once, as `(name, state, cost)`. The search finds the way."""
        return ()

    def is_dead_end(self, state: Any, /) -> bool:
        """Claims that no goal can be reached from this state."""
        return False

    def canonical(self, state: Any, /) -> Hashable:
        """Claims that states with the same result are the same puzzle. A search meets only one."""
        itself: Hashable = state
        return itself

    def resources(self, state: Any, /) -> tuple[Hashable, Sequence[float]]:
        """`(key, amounts)`. Claims that, with the same key, more of every amount is no worse."""
        return state, ()

    def at_most(self, state: Any, /) -> float:
        """Claims that no way from here to a goal costs more. It speeds up `longest`."""
        return float("inf")

    def goal_states(self) -> Iterable[Hashable] | None:
        """Every goal, for searches that run backwards."""
        return None

    def predecessors(self, state: Any, /) -> Iterable[Successor] | None:
        """Every move into `state`, with the state that it is made from."""
        return None

    def numbering(self) -> tuple[int, Callable[[Any], int]] | None:
        """A count, and a function that gives each state its own number below that."""
        return None


def problem(
    start: object,
    successors: Callable[[Any], Iterable[Successor]],
    is_goal: Callable[[Any], object],
    **more: object,
) -> object:
    """A problem made of plain functions. `more` has any of `Problem`'s other parts, by name.

    >>> import statewise as sw
    >>> halving = sw.problem(40, lambda n: [("halve", n // 2)], lambda n: n == 5)
    >>> sw.solve(halving).plan.states
    [40, 20, 10, 5]
    """
    for name in more:
        if not hasattr(Problem, name):
            raise TypeError(f"a problem has no part called {name!r}")
    return SimpleNamespace(start=start, successors=successors, is_goal=is_goal, **more)
