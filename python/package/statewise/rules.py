"""Any problem, in the one shape that the native half reads."""

import contextlib
import inspect
import sys
from collections.abc import Callable
from typing import Any

from . import mistakes
from .adapters import adapt
from .bundled import Bundled
from .looks import Looks
from .model import Problem

Heuristic = Callable[..., float]


class Rules:
    """A problem's parts. One that it does not have is `None`, so that it is never called."""

    def __init__(
        self,
        given: object,
        heuristic: Heuristic | None = None,
        make_copy: Callable[[], object] | None = None,
    ) -> None:
        if isinstance(given, type):
            raise TypeError(f"that is a class; pass `{given.__name__}(...)`")
        self.problem, self.make_copy = adapt(given), make_copy
        self.successors, self.is_goal = self.problem.successors, self.problem.is_goal
        self.heuristic = _of_a_state(heuristic, given) if heuristic else self._method("heuristic")
        self.is_dead_end, self.predecessors = (
            self._method("is_dead_end"),
            self._method("predecessors"),
        )
        for name in ("is_goal", "heuristic", "is_dead_end"):
            mistakes.require_a_return(name, getattr(self, name))
        self.has_uniform_cost, self.is_reversible = (
            bool(self._value("has_uniform_cost")),
            bool(self._value("is_reversible")),
        )
        self.is_simulation = bool(self._value("is_simulation"))
        self.numbering, goals = self._value("numbering"), self._value("goal_states")
        self.goal_states = None if goals is None else list(goals)

        starts = self._value("starts")
        self.starts = [self._value("start")] if starts is None else list(starts)
        if not self.starts or self.starts[0] is None:
            raise mistakes.no_start()
        mistakes.require_equality(self.starts[0], self.successors)
        self.state_bytes = _size(self.starts[0])
        self.looks = Looks(self._method, self._value("legend") or {}, self.starts[0])
        self.board = self.looks.board

    def copy(self) -> "Rules | None":
        """The same rules, made afresh, if they can be."""
        return None if self.make_copy is None else Rules(self.make_copy())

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


def _of_a_state(heuristic: Heuristic, problem: object) -> Heuristic:
    """Berkeley's heuristics take the problem too."""
    if hasattr(problem, "getStartState") and len(inspect.signature(heuristic).parameters) > 1:
        return lambda state: heuristic(state, problem)
    return heuristic


def _size(state: object) -> int:
    """A guess at the bytes that a state does not share with others."""
    parts = state if isinstance(state, tuple) else getattr(state, "__dict__", {}).values()
    return sys.getsizeof(state) + sum(
        _size(part) for part in parts if isinstance(part, tuple | frozenset | str)
    )
