"""The keyword arguments that every command shares, and its show of progress."""

import sys
import time
from dataclasses import dataclass, field, fields
from typing import Any, TextIO

from . import _native
from .results import Report
from .searches.running import NamedSearch


def is_in_a_notebook() -> bool:
    return "ipykernel" in sys.modules


def _stream() -> TextIO:
    return sys.stdout if is_in_a_notebook() else sys.stderr


class Progress:
    """One line that a long run rewrites, at a terminal or in a notebook."""

    QUIET_SECONDS = 1.0

    def __init__(self) -> None:
        self.began, self.width, self.has_shown = time.monotonic(), 0, False

    def __call__(self, expanded: int, stored: int) -> None:
        self.show(f"{expanded:,} expanded, {stored:,} stored")

    def show(self, work: str) -> None:
        seconds = time.monotonic() - self.began
        if seconds > self.QUIET_SECONDS and (is_in_a_notebook() or sys.stderr.isatty()):
            self._show(f"{work}, {seconds:.0f} s")

    def advise(self, report: Report) -> None:
        """Tells someone who has been watching the progress what to try next time."""
        for advice in report.advice if self.has_shown else []:
            print(f"statewise: try {advice}.", file=_stream())

    def clear(self) -> None:
        if self.width:
            self._show("")

    def _show(self, line: str) -> None:
        print(line.ljust(self.width), end="\r", file=_stream(), flush=True)
        self.width, self.has_shown = len(line), True


@dataclass
class Settings:
    """The limits, the bounds and the question of one run. `with` it, its progress is cleared."""

    max_states: int | None = None
    max_expanded: int | None = None
    max_time: float | None = None
    max_memory: int | None = _native.default_memory()
    max_cost: float | None = None
    max_depth: int | None = None
    weight: float | None = None
    beam_width: int | None = None
    cross_check: bool = False
    all: bool = False
    best: int | None = None
    longest: bool = False
    progress: Progress = field(default_factory=Progress, init=False)
    searches: list[NamedSearch] = field(default_factory=list, init=False)

    @classmethod
    def of(cls, options: dict[str, Any], *, is_for_a_search: bool = True) -> "Settings":
        """Refuses what a command would otherwise ignore. A count may be written as `1e6`."""
        known = [one.name for one in fields(cls) if one.init][: None if is_for_a_search else 4]
        for name, value in options.items():
            if name not in known:
                raise TypeError(f"there is no option {name!r} here; there are: {', '.join(known)}")
            if value is not None and not value >= 0:
                raise ValueError(f"{name} must be zero or more, not {value!r}")
        counts = ("max_states", "max_expanded", "max_memory", "max_depth", "beam_width", "best")
        whole: dict[str, Any] = {
            name: int(min(options[name], sys.maxsize))
            for name in counts
            if options.get(name) is not None
        }
        return cls(**options | whole)

    def __enter__(self) -> "Settings":
        self.progress = Progress()
        return self

    def __exit__(self, *_: object) -> None:
        self.progress.clear()
