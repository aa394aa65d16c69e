"""When two actions are the same."""

import contextlib
import enum
from typing import Any

from .mistakes import equals_only_itself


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
