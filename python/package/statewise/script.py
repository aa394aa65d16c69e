"""Finding the problem in a user's file, and how it reads its input."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

from .commands import simulate, solve
from .model import Problem, problem


class NotFoundError(LookupError):
    """A file, or what was wanted from it, is not there."""


class Script:
    """A file's problem. In order, it is looked for as a function `read(text)`, an object `problem`,
    the last class with `successors`, or the functions `start`, `successors` and `is_goal`."""

    def __init__(self, name: str, names: Mapping[str, Any]) -> None:
        self.name, self._names, self.searches = name, names, searches_in(names)
        self.about = (names.get("__doc__") or "").strip().partition("\n")[0]
        own = {
            key: value
            for key, value in names.items()
            if getattr(value, "__module__", None) == names["__name__"]
        }
        classes = [
            value for value in own.values() if isinstance(value, type) and _is_a_problem(value)
        ]
        self.class_name = classes[-1].__name__ if classes else None
        self._make: Callable[..., Any]
        if inspect.isfunction(own.get("read")):
            self._make = own["read"]
        elif names.get("problem", problem) is not problem and not inspect.isfunction(
            names["problem"]
        ):
            self._make = lambda: names["problem"]
        elif classes:
            self._make = getattr(classes[-1], "read", classes[-1])
        elif names.keys() >= {"start", "successors", "is_goal"}:
            parts = {
                key: value for key, value in names.items() if key in vars(Problem) and key[0] != "_"
            }
            self._make = lambda: problem(**parts)
        else:
            raise NotFoundError(
                f"{name} has no problem: write a class with `start`, `successors` and `is_goal`"
            )
        self.takes_text = bool(inspect.signature(self._make).parameters)
        self.example: str | None = names.get("EXAMPLE") if self.takes_text else ""
        self.no_plan = str(
            getattr(classes[-1], "no_plan", "-1") if classes else names.get("no_plan", "-1")
        )
        self.is_simulation = (
            getattr(classes[-1], "is_simulation", False) if classes else names.get("is_simulation")
        ) is True

    def for_marking(self, class_name: str | None = None) -> "Script":
        """The script as it reads any board. So its class is taken before an object `problem`, and
        the class of this name before any other."""
        names = dict(self._names)
        if self.class_name:
            names.pop("problem", None)
        if class_name in names:
            names[class_name] = names.pop(class_name)
        return Script(self.name, names)

    def read(self, text: str) -> list[object]:
        """The instances in `text`."""
        made = self._make(text) if self.takes_text else self._make()
        return made if isinstance(made, list) else [made]

    def summary(self, text: str | None = None, **limits: Any) -> str:
        """How a search of `text`, or of the example, ends; or a simulation, if it is one."""
        first = self.read((self.example or "") if text is None else text)[0]
        if not self.is_simulation:
            return solve(first, **limits).sentence
        walk = simulate(first, **limits)
        return (
            f"Answer: {walk.answer} (moves: {walk.steps})."
            if walk.answer
            else f"Stopped: {walk.reason}."
        )


def searches_in(names: Mapping[str, Any]) -> dict[str, Callable[..., object]]:
    """A file's own search functions, in order: those whose first parameter is `problem`."""
    return {
        name: value
        for name, value in names.items()
        if inspect.isfunction(value)
        and value.__module__ == names["__name__"]
        and name != "judge"
        and _takes_only_a_problem(value)
    }


def _takes_only_a_problem(function: Callable[..., object]) -> bool:
    parameters = inspect.signature(function).parameters
    needed = [name for name, it in parameters.items() if it.default is it.empty]
    return needed in (["problem"], ["problem", "heuristic"])


def _is_a_problem(kind: type) -> bool:
    return any(
        hasattr(kind, name) for name in ("successors", "getSuccessors", "getStartState", "result")
    )
