"""What `review`, `generate`, `verify` and `play` return. Each shows itself in a notebook."""

import html
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .grid import Cell
from .showing import framed, html_table, paragraphs, save_text, text_table


class Piece(NamedTuple):
    """Something on a level's board. Each cell is a row and a column, from 0."""

    symbol: str
    cells: list[Cell]


@dataclass(frozen=True, repr=False)
class Review:
    """What a designer asks of one level. A field that is named in `undecided` has no answer.

    Attributes:
        number: The level's place in its text, from 1.
        cost: The cheapest cost, or `None` if there is no solution.
        events: How many moves of a cheapest solution change anything but where the agent stands.
        actions: That solution's moves, in words.
        solutions: How many cheapest solutions really differ. It is `math.inf` if they are endless.
        states: How many states can be reached.
        dead_ends: From how many of those the level is lost.
        useless: The pieces without which the cheapest cost and solutions are the same.
        undecided_pieces: The pieces for which a limit was reached.
        without: The cheapest cost without the word that was given, or `None` if it is needed.
        rules: For the line of each PuzzleScript rule that is decided, the same.
        undecided: For each question that has no answer, the reason.
        caveat: What the answers depend on, if the game makes random choices.
        details: All this in words, with its boards.
    """

    number: int
    cost: float | None
    events: int | None
    actions: list[str] | None
    solutions: float | None
    states: int | None
    dead_ends: int | None
    useless: list[Piece] | None
    undecided_pieces: list[Piece]
    without: float | None
    rules: dict[int, float | None]
    undecided: dict[str, str]
    caveat: str | None
    details: str
    _row: list[tuple[str, str]]

    def __repr__(self) -> str:
        return repr(Reviews([self]))

    def _repr_html_(self) -> str:
        return Reviews([self])._repr_html_()


class Reviews(list[Review]):
    """A review of each level.

    Attributes:
        tidied: With `tidy=True`, your text, in which only the useless pieces have changed.
        rule_table: For a game of several levels, the first level that needs each rule.
    """

    def __init__(
        self,
        reviews: Iterable[Review] = (),
        tidied: str | None = None,
        rule_table: str | None = None,
    ) -> None:
        super().__init__(reviews)
        self.tidied, self.rule_table = tidied, rule_table

    def rows(self) -> list[Sequence[str]]:
        """The table as text, with its heads first."""
        rows = [{"level": str(review.number)} | dict(review._row) for review in self]
        return [tuple(rows[0] if rows else ()), *(tuple(row.values()) for row in rows)]

    def details(self) -> str:
        """What is said of each level, below the table."""
        levels = [f"Level {review.number}\n{review.details}" for review in self]
        return "\n\n".join([*levels, *filter(None, [self.rule_table])])

    def __repr__(self) -> str:
        return "\n".join([*text_table(self.rows()), "", self.details()])

    def _repr_html_(self) -> str:
        return f"{html_table(self.rows())}<pre>{html.escape(self.details())}</pre>"


@dataclass(frozen=True)
class Level:
    """A level that has been made and solved.

    Attributes:
        text: A whole input, which holds just this level.
        board: Its rows of symbols.
        cost: The cheapest cost.
        events: How many moves of a cheapest solution change anything but where the agent stands.
        expanded: How many states the search for it expanded.
        actions: That solution's moves, in words.
    """

    text: str = field(repr=False)
    board: str
    cost: float
    events: int
    expanded: int
    actions: list[str] = field(repr=False)


class Levels(list[Level]):
    """The levels that `generate` has made, in order of rising cost.

    Attributes:
        text: Your text with these in the place of its levels, for `review`, `play` or a file.
        notes: Sentences on the work done, and on anything that was not found.
    """

    def __init__(
        self,
        levels: Iterable[Level],
        text: str,
        notes: list[str],
        draw: Callable[[str], str],
        check_name: Callable[[str], None],
    ) -> None:
        super().__init__(levels)
        self.text, self.notes, self._draw, self._check_name = text, notes, draw, check_name

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes them to a file, in the template's format. Another format's name is refused."""
        self._check_name(os.fspath(path))
        save_text(path, self.text)

    def __repr__(self) -> str:
        levels = (f"Level {n}: cost {it.cost}\n{it.board}\n" for n, it in enumerate(self, 1))
        return "\n".join([*levels, *self.notes])

    def _repr_html_(self) -> str:
        pictures = "".join(self._draw(level.text) for level in self)
        row = f'<div style="display: flex; flex-wrap: wrap; gap: 1em">{pictures}</div>'
        return row + paragraphs(self.notes)


@dataclass(frozen=True, repr=False)
class Game:
    """A web page on which anyone can play some levels. It opens offline.

    Attributes:
        html: The whole page.
        left_out: Why each level that is not in it is not.
    """

    html: str
    left_out: list[str] = field(default_factory=list)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file."""
        save_text(path, self.html)

    def __repr__(self) -> str:
        return "<a game: show it in a notebook, or `save` it>"

    def _repr_html_(self) -> str:
        return framed(self.html, "Game")


@dataclass(frozen=True, repr=False)
class Verification:
    """How one level's saved solution stands.

    Attributes:
        number: The level's place in its text, from 1.
        verdict: `holds`; `beaten`, by a cheaper plan; `broken`, if it no longer wins; or `missing`.
        line: The line that holds the saved solution.
        saved_cost: What that solution costs, if it wins.
        failed_at: The number of its first move that is not legal, if it is broken.
        state: The state there, or at its end, drawn.
        solvable: Whether the level can be solved, or `None` if that is undecided.
        cost: The cost of the cheapest plan that is known today.
        actions: That plan's moves, in words.
        notation: The same in the puzzle's notation, if it has one.
        reason: Why a cheaper plan is not ruled out, if it is not.
        caveat: What all this depends on, if the game makes random choices.
        text: All this in words.
    """

    number: int
    verdict: str
    line: int | None
    saved_cost: float | None
    failed_at: int | None
    state: str | None
    solvable: bool | None
    cost: float | None
    actions: list[str] | None
    notation: str | None
    reason: str | None
    caveat: str | None
    text: str

    def __repr__(self) -> str:
        return self.text


class Verifications(list[Verification]):
    """A verification of each level.

    Attributes:
        updated: The text of the solutions, with today's plans in place of those that do not hold.
    """

    def __init__(self, each: Iterable[Verification], updated: str) -> None:
        super().__init__(each)
        self.updated = updated

    @property
    def passed(self) -> bool:
        """Whether every level's solution holds."""
        return all(it.verdict == "holds" for it in self)

    def __repr__(self) -> str:
        return "\n".join(it.text for it in self)
