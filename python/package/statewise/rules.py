"""Any problem, in the one shape that the native half reads."""

import contextlib
import copy
import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

from . import mistakes
from .adapters import adapt, adapt_heuristic
from .bundled import Bundled
from .costs import Costs
from .looks import Looks
from .memory import Memory
from .model import COMPARISONS, GUIDES, Problem

Heuristic = Callable[..., float]


class Rules:
    """A problem's parts. One that it does not have is `None`, so that it is never called."""

    def __init__(
        self, given: object, heuristic: Heuristic | None = None, memory: Memory | None = None
    ) -> None:
        if isinstance(given, type):
            raise TypeError(f"that is a class; pass `{given.__name__}(...)`")
        self.problem, self.costs, self.memory = adapt(given), Costs(), memory
        self.successors, self.is_goal = self.problem.successors, self.problem.is_goal
        self.heuristic = (
            adapt_heuristic(heuristic, given) if heuristic else self._method("heuristic")
        )
        self.is_dead_end, self.predecessors = (
            self._method("is_dead_end"),
            self._method("predecessors"),
        )
        self.facts, self.progress, self.long_moves = map(self._callable, GUIDES)
        self.canonical, self.resources, self.at_most = map(self._callable, COMPARISONS)
        for name in ("is_goal", "heuristic", "is_dead_end", *COMPARISONS):
            mistakes.require_a_return(name, getattr(self, name))
        self.has_uniform_cost, self.is_reversible = (
            bool(self._value("has_uniform_cost")),
            bool(self._value("is_reversible")),
        )
        self.may_overestimate = bool(self._value("may_overestimate"))
        self.is_simulation = bool(self._value("is_simulation"))
        self.numbering, goals = self._value("numbering"), self._value("goal_states")
        # They are listed only if a search needs them, and then within its limits.
        self.goal_states = None if goals is None else partial(copy.copy, *itertools.tee(goals, 1))

        starts = self._value("starts")
        self.starts = [self._value("start")] if starts is None else list(starts)
        if not self.starts or self.starts[0] is None:
            raise mistakes.no_start()
        mistakes.require_equality(self.starts[0], self.successors)
        self.looks = Looks(self._method, self._value("legend") or {}, self.starts[0], self.costs)
        self.board = self.looks.board

    @property
    def is_checked(self) -> bool:
        return self.memory is not None

    def copy(self) -> "Rules | None":
        """The same rules, as they were before they ran, if they have changed since."""
        memory = self.memory
        if memory is None or (version := memory.fresh_version()) is None:
            return None

        def moves(state: object) -> list[object]:
            return list(itertools.islice(self.successors(state), mistakes.MOST_MOVES))

        fresh = copy.copy(self)
        fresh.successors = lambda state: memory.ask(version, moves, state)
        fresh.is_goal = lambda state: memory.ask(version, self.is_goal, state)
        return fresh

    def misshapen(self, error: Exception) -> mistakes.ModelError | None:
        """The wrong shape of successor that may lie behind an error from the rules."""
        if isinstance(error, mistakes.ModelError):
            return None
        with contextlib.suppress(Exception):
            return mistakes.misshapen(self.starts[0], self.successors)
        return None

    def _method(self, name: str) -> Any:
        method = getattr(self.problem, name, None)
        return None if getattr(method, "__func__", None) is getattr(Problem, name) else method

    def _callable(self, name: str) -> Any:
        """For a part whose name is a common word, which a model may use for data of its own."""
        method = self._method(name)
        return method if callable(method) else None

    def _value(self, name: str) -> Any:
        """A part may be written as a method or as a plain value."""
        part = self._method(name)
        return part() if callable(part) else part


def rules_of(problem: object, heuristic: Heuristic | None = None) -> Rules | Bundled:
    """What the native half takes as a problem."""
    if not isinstance(problem, Bundled):
        return Rules(problem, heuristic)
    if heuristic is not None:
        raise TypeError("a bundled problem takes the name of its heuristic when it is read")
    return problem
