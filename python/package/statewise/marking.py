"""Holding one model against a reference, which knows the puzzle's statement as `check` cannot."""

import contextlib
import functools
import itertools
import random
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from . import _native
from .observing import (
    MOST_STATES,
    Judge,
    Moves,
    NotComparableError,
    Observation,
    are_alike,
    difference_by_actions,
    difference_by_distances,
    difference_by_states,
    observe_model,
    observe_reference,
)
from .telling import BoardSearch, Reference, for_any_board
from .telling import telling_boards as telling_boards

Reader = Callable[[str], object]
Difference = Callable[[Moves, Moves], str | None]
# A model may have so many states, and so many more for each of the reference's.
_SPARE_STATES, _STATES_FOR_EACH = 500, 50
# After so many boards with too many states, no more are tried.
_MOST_TOO_LARGE = 3
# The search for a wrong answer ends when the model has met so many states.
_MOST_STATES_SEARCHED = 50_000


@dataclass(frozen=True, repr=False)
class Marking:
    """How a model did beside a reference.

    Attributes:
        sentence: The verdict, in words.
        verdict: `wasteful` is right, but with more states than it needs. `undecided` means that a
            search reached its limit, and `untried` that the reference could read no board.
        board: If it is wrong, the smallest board that shows it. If it is undecided, a board that
            is.
        score: The share of the boards on which it was right.
    """

    verdict: Literal["right", "wasteful", "wrong", "undecided", "untried"]
    sentence: str
    board: str | None
    score: float = 0

    def __repr__(self) -> str:
        return self.sentence


def mark(
    model: Reader, reference: Reader, boards: Iterable[str], *, judge: Judge | None = None
) -> Marking:
    """Runs both on the boards, the smallest first, and shrinks the first on which they differ.

    `model` and `reference` make a problem from a board; the reference raises `ValueError` for one
    that is not valid. `judge` gives a problem's answer, and the number of states that it needed.
    An answer of `None` means that a limit was reached, so that the board is undecided.

    If the boards are grids, it also searches for others that tell the two apart.
    If the two have the same states, the same actions, or graphs of the same shape, their moves and
    costs are compared too.
    """
    # A board that was made at random, or shrunk, often looks as if it could be read in two ways.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        by_reference = functools.partial(observe_reference, reference, judge)
        return Marker(functools.partial(observe_model, model, judge), by_reference, boards).mark()


class Marker:
    """Marks a model by observations of it, which may come from another process."""

    def __init__(
        self,
        model: Callable[[str, int], Observation],
        reference: Reference,
        boards: Iterable[str],
    ) -> None:
        self._boards = sorted(dict.fromkeys(boards), key=len)
        self._model, self._reference = model, for_any_board(reference, self._boards)
        self.observed: dict[str, Observation] = {}
        self._too_large: list[str] = []

    def mark(self) -> Marking:
        if all(map(self._agrees, self._decided())):
            self._add(telling_boards(self._reference, self._boards))
        if all(map(self._agrees, self._decided())):
            self._add(itertools.islice(self._boards_with_a_wrong_answer(), 1))
        agreed = [board for board in self._decided() if self._agrees(board)]
        difference = self._way_to_compare(agreed)
        differing = [board for board in agreed if difference and self._differs(difference, board)]
        verdict, sentence, board = _native.mark(self._boards, self._given, self._expected)
        if difference and differing and verdict != "wrong":
            verdict, sentence, board = self._by_moves(difference)
        marking = Marking(verdict, sentence, board, self.share(len(agreed) - len(differing)))
        return self._as_too_large(marking) if self._too_large and verdict != "wrong" else marking

    def share(self, boards: int) -> float:
        """So many boards, as a share of those that the reference can answer."""
        return boards / max(len(self._decided()), 1)

    def agreed_so_far(self) -> int:
        return sum(board in self.observed and self._agrees(board) for board in self._decided())

    def _add(self, boards: Iterable[str]) -> None:
        self._boards = sorted(dict.fromkeys([*self._boards, *boards]), key=len)

    def _boards_with_a_wrong_answer(self) -> Iterator[str]:
        """Searches near the boards on which the two graphs are not alike.

        That alone is no mistake, since a right model may keep other states. But where a wrong rule
        changes the graph, a small edit is likely to make it change the answer too.
        """
        search = BoardSearch(self._reference, self._decided(), 1, self._has_another_graph)
        states = 0
        for board in search.boards():
            answer, needed = self._given(board)
            if answer is not None and not self._agrees(board):
                yield board
            if (states := states + needed) > _MOST_STATES_SEARCHED or self._too_large:
                return

    def _has_another_graph(self, board: str) -> bool:
        expected = self._reference(board)
        return expected is not None and not are_alike(self.observed[board].moves, expected.moves)

    def _decided(self) -> list[str]:
        return [board for board in self._boards if (self._expected(board) or [None])[0] is not None]

    def _agrees(self, board: str) -> bool:
        return self._given(board)[0] == (self._expected(board) or [None])[0]

    def _expected(self, board: str) -> tuple[str | None, int] | None:
        expected = self._reference(board)
        return expected and (expected.answer, expected.states)

    def _given(self, board: str) -> tuple[str | None, int]:
        if board not in self.observed:
            expected, needed = self._expected(board) or (None, 0)
            if expected is None or len(self._too_large) >= _MOST_TOO_LARGE:
                return None, 0
            most = min(_SPARE_STATES + _STATES_FOR_EACH * needed, MOST_STATES)
            self.observed[board] = self._model(board, most)
            if self.observed[board].states >= most > needed:
                self._too_large.append(board)
        return self.observed[board].answer, self.observed[board].states

    def _as_too_large(self, marking: Marking) -> Marking:
        board = self._too_large[0]
        _, needed = self._expected(board) or (None, 0)
        sentence = (
            f"Your state space is too large. On this board it has at least "
            f"{self.observed[board].states:,} states, where {needed:,} are enough. Does your state "
            f"hold more than it needs, such as a count of the steps?\n{board}"
        )
        return replace(marking, sentence=sentence, board=board)

    def _differs(self, difference: Difference, board: str) -> str | None:
        self._given(board)
        given, expected = self.observed.get(board), self._reference(board)
        if given and expected and given.moves and expected.moves:
            return difference(given.moves, expected.moves)
        return None

    def _way_to_compare(self, boards: list[str]) -> Difference | None:
        """One that suits every board, since on a single one two models may be alike by chance."""
        for difference in (difference_by_states, difference_by_actions, difference_by_distances):
            with contextlib.suppress(NotComparableError):
                for board in boards:
                    self._differs(difference, board)
                return difference
        return None

    def _by_moves(self, difference: Difference) -> tuple[Literal["wrong"], str, str | None]:
        def in_words(board: str) -> str:
            with contextlib.suppress(NotComparableError):
                return self._differs(difference, board) or ""
            return ""

        _, _, board = _native.mark(
            self._boards,
            lambda board: (in_words(board), 0),
            lambda board: self._expected(board) and ("", 0),
        )
        return "wrong", f"On this board {in_words(board or '')}:\n{board}", board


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
