"""Searching for boards that tell one model from another.

On a random board the plan is short, and most rules play no part in it. On the smallest board with a
given answer, the plan has to wind, to turn back and to use every symbol, so a wrong rule shows.
"""

import functools
import math
import random
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from .board_edits import BoardEditor, is_a_grid, shape
from .observing import Observation

Reference = Callable[[str], Observation | None]
"""Gives `None` for a board that is not valid, or that it does not know."""
T = TypeVar("T")

# Work is counted in boards and states, and not in seconds, so that every machine finds the same.
_ROUNDS, _EDITS_IN_A_ROUND, _MOST_STATES_IN_ALL = 80, 50, 60_000
_MOST_STATES_ON_A_BOARD = 100
_MOST_CELLS = 12
# The higher it is, the more of the edits go to the best boards.
_GREED = 1.25
# How many boards of each sort `telling_boards` gives.
_GIVEN, _BEST, _OTHERS = 40, 80, 30


def telling_boards(reference: Reference, boards: Iterable[str]) -> list[str]:
    """At most 150 boards on which a wrong model is likely to show, the smallest first.

    Some are among `boards`, and the rest are found by changing those. The reference can answer each
    one, and the list is the same in every run.
    """
    listed = sorted(dict.fromkeys(boards), key=len)
    reference = for_any_board(reference, listed)
    given = [board for board in listed if _answered(reference, board)]
    search = BoardSearch(reference, given, seed=0)
    found = sorted(search.boards(), key=len)
    chosen = _spread(given, _GIVEN) + search.best(_BEST) + _spread(found, _OTHERS)
    return sorted(dict.fromkeys(chosen), key=len)


def for_any_board(reference: Reference, given: list[str]) -> Reference:
    """Remembers its answers. An error is passed on only for a board that the teacher gave."""

    @functools.cache
    def observed(board: str) -> Observation | None:
        try:
            return reference(board)
        except Exception:
            if board in given:
                raise
            return None

    return observed


class Group(NamedTuple):
    """Boards compete only within a group, or a long walk over plain floor would beat them all."""

    narrower_side: int
    symbols: frozenset[str]


class BoardSearch:
    """Keeps a board of each size and answer in each group, and changes those to find more.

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
        self._kept: dict[Group, dict[tuple[int, str], str]] = {}
        # A board's worth is the length of its plan, in cells, for each cell that it has.
        self._worth: dict[str, float] = {}
        self._best_worth: dict[Group, float] = {}

    def boards(self) -> Iterator[str]:
        """Each new board that the reference can answer."""
        if not self._examples:
            return
        for board in self._examples:
            self._consider(board)
        seen, states = set(self._examples), 0
        for board in self._candidates(BoardEditor(self._examples, self._dice)):
            if board in seen:
                continue
            seen.add(board)
            if self._is_small(board):
                yield board
                self._consider(board)
            observed = self._reference(board)
            if (states := states + (observed.states if observed else 0)) > _MOST_STATES_IN_ALL:
                return

    def best(self, most: int) -> list[str]:
        """The boards with the highest answers for their size, and more from the better groups."""
        places = {
            board: group_rank * rank
            for group_rank, group in enumerate(self._ranked_groups(), 1)
            for rank, board in enumerate(self._ranked(group), 1)
        }
        return sorted(places, key=places.__getitem__)[:most]

    def _candidates(self, editor: BoardEditor) -> Iterator[str]:
        if not self._kept:
            return
        yield from editor.tiny_boards()
        for _ in range(_ROUNDS):
            groups = self._ranked_groups()
            for _ in range(_EDITS_IN_A_ROUND):
                parent = self._pick(self._ranked(self._pick(groups)))
                board = editor.edited(parent)
                # A few more cells can mean thousands more states.
                if _cells(board) <= max(_MOST_CELLS, _cells(parent)):
                    yield board

    def _is_small(self, board: str) -> bool:
        observed = _answered(self._reference, board)
        return observed is not None and observed.states <= _MOST_STATES_ON_A_BOARD

    def _consider(self, board: str) -> None:
        observed = self._reference(board)
        if observed and self._is_small(board) and self._is_promising(board):
            group = Group(min(shape(board)), frozenset("".join(board.split())))
            # A later board takes the place, so that the search moves on.
            self._kept.setdefault(group, {})[_cells(board), str(observed.answer)] = board
            self._worth[board] = (_number_in(str(observed.answer)) + 1) / _cells(board)
            self._best_worth[group] = max(self._worth[board], self._best_worth.get(group, 0))

    def _pick(self, ranked: list[T]) -> T:
        return self._dice.choices(ranked, [rank**-_GREED for rank in range(1, len(ranked) + 1)])[0]

    def _ranked_groups(self) -> list[Group]:
        return sorted(self._kept, key=self._gain, reverse=True)

    def _gain(self, group: Group) -> float:
        """How much more its symbols are worth together than with one left out. A straight walk is
        worth 1."""
        fewer = (group._replace(symbols=group.symbols - {symbol}) for symbol in group.symbols)
        return self._best_worth[group] - max(1, *(self._best_worth.get(it, 0) for it in fewer))

    def _ranked(self, group: Group) -> list[str]:
        return sorted(self._kept[group].values(), key=lambda board: -self._worth[board])


def _answered(reference: Reference, board: str) -> Observation | None:
    observed = reference(board)
    return observed if observed and observed.answer is not None else None


def _cells(board: str) -> int:
    return math.prod(shape(board))


def _number_in(answer: str) -> float:
    number = re.search(r"\d+(\.\d+)?", answer)
    return float(number[0]) if number else 0


def _spread(items: list[T], most: int) -> list[T]:
    """At most so many of them, evenly spaced."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]
