"""Holding one model against a reference, which knows the puzzle's statement as `check` cannot."""

import itertools
import random
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from . import _native, mistakes
from .rules import rules_of
from .settings import Settings

Reader = Callable[[str], object]
Judge = Callable[[object], tuple[str | None, int]]
_MOST_STATES = 20_000


@dataclass(frozen=True, repr=False)
class Marking:
    """How a model did beside a reference.

    Attributes:
        sentence: The verdict, in words.
        verdict: `wasteful` is right, but with more states than it needs. `undecided` means that a
            search reached its limit, and `untried` that the reference could read no board.
        board: If it is wrong, the smallest board that shows it. If it is undecided, a board that
            is.
    """

    verdict: Literal["right", "wasteful", "wrong", "undecided", "untried"]
    sentence: str
    board: str | None

    def __repr__(self) -> str:
        return self.sentence


def _answer_and_states(problem: object) -> tuple[str | None, int]:
    return _native.attempt(rules_of(problem), Settings(max_states=_MOST_STATES))


def mark(
    model: Reader, reference: Reader, boards: Iterable[str], *, judge: Judge = _answer_and_states
) -> Marking:
    """Runs both on the boards, the smallest first, and shrinks the first on which they differ.

    `model` and `reference` make a problem from a board; the reference raises `ValueError` for one
    that is not valid. `judge` gives a problem's answer, and the number of states that it needed.
    An answer of `None` means that a limit was reached, so that the board is undecided.
    """

    def by_model(board: str) -> tuple[str | None, int]:
        try:
            return judge(model(board))
        except Exception as error:
            return f"with an error, {mistakes.in_words(error)}", 0

    def by_reference(board: str) -> tuple[str | None, int] | None:
        try:
            problem = reference(board)
            rules_of(problem)
        except ValueError:
            return None
        return judge(problem)

    # A board that was made at random, or shrunk, often looks as if it could be read in two ways.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        return Marking(*_native.mark(list(boards), by_model, by_reference))


def random_boards(symbols: str, once: str = "", *, largest: int = 6, seed: int = 0) -> list[str]:
    """Boards of every size up to `largest`. Each cell is drawn from `symbols`, where a repeat is
    the likelier, and each symbol of `once` is then put on a cell of its own.

    >>> boards = random_boards("..#", once="SG")
    >>> len(boards), {board.count("S") for board in boards}
    (200, {1})
    """
    dice, boards = random.Random(seed), []
    for height, width, _ in itertools.product(
        range(2, largest + 1), range(2, largest + 1), range(8)
    ):
        cells = dice.choices(symbols, k=height * width)
        for place, symbol in zip(dice.sample(range(len(cells)), len(once)), once, strict=True):
            cells[place] = symbol
        boards.append("\n".join("".join(cells[row * width :][:width]) for row in range(height)))
    return boards
