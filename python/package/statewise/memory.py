"""What the rules keep outside the state: on `self`, on a class, in a closure or in a global.

The checker asks fresh copies of a problem the same questions in different orders. A class or a
global cannot be copied, and a copy of an object is another state. So nothing is copied here:
whatever the rules have changed is put back as it was, in place.
"""

import contextlib
import sys
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from types import (
    CodeType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

_ABSENT = object()
_FIXED = frozenset([bool, int, float, str, bytes, type(None)])


class _Place:
    """Something that can change, with the contents that it had at first."""

    def __init__(self, name: str, owner: Any) -> None:
        self.name, self.owner = name, owner
        self.first = self.read()

    def read(self) -> Any:
        return list(self.owner)

    def write(self, contents: Any) -> None:
        self.owner.clear()
        (self.owner.update if isinstance(self.owner, set) else self.owner.extend)(contents)

    def has_changed(self) -> bool:
        try:
            return bool(self.read() != self.first)
        except Exception:
            return True


class _Dict(_Place):
    def read(self) -> Any:
        return dict(self.owner)

    def write(self, contents: Any) -> None:
        self.owner.clear()
        self.owner.update(contents)


class _Array(_Place):
    def read(self) -> Any:
        return self.owner.copy()

    def write(self, contents: Any) -> None:
        self.owner[...] = contents

    def has_changed(self) -> bool:
        return bool(self.owner.tobytes() != self.first.tobytes())


class _Attributes(_Place):
    """Those of an object or a class, in its `__dict__` or in slots."""

    def read(self) -> Any:
        found = dict(getattr(self.owner, "__dict__", {}))
        for kind in type(self.owner).__mro__:
            for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
                if isinstance(slot, MemberDescriptorType) and hasattr(self.owner, name):
                    found[name] = getattr(self.owner, name)
        return {name: value for name, value in found.items() if not str(name).startswith("__")}

    def write(self, contents: Any) -> None:
        # The owner's own `__setattr__` may forbid it, as a frozen dataclass does.
        base: Any = type if isinstance(self.owner, type) else object
        for name in self.differences(contents):
            if name in contents:
                base.__setattr__(self.owner, name, contents[name])
            else:
                base.__delattr__(self.owner, name)

    def differences(self, contents: dict[str, Any]) -> list[str]:
        now = self.read()
        return [
            name
            for name in now | contents
            if now.get(name, _ABSENT) is not contents.get(name, _ABSENT)
        ]


class _Global(_Place):
    def read(self) -> Any:
        return self.owner[self.name]

    def write(self, contents: Any) -> None:
        self.owner[self.name] = contents


class _Cell(_Place):
    def read(self) -> Any:
        return self.owner.cell_contents

    def write(self, contents: Any) -> None:
        self.owner.cell_contents = contents


class Version:
    """The contents of the places that change, as one copy of the problem has left them."""

    def __init__(self, contents: list[Any]) -> None:
        self.contents = contents


class Memory:
    """Every place that a problem's rules can reach. Make it before any rule has run."""

    def __init__(self, problem: object) -> None:
        self._places = list(_places(problem))
        self._changed: list[_Place] = []
        self._own = self._current = list[Any]()

    def changed_names(self) -> list[str]:
        names = (
            [f"{place.name}.{name}" for name in place.differences(place.first)]
            if isinstance(place, _Attributes)
            else [place.name]
            for place in self._places
            if place.has_changed()
        )
        return list(dict.fromkeys(name for some in names for name in some))

    def fresh_version(self) -> Version | None:
        """All as it was at first, or `None` if nothing has changed. It lasts until it is freed."""
        if not self._changed:
            self._changed = [place for place in self._places if place.has_changed()]
        if not self._changed:
            return None
        version = Version([place.first for place in self._changed])
        weakref.finalize(version, self.restore)
        return version

    def restore(self) -> None:
        """Goes back to the problem's own version."""
        self._switch(self._own)

    def undo_all(self) -> None:
        """Goes back to how everything was before any rule ran."""
        for place in self._places:
            if place.has_changed():
                place.write(place.first)

    def ask(self, version: Version, rule: Callable[[Any], Any], state: object) -> Any:
        """A version may fail at a state that it has not made itself, which shows nothing."""
        self._switch(version.contents)
        with contextlib.suppress(Exception):
            return rule(state)
        self.restore()
        with contextlib.suppress(Exception):
            return rule(state)
        return ()

    def _switch(self, contents: list[Any]) -> None:
        if contents is not self._current:
            self._current[:] = [place.read() for place in self._changed]
            for place, content in zip(self._changed, contents, strict=True):
                place.write(content)
            self._current = contents


def _places(problem: object) -> Iterator[_Place]:
    queue, seen = deque([("self", problem)]), dict[int, object]()
    while queue:
        name, thing = queue.popleft()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        # What cannot be read is left out.
        try:
            for found in _inside(name, thing):
                if isinstance(found, _Place):
                    yield found
                else:
                    queue.append(found)
        except Exception:
            continue


def _parts(name: str, parts: Iterable[Any]) -> list[tuple[str, Any]]:
    """Those that may hold something that changes. Most of a large table does not."""
    return [
        (name, part)
        for part in parts
        if type(part) not in _FIXED
        and not (type(part) is tuple and _FIXED.issuperset(map(type, part)))
    ]


def _inside(name: str, thing: Any) -> Iterable[_Place | tuple[str, Any]]:
    """The places that `thing` is or has, and each thing that it leads to, with a name."""
    if isinstance(thing, dict):
        yield _Dict(name, thing)
        yield from _parts(name, [*thing, *thing.values()])
    elif isinstance(thing, (list, set, deque, bytearray)):
        yield _Place(name, thing)
        yield from _parts(name, thing)
    elif isinstance(thing, tuple | frozenset):
        yield from _parts(name, thing)
    elif hasattr(type(thing), "__array_interface__"):
        yield _Array(name, thing)
    elif isinstance(thing, MethodType):
        yield from (("self", thing.__self__), (name, thing.__func__))
    elif isinstance(thing, staticmethod | classmethod):
        yield name, thing.__func__
    elif isinstance(thing, FunctionType):
        yield from _inside_function(thing) if _is_the_users(thing.__module__) else ()
    elif isinstance(thing, type):
        yield from _attributes(thing.__name__, thing) if _is_the_users(thing.__module__) else ()
        yield from ((name, base) for base in thing.__bases__)
    elif isinstance(thing, SimpleNamespace) or _is_the_users(type(thing).__module__):
        yield from _attributes(name, thing)
        yield name, type(thing)


def _attributes(name: str, owner: object) -> Iterable[_Place | tuple[str, Any]]:
    place = _Attributes(name, owner)
    yield place
    yield from ((f"{name:.60}.{field}", value) for field, value in place.first.items())


def _inside_function(function: FunctionType) -> Iterable[_Place | tuple[str, Any]]:
    code, names = function.__code__, function.__globals__
    used = dict.fromkeys(_names_in(code))
    modules = [names[name] for name in used if isinstance(names.get(name), ModuleType)]
    spaces = [names, *(vars(module) for module in modules if _is_the_users(module.__name__))]
    places: list[_Place] = [
        _Global(name, space) for space in spaces for name in used if name in space
    ]
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # It has no value yet.
            places.append(_Cell(name, cell))
    yield from places
    yield from ((place.name, place.first) for place in places)
    yield from _attributes(function.__name__, function)
    yield f"{function.__name__}(...)", (function.__defaults__, function.__kwdefaults__)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        yield from _names_in(inner) if isinstance(inner, CodeType) else ()


def _is_the_users(module: str) -> bool:
    """Python's own files, locks and loggers are never put back."""
    path = getattr(sys.modules.get(module), "__file__", None)
    is_standard = module.partition(".")[0] in sys.stdlib_module_names
    return not (is_standard and (path is None or path.startswith(sys.base_prefix)))
