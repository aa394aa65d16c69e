"""The problems that come with statewise, which run at Rust's speed."""

import warnings
from dataclasses import dataclass, field

from . import _native
from .grid import without_indentation


@dataclass(frozen=True)
class Bundled:
    """One instance of a bundled problem, for any command. Its states and actions come as text."""

    name: str
    text: str = field(repr=False)
    example: int | None
    instance: int | None
    options: list[tuple[str, str]]

    @property
    def is_simulation(self) -> bool:
        """Whether its rules leave no choice of move."""
        return _native.manifest(self.name)[2]


def read(name: str, text: str, *, instance: int | None = None, **options: object) -> Bundled:
    """Reads a bundled problem. `options` are its flags; write `from_` for `--from`.

    They are vacuum, two-cell-robot, maze, sliding-tiles, graph, sokoban, rush-hour and
    puzzlescript.

    >>> import statewise as sw
    >>> sw.solve(sw.read("maze", "S..\\n..G", diagonal=True)).plan.actions
    ['south-east', 'east']
    """
    return _checked(Bundled(name, without_indentation(text), None, instance, _flags(name, options)))


def example(
    name: str, which: str | None = None, *, instance: int | None = None, **options: object
) -> Bundled:
    """An input that is built into a bundled problem: the first, or the one called `which`."""
    names, _, _ = _native.manifest(name)
    if which is not None and which not in names:
        raise ValueError(f"{name} has no example {which!r}; it has: {', '.join(names)}")
    return _checked(
        Bundled(name, "", names.index(which or names[0]), instance, _flags(name, options))
    )


def unread(name: str, text: str, options: dict[str, object]) -> Bundled:
    """Every instance in `text`, for the commands on levels."""
    return Bundled(name, without_indentation(text), None, None, _flags(name, options))


def _flags(name: str, options: dict[str, object]) -> list[tuple[str, str]]:
    flags = {option.strip("_").replace("_", "-"): value for option, value in options.items()}
    _, known, _ = _native.manifest(name)
    for flag in flags.keys() - known:
        raise TypeError(f"{name} has no option {flag!r}; it has: {', '.join(known) or 'none'}")
    return [(flag, _word(value)) for flag, value in flags.items() if value is not False]


def _word(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "" if value is True else str(value)


def _checked(bundled: Bundled) -> Bundled:
    """Reads it once now, so that bad input is reported where it was given."""
    for note in _native.read_notes(bundled):
        warnings.warn(note, stacklevel=3)
    return bundled
