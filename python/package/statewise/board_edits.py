"""Small changes to a board, which keep what all of a teacher's boards have in common."""

import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

Rows = list[list[str]]
_TRIES_FOR_AN_EDIT = 20
_HOW_OFTEN = (2, 2, 4, 8, 2, 1)
_LONGEST_TINY_BOARD, _MOST_TINY_BOARDS = 5, 1500


def shape(board: str) -> tuple[int, int]:
    """Its height and width."""
    rows = board.split()
    return len(rows), len(rows[0])


def is_a_grid(board: str) -> bool:
    """Whether it is a rectangle of symbols, with nothing between them."""
    rows = board.split()
    return len(set(map(len, rows))) == 1 and rows == board.strip("\r\n").splitlines()


class BoardEditor:
    """Makes boards that are like the `examples`, which are grids.

    A student may rely on what the reference does not test, such as a wall all round, or as many
    boxes as targets. So each such fact that is true of every example stays true.
    """

    def __init__(self, examples: Sequence[str], dice: random.Random) -> None:
        self._dice = dice
        self._symbols = sorted(set("".join("".join(examples).split())))
        counts = [Counter(board) for board in examples]
        ranges = {it: {count[it] for count in counts} for it in self._symbols}
        self._always = [it for it in self._symbols if 0 not in ranges[it]]
        self._exactly = {it: max(ranges[it]) for it in self._symbols if len(ranges[it]) == 1}
        self._at_most_once = [it for it in self._symbols if max(ranges[it]) == 1]
        self._equally_many = [
            (one, other)
            for one, other in itertools.combinations(self._symbols, 2)
            if all(count[one] == count[other] for count in counts)
        ]
        self._on_the_edge = set().union(*map(_edge, examples))
        measures: list[Callable[[int, int], int]] = [
            lambda height, _: height,
            lambda _, width: width,
            lambda height, width: height - width,
        ]
        self._sizes = [
            (measure, values.pop())
            for measure in measures
            if len(values := {measure(*shape(board)) for board in examples}) == 1
        ]
        self._free = [it for it in self._symbols if it not in self._exactly] or self._symbols

    def tiny_boards(self) -> Iterator[str]:
        """Every allowed board of a few cells, as one row."""
        for width in range(1, _LONGEST_TINY_BOARD + 1):
            if len(self._symbols) ** width <= _MOST_TINY_BOARDS:
                rows = itertools.product(self._symbols, repeat=width)
                yield from filter(self._allows, map("".join, rows))

    def edited(self, board: str) -> str:
        """The board after a few random changes, or as it is if none was allowed."""
        edits = [
            self._redraw,
            self._swap,
            self._move_row,
            self._add_row,
            self._delete_row,
            self._turn,
        ]
        for _ in range(_TRIES_FOR_AN_EDIT):
            rows = [list(row) for row in board.split()]
            for edit in self._dice.choices(edits, _HOW_OFTEN, k=self._dice.randint(1, 2)):
                # An edit of the rows, made sideways, is an edit of the columns.
                is_sideways = self._dice.randrange(len(rows) + len(rows[0])) >= len(rows)
                rows = _transposed(edit(_transposed(rows))) if is_sideways else edit(rows)
            if self._allows(changed := "\n".join(map("".join, rows))):
                return changed
        return board

    def _allows(self, board: str) -> bool:
        count = Counter(board)
        return (
            all(count[it] == number for it, number in self._exactly.items())
            and all(count[it] >= 1 for it in self._always)
            and all(count[it] <= 1 for it in self._at_most_once)
            and all(count[one] == count[other] for one, other in self._equally_many)
            and all(measure(*shape(board)) == value for measure, value in self._sizes)
            and _edge(board) <= self._on_the_edge
        )

    def _cell(self, rows: Rows) -> tuple[int, int]:
        return self._dice.randrange(len(rows)), self._dice.randrange(len(rows[0]))

    def _symbol(self, rows: Rows) -> str:
        """Most often, one that the board has already."""
        present = [it for it in self._free if any(it in row for row in rows)]
        return self._dice.choice(self._free + 4 * present)

    def _redraw(self, rows: Rows) -> Rows:
        row, col = self._cell(rows)
        rows[row][col] = self._symbol(rows)
        return rows

    def _swap(self, rows: Rows) -> Rows:
        (a, b), (c, d) = self._cell(rows), self._cell(rows)
        rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
        return rows

    def _move_row(self, rows: Rows) -> Rows:
        row = rows.pop(self._dice.randrange(len(rows)))
        rows.insert(self._dice.randint(0, len(rows)), row)
        return rows

    def _add_row(self, rows: Rows) -> Rows:
        rows.insert(self._dice.randint(0, len(rows)), [self._symbol(rows) for _ in rows[0]])
        return rows

    def _delete_row(self, rows: Rows) -> Rows:
        if len(rows) > 1:
            del rows[self._dice.randrange(len(rows))]
        return rows

    def _turn(self, rows: Rows) -> Rows:
        return _transposed(rows[::-1])


def _transposed(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _edge(board: str) -> set[str]:
    rows = board.split()
    return {*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}
