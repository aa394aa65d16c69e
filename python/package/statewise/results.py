"""What the commands return. Each prints as a report for people, and shows itself in a notebook."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .mistakes import LimitReached
from .showing import framed, html_table, paragraphs, save_text, scrolling, text_table

Outcome = Literal["solved", "unsolvable", "stopped"]
_PLANS_PICKLED = 1000


@dataclass(frozen=True)
class Plan:
    """A way from the start to a goal.

    Attributes:
        cost: The sum of the moves' costs.
        actions: The moves, in order.
        states: The start, and then the state after each move.
    """

    cost: float
    actions: list[Any]
    states: list[Any]


@dataclass(frozen=True)
class Stats:
    """The work that a search did.

    Attributes:
        expanded: How many states were asked for their successors.
        generated: How many successors that gave, counting repeats.
        stored: The most states that were held at once.
        reopened: How many expanded states had to be expanded again, because a cheaper way was
            found.
        seconds: The time that it took.
    """

    expanded: int
    generated: int
    stored: int
    reopened: int
    seconds: float


def _among_the_first(plans: list[Plan], first: int, end: int) -> list[Plan]:
    if first >= len(plans) == _PLANS_PICKLED:
        raise LimitReached(f"a pickled report keeps only the first {_PLANS_PICKLED:,} plans")
    return plans[first:end]


@dataclass(frozen=True)
class AllPlans:
    """Every cheapest plan. Iterate over it to get them; they are made a few at a time.

    Attributes:
        count: How many there are. It is infinite if a loop of moves costs nothing.
        states: The states that lie on any of them.
    """

    count: int | float
    states: list[Any]
    _between: Callable[[int, int], list[Plan]] = field(repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """The rules may not be picklable, so the first plans are made now."""
        plans = self._between(0, _PLANS_PICKLED)
        return vars(self) | {"_between": functools.partial(_among_the_first, plans)}

    def __iter__(self) -> Iterator[Plan]:
        given = 0
        while given < self.count and (plans := self._between(given, 4 * given + 64)):
            yield from plans
            given += len(plans)


@dataclass(frozen=True, repr=False)
class Report:
    """What a search found, what may be claimed of it, and the work that it took.

    Attributes:
        strategy: The name of the strategy that ran.
        outcome: `solved`, `unsolvable` if there is proved to be no plan, or `stopped`.
        plan: The plan, if the problem was solved.
        answer: The answer that a judge expects: the plan's cost, unless the problem has an
            `answer`.
        optimal: Whether no plan is cheaper, or with `longest` more expensive, if the model's claims
            are true and its heuristic admissible.
        stats: The work that the search did.
        reason: Why it stopped early, or why there is no plan.
        caveat: What the result depends on, if the game makes random choices.
        partial_plan: If it stopped, the way to its most promising state.
        best_so_far: If the default stopped, any whole plan that was found beside it.
        at_least: With `best_so_far`, a cost that no plan is below, if the heuristic is admissible.
        all: Every cheapest plan, if you asked with `all=True`.
        best: The k cheapest plans, if you asked with `best=k`.
        cross_check: What a second search said, if you asked with `cross_check=True`.
        sentence: How the search ended, in words.
        advice: What to try, if the search stopped, was slow, or found the heuristic too high.
    """

    strategy: str
    outcome: Outcome
    plan: Plan | None
    answer: str | None
    optimal: bool
    stats: Stats
    reason: str | None
    caveat: str | None
    partial_plan: Plan | None
    all: AllPlans | None
    best: list[Plan] | None
    cross_check: str | None
    sentence: str
    _draw: Callable[[], str] = field(compare=False)
    advice: list[str] = field(default_factory=list)
    best_so_far: Plan | None = None
    at_least: float | None = None
    _row: list[tuple[str, str]] = field(default_factory=list, compare=False)

    def svg(self) -> str:
        """The route, drawn."""
        return self._draw()

    def __getstate__(self) -> dict[str, Any]:
        """The rules may not be picklable, so the route is drawn now."""
        return vars(self) | {"_draw": functools.partial(str, self.svg())}

    def __repr__(self) -> str:
        advice = "".join(f"\nTry {line}." for line in self.advice)
        return f"{self.strategy}: {self.sentence} {self.stats.expanded:,} expanded.{advice}"

    def _repr_html_(self) -> str:
        return scrolling(self.svg()) + paragraphs(f"Try {line}." for line in self.advice)


class Comparison(list[Report]):
    """A report for each strategy.

    Attributes:
        notes: Which strategies do not apply and why, and any promise that another's plan has
            broken.
    """

    notes: list[str]

    def __init__(self, reports: Iterable[Report] = (), notes: Iterable[str] = ()) -> None:
        super().__init__(reports)
        self.notes = list(notes)

    def rows(self) -> list[Sequence[str]]:
        """The table as text, with its heads first."""
        rows = [dict(report._row) for report in self]
        return [tuple(rows[0] if rows else ()), *(tuple(row.values()) for row in rows)]

    def __repr__(self) -> str:
        return "\n".join(text_table(self.rows()) + self.notes)

    def _repr_html_(self) -> str:
        return html_table(self.rows()) + paragraphs(self.notes)


@dataclass(frozen=True, repr=False)
class Space:
    """A state graph.

    Attributes:
        states: Every state, the nearest to the start first.
        moves: Each is a state, an action, and the state that it leads to.
        goals: The states that are goals.
        layers: The number of states at each depth.
        dead_ends: How many cannot reach a goal, if this is the whole space.
        whole: Whether this is the whole space, and not a part that a limit cut short.
        caveat: What the result depends on, if the game makes random choices.
    """

    states: list[Any]
    moves: list[tuple[Any, Any, Any]]
    goals: list[Any]
    layers: list[int]
    dead_ends: int | None
    whole: bool
    caveat: str | None
    _svg: str

    def svg(self) -> str:
        """Its first states, drawn."""
        return self._svg

    def __repr__(self) -> str:
        part = "The whole space" if self.whole else "A part of the space"
        counts = f"States: {len(self.states):,}; moves: {len(self.moves):,}"
        caveat = f" But {self.caveat}." if self.caveat else ""
        return f"{part}. {counts}; goals: {len(self.goals):,}.{caveat}"

    def _repr_html_(self) -> str:
        return scrolling(self._svg)


@dataclass(frozen=True)
class Walk:
    """Where a simulation ended, and why.

    Attributes:
        reached_goal: Whether it ended at a goal.
        state: The state in which it ended.
        steps: How many moves it made.
        cost: The sum of their costs.
        actions: The first million moves.
        answer: The answer that a judge expects, if there is one.
        reason: Why it ended, in words.
        caveat: What the result depends on, if the game makes random choices.
    """

    reached_goal: bool
    state: Any
    steps: int
    cost: float
    actions: list[Any] = field(repr=False)
    answer: str | None
    reason: str
    caveat: str | None


@dataclass(frozen=True, repr=False)
class Replay:
    """A web page that replays searches, or a simulation. It opens offline.

    Attributes:
        html: The whole page.
        recording: The data in the page, which can take the place of another page's.
        verdicts: The name of each run, and the sentence with which it ends.
    """

    html: str
    recording: str = ""
    verdicts: Sequence[tuple[str, str]] = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file."""
        save_text(path, self.html)

    def __repr__(self) -> str:
        return "<a replay: show it in a notebook, or `save` it>"

    def _repr_html_(self) -> str:
        return framed(self.html, "Replay")
