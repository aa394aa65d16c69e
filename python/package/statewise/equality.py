"""When two actions are the same, and whether equal states hash alike."""

import contextlib
import enum
import inspect
import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from .mistakes import equals_only_itself, first_moves, parts_of

_MOST_STATES = 2000


def are_alike(a: Any, b: Any, depth: int = 4) -> bool:
    """Whether two actions may be the same, though `==` may deny it or fail, as for an array."""
    with contextlib.suppress(Exception):
        if a is b or a == b:
            return True
    if type(a) is not type(b) or isinstance(a, enum.Enum | type):
        return False
    if equals_only_itself(a) or not depth:
        return True
    these, those = _contents(a), _contents(b)
    if these is None or those is None:
        return repr(a) == repr(b)
    return len(these) == len(those) and all(
        are_alike(this, that, depth - 1) for this, that in zip(these, those, strict=True)
    )


def _contents(action: Any) -> list[Any] | None:
    if isinstance(action, tuple | list):
        return list(action)
    if isinstance(action, dict):
        return list(action.items())
    if hasattr(action, "tolist"):
        return [action.tolist()]
    fields = getattr(action, "__dataclass_fields__", None) or getattr(action, "__dict__", None)
    return [getattr(action, name, None) for name in fields] if fields else None


class Twins(NamedTuple):
    """Two equal states with different hashes, and the actions that lead to the later one."""

    later: object
    earlier: object
    actions: list[object]


def find_twins(
    starts: Iterable[object], successors: Callable[[Any], Any], most: int, seconds: float
) -> Twins | None:
    """Looks among the first states. The search cannot: like a `dict`, it compares hashes first."""
    deadline, earlier = time.monotonic() + seconds, list[object]()
    for state, actions in itertools.islice(_walk(starts, successors), min(most, _MOST_STATES)):
        if any(inspect.isfunction(type(part).__eq__) for part in parts_of(state)):
            for other in earlier:
                if _are_equal(state, other) and hash(state) != hash(other):
                    return Twins(state, other, actions)
            earlier.append(state)
        if time.monotonic() > deadline:
            break
    return None


def _are_equal(a: object, b: object) -> bool:
    """An `__eq__` need not expect a state of another kind."""
    try:
        return bool(a == b)
    except Exception:
        return False


def _walk(
    starts: Iterable[object], successors: Callable[[Any], Any]
) -> Iterator[tuple[object, list[object]]]:
    """Each state, the nearest first, and the actions that lead to it."""
    queue = [(start, list[object]()) for start in starts]
    seen = {start for start, _ in queue}
    for state, actions in queue:
        yield state, actions
        for action, after, *_ in first_moves(successors, state):
            if len(queue) < _MOST_STATES and after not in seen:
                seen.add(after)
                queue.append((after, [*actions, action]))
