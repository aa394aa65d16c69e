"""The nodes that AIMA's heuristics take, where statewise has only states."""

import functools
import inspect
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

Estimate = Callable[[Any], Any]

_ROOT = {"parent": None, "action": None, "path_cost": 0, "depth": 0}
"""What the root of a search tree holds besides its state."""


def of_a_state(heuristic: Estimate, aima: Any) -> Estimate:
    """A heuristic that takes a node or a state, as a function of a state.

    It is tried on the start, to see which it takes. The problem's own `h` is tried with a node
    first, as in the book, and so is a function that names `Node`.
    """

    @functools.cache
    def chosen() -> Estimate:
        node = _node_maker(heuristic, aima)

        def by_node(state: Any) -> Any:
            return heuristic(node(state))

        names_node = "Node" in _names_in(heuristic)
        expects_node = names_node or heuristic == getattr(aima, "h", None)
        first, second = (by_node, heuristic) if expects_node else (heuristic, by_node)
        error = _misfit(first, aima.initial)
        if error is None:
            return first
        missing = error.name if isinstance(error, AttributeError) else None
        if missing and not expects_node and hasattr(node(aima.initial), missing):
            return by_node
        return first if _misfit(second, aima.initial) else second

    return lambda state: chosen()(state)


def _misfit(estimate: Estimate, state: Any) -> Exception | None:
    """The error, if it may mean that the heuristic got the wrong kind of argument."""
    try:
        estimate(state)
    except (AttributeError, TypeError, KeyError, AssertionError) as error:
        return error
    return None


def _node_maker(heuristic: Estimate, aima: Any) -> Callable[[Any], Any]:
    """Makes a root of the `Node` class that the heuristic, or else the problem's code, can see."""
    methods = (part for kind in type(aima).__mro__ for part in vars(kind).values())
    for function in (heuristic, *methods):
        for kind in _called_node(function):
            if isinstance(kind, type) and {"state", "parent"} <= _parameters(kind):
                root = {name: _ROOT[name] for name in _parameters(kind) & _ROOT.keys()}
                return lambda state: kind(state=state, **root)  # noqa: B023
    return lambda state: SimpleNamespace(state=state, **_ROOT)


def _called_node(function: Any) -> Iterator[object]:
    """What `Node` means inside a function. A notebook's classes have no module to look in."""
    function = _plain(function)
    if inspect.isfunction(function):
        if "Node" in function.__code__.co_freevars:
            yield inspect.getclosurevars(function).nonlocals["Node"]
        yield function.__globals__.get("Node")


def _names_in(function: Any) -> tuple[str, ...]:
    code = getattr(_plain(function), "__code__", None)
    return (*code.co_names, *code.co_freevars) if code else ()


def _plain(function: Any) -> Any:
    """The function inside a method, a `partial` or a decorator."""
    while isinstance(function, functools.partial):
        function = function.func
    return inspect.unwrap(getattr(function, "__func__", function))


def _parameters(kind: type) -> set[str]:
    try:
        return set(inspect.signature(kind).parameters)
    except ValueError:
        return set()
