"""What the commands return. Each prints as a report for people, and shows itself in a notebook."""

import html
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Outcome = Literal["solved", "unsolvable", "stopped"]


def preformatted(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def _scrolling(svg: str) -> str:
    return f'<div style="overflow: auto">{svg}</div>'


def _save(path: str | os.PathLike[str], text: str) -> None:
    """Replaces a file whole or not at all."""
    target = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)


@dataclass(frozen=True)
class Plan:
    """Moves, the states that they pass through from the first to the last, and their cost."""

    cost: float
    actions: list[Any]
    states: list[Any]


@dataclass(frozen=True)
class Stats:
    """The work that a search did."""

    expanded: int
    generated: int
    stored: int
    reopened: int
    seconds: float


@dataclass(frozen=True)
class AllPlans:
    """Every cheapest plan. To iterate over it is to make them, a few at a time."""

    count: int | float
    """Exact; or infinite, round a loop of free moves."""
    states: list[Any]
    """Those that lie on any of them."""
    _between: Callable[[int, int], list[Plan]] = field(repr=False)

    def __iter__(self) -> Iterator[Plan]:
        first, end = 0, 64
        while True:
            plans = self._between(first, end)
            yield from plans
            if len(plans) < end - first:
                return
            first, end = end, 4 * end


@dataclass(frozen=True, repr=False)
class Report:
    """What a search found, what may be claimed of it, and the work that it took."""

    strategy: str
    outcome: Outcome
    plan: Plan | None
    """`None` unless solved."""
    answer: str | None
    """What a judge expects."""
    optimal: bool
    """Whether no plan is cheaper, given the model's claims and an admissible heuristic."""
    stats: Stats
    reason: str | None
    """Why it stopped early, or why there is no plan."""
    partial_plan: Plan | None
    """If it stopped, the way to its most promising state."""
    all: AllPlans | None
    best: list[Plan] | None
    cross_check: str | None
    sentence: str
    _draw: Callable[[], str]

    def svg(self) -> str:
        """The route, drawn. Outside a notebook, this searches again."""
        return self._draw()

    def __repr__(self) -> str:
        return f"{self.strategy}: {self.sentence} {self.stats.expanded:,} expanded."

    def _repr_html_(self) -> str:
        return _scrolling(self.svg())


class Comparison(list[Report]):
    """A report for each strategy."""

    def rows(self) -> list[Sequence[str]]:
        """The table as text, with its heads first."""

        def row(report: Report) -> Sequence[str]:
            plan, stats = report.plan, report.stats
            claims = (
                (
                    f"{plan.cost:.12g}" if isinstance(plan.cost, float) else str(plan.cost),
                    "yes" if report.optimal else "not promised",
                )
                if plan
                else ("-", "-")
            )
            return (
                report.strategy,
                report.outcome,
                *claims,
                f"{stats.expanded:,}",
                f"{stats.stored:,}",
                f"{stats.seconds * 1e3:.2f} ms",
            )

        return [
            ("strategy", "outcome", "cost", "optimal", "expanded", "stored", "time"),
            *map(row, self),
        ]

    def __repr__(self) -> str:
        rows = self.rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def _repr_html_(self) -> str:
        def cells(tag: str, row: Sequence[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row) + "</tr>"

        heads, *rows = self.rows()
        return f"<table>{cells('th', heads)}{''.join(cells('td', row) for row in rows)}</table>"


@dataclass(frozen=True, repr=False)
class Space:
    """A state graph."""

    states: list[Any]
    """The nearest first."""
    moves: list[tuple[Any, Any, Any]]
    """Each is a state, an action, and the state that it leads to."""
    goals: list[Any]
    layers: list[int]
    """The number of states at each depth."""
    dead_ends: int | None
    """How many cannot reach a goal, if this is the whole space."""
    whole: bool
    _svg: str

    def svg(self) -> str:
        """Its first states, drawn."""
        return self._svg

    def __repr__(self) -> str:
        part = "The whole space" if self.whole else "A part of the space"
        counts = f"States: {len(self.states):,}; moves: {len(self.moves):,}"
        return f"{part}. {counts}; goals: {len(self.goals):,}."

    def _repr_html_(self) -> str:
        return _scrolling(self._svg)


@dataclass(frozen=True)
class Walk:
    """Where a simulation ended, and why."""

    reached_goal: bool
    state: Any
    steps: int
    cost: float
    actions: list[Any] = field(repr=False)
    """The first million."""
    answer: str | None
    reason: str


@dataclass(frozen=True, repr=False)
class Replay:
    """A web page that replays searches, or a simulation. It opens offline."""

    html: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file."""
        _save(path, self.html)

    def __repr__(self) -> str:
        return "<a replay: show it in a notebook, or `save` it>"

    def _repr_html_(self) -> str:
        # In a frame of its own, it shares no name or style with its neighbours.
        frame = 'sandbox="allow-scripts allow-downloads" title="Replay"'
        size = 'style="width: 100%; height: 700px; border: 0"'
        return f'<iframe {frame} {size} srcdoc="{html.escape(self.html)}"></iframe>'
