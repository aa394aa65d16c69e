"""A search function as a strategy of the native half, which counts, limits and records it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .. import _native
from ..mistakes import Halt, ModelError
from .stand_in import Move, Search, StandIn, plan_from

Strategy = str | Search


@dataclass(frozen=True)
class NamedSearch:
    """Unless it `raises`, an exception from the function only becomes a fault in words."""

    name: str
    function: Search
    problem: object
    states_are_text: bool
    raises: bool = True

    def run(self) -> list[Any] | None:
        try:
            stand_in = StandIn(_NativeSpace(self.states_are_text), self.problem)
            return plan_from(self.function, stand_in)
        except Halt:
            return None  # The native half knows why.


def names_and_functions(strategies: Iterable[Strategy]) -> tuple[list[str], dict[str, Search]]:
    """A name for each strategy, and the functions among them. No function takes another's name."""
    strategies = list(strategies)
    taken = {one.strip().lower() for one in strategies if isinstance(one, str)}
    names, functions = [], {}
    for strategy in strategies:
        if isinstance(strategy, str):
            names.append(strategy.strip())
            continue
        if not callable(strategy):
            raise TypeError(f"a strategy is a name or a function, and not {strategy!r:.80}")
        own = getattr(getattr(strategy, "func", strategy), "__name__", "search")
        choices = [own, f"your {own}", *(f"{own} {n}" for n in range(2, len(strategies) + 2))]
        names.append(name := next(one for one in choices if one.lower() not in taken))
        taken.add(name.lower())
        functions[name] = strategy
    return names, functions


class _NativeSpace:
    """The native half knows states by their numbers."""

    def __init__(self, states_are_text: bool) -> None:
        self._states_are_text = states_are_text
        self._states: list[Any] = []
        self._numbers: dict[Any, int] = {}

    def start(self) -> Any:
        return self._state(0)

    def expand(self, state: Any) -> list[Move]:
        moves = _native.expand(self._number(state))
        return [(action, self._state(number), cost) for action, number, cost in moves]

    def is_goal(self, state: Any) -> bool:
        return _native.is_goal(self._number(state))

    def heuristic(self, state: Any) -> float:
        return _native.estimate(self._number(state)) or 0

    def check_limits(self) -> None:
        _native.check_limits()

    def _state(self, number: int) -> Any:
        for new in range(len(self._states), number + 1):
            state = _native.state_numbered(new)
            if self._states_are_text and state in self._numbers:
                state = f"{state} #{new}"  # Two states may have one description.
            self._states.append(state)
            self._numbers[state] = new
        return self._states[number]

    def _number(self, state: Any) -> int:
        self.start()
        try:
            return self._numbers[state]
        except (KeyError, TypeError):
            raise not_a_state(state) from None


def not_a_state(given: object) -> ModelError:
    return ModelError(
        "NotAState",
        f"the search asked about {given!r:.80}, which is not a state that it was given",
        "each successor is `(action, state, cost)`",
    )
