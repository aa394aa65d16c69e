"""Searching for boards that tell one model from another.

On a random board the plan is short, and most rules play no part in it. On the smallest board with a
given answer, the plan has to wind, to turn back and to use every symbol, so a wrong rule shows.
"""

import functools
import random
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from .board_edits import BoardEditor, is_a_grid, shape
from .observing import Observation

Reference = Callable[[str], Observation | None]
"""Gives `None` for a board that is not valid, or that it does not know."""
T = TypeVar("T")

# Work is counted in boards and states, and not in seconds, so that every machine finds the same.
_MOST_EDITS, _MOST_STATES_IN_ALL = 1500, 30_000
_MOST_STATES_ON_A_BOARD = 150
_MOST_CELLS_ACROSS = 14
# How many boards of each sort `telling_boards` gives.
_GIVEN, _SMALLEST, _OTHERS = 50, 60, 40


def telling_boards(reference: Reference, boards: Iterable[str]) -> list[str]:
    """At most 150 boards on which a wrong model is likely to show, the smallest first.

    Some are among `boards`, and the rest are found by changing those. The reference can answer each
    one, and the list is the same in every run.
    """
    reference = functools.cache(reference)
    given = [it for it in sorted(dict.fromkeys(boards), key=len) if _answered(reference, it)]
    search = BoardSearch(reference, given, seed=0)
    found = sorted(search.boards(), key=len)
    chosen = (
        _spread(given, _GIVEN) + _spread(search.smallest(), _SMALLEST) + _spread(found, _OTHERS)
    )
    return sorted(dict.fromkeys(chosen), key=len)


class BoardSearch:
    """Keeps the smallest board that it has seen with each answer, and changes those to find more.

    It changes only the boards that `is_promising` accepts.
    """

    def __init__(
        self,
        reference: Reference,
        examples: list[str],
        seed: int,
        is_promising: Callable[[str], bool] = lambda _: True,
    ) -> None:
        self._reference, self._is_promising = reference, is_promising
        self._examples = examples if all(map(is_a_grid, examples)) else []
        self._dice = random.Random(seed)
        # For each narrower side, and each answer, the smallest board.
        self._kept: dict[int, dict[str, str]] = {}

    def boards(self, starts: Iterable[str] = ()) -> Iterator[str]:
        """Each new board that the reference can answer, from the examples and any more `starts`."""
        if not self._examples:
            return
        editor = BoardEditor(self._examples, self._dice)
        across = max(_MOST_CELLS_ACROSS, *shape(min(self._examples, key=len)))
        seen = dict.fromkeys([*self._examples, *starts])
        for board in seen:
            self._consider(board)
        states = 0
        for _ in range(_MOST_EDITS):
            if not self._kept or states > _MOST_STATES_IN_ALL:
                return
            board = editor.edited(self._parent())
            if board in seen or max(shape(board)) > across:
                continue
            seen[board] = None
            observed = self._reference(board)
            states += observed.states if observed else 0
            if self._is_small(board):
                yield board
                self._consider(board)

    def smallest(self) -> list[str]:
        """The boards that it has kept, by their narrower side and then by their answer."""
        return [board for side in sorted(self._kept) for board in self._by_answer(side)]

    def _is_small(self, board: str) -> bool:
        observed = _answered(self._reference, board)
        return observed is not None and observed.states <= _MOST_STATES_ON_A_BOARD

    def _consider(self, board: str) -> None:
        observed = self._reference(board)
        if observed and self._is_small(board) and self._is_promising(board):
            kept, answer = self._kept.setdefault(min(shape(board)), {}), str(observed.answer)
            # A board of the same size takes the place too, so that the search moves on.
            if answer not in kept or _cells(board) <= _cells(kept[answer]):
                kept[answer] = board

    def _parent(self) -> str:
        """A narrow board with a high answer is the likeliest."""
        sides = sorted(self._kept)
        [side] = self._dice.choices(sides, [1 / side for side in sides])
        boards = self._by_answer(side)
        return self._dice.choices(boards, [rank**2 for rank in range(1, len(boards) + 1)])[0]

    def _by_answer(self, side: int) -> list[str]:
        return [self._kept[side][answer] for answer in sorted(self._kept[side], key=_number_in)]


def _answered(reference: Reference, board: str) -> Observation | None:
    observed = reference(board)
    return observed if observed and observed.answer is not None else None


def _cells(board: str) -> int:
    height, width = shape(board)
    return height * width


def _number_in(answer: str) -> float:
    number = re.search(r"\d+(\.\d+)?", answer)
    return float(number[0]) if number else 0


def _spread(items: list[T], most: int) -> list[T]:
    """At most so many of them, evenly spaced."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]
