"""Boards. A cell is `(row, col)`, with row 0 at the top."""

import re
from collections.abc import Iterator, Mapping

from . import _native
from .mistakes import InputError

Cell = tuple[int, int]

COMPASS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
"""The four directions, clockwise, and what each adds to a cell."""
_KING = COMPASS | {
    "north-east": (-1, 1),
    "south-east": (1, 1),
    "south-west": (1, -1),
    "north-west": (-1, -1),
}


def step(cell: Cell, direction: str) -> Cell:
    """The next cell that way; a diagonal is such as `"north-east"`."""
    down, right = _KING[direction]
    return cell[0] + down, cell[1] + right


def manhattan(a: Cell, b: Cell) -> int:
    """The number of four-way steps between two cells of an empty board."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Grid(Mapping[Cell, str]):
    """A board read from text, as a mapping from each cell to its symbol.

    Rows may be plain, set apart by spaces or commas, or nested lists. Given its `symbols`, it
    skips a title and refuses any other symbol. A space is a cell if it is among them, or if none
    are given and it does not just set the cells apart.

    >>> maze = Grid("S.#\\n..G")
    >>> maze.find("G"), maze[0, 2], maze.get((-1, 0))
    ((1, 2), '#', None)
    >>> [direction for direction, cell in maze.neighbours((0, 1), avoiding="#")]
    ['south', 'west']
    >>> maze.draw({(1, 0): "@"})
    ['S.#', '@.G']
    """

    def __init__(self, text: str, symbols: str | None = None) -> None:
        if symbols is None:
            rows = text.lstrip("\ufeff").splitlines()
            is_spaced = re.search(r"[,;\t]", text) or not any(
                re.search(r"\S\S", row) for row in rows
            )
            symbols = "".join(set(text) - set(",;\t\r\n\ufeff\"'[]" + (" " if is_spaced else "")))
        self.rows = _native.read_grid(text, symbols)
        self.height, self.width = len(self.rows), len(self.rows[0])
        self._cells = {
            (row, col): symbol
            for row, line in enumerate(self.rows)
            for col, symbol in enumerate(line)
        }

    def __getitem__(self, cell: Cell) -> str:
        return self._cells[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._cells

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __repr__(self) -> str:
        return "\n".join(self.rows)

    def find_all(self, symbols: str) -> list[Cell]:
        """The cells that hold any of `symbols`, in reading order."""
        return [cell for cell, symbol in self._cells.items() if symbol in symbols]

    def find(self, symbol: str) -> Cell:
        """The one cell that holds `symbol`."""
        found = self.find_all(symbol)
        if len(found) != 1:
            raise InputError(f"the board should have one {symbol!r}, not {len(found)}")
        return found[0]

    def neighbours(
        self, cell: Cell, *, avoiding: str = "", diagonal: bool = False
    ) -> Iterator[tuple[str, Cell]]:
        """Each direction and the cell that way, but for those off the board or to be avoided."""
        for direction, (down, right) in (_KING if diagonal else COMPASS).items():
            beside = (cell[0] + down, cell[1] + right)
            if beside in self._cells and self._cells[beside] not in avoiding:
                yield direction, beside

    def draw(self, things: Mapping[Cell, str]) -> list[str]:
        """The rows with `things` on them, as `Problem.picture` returns."""
        rows = list(self.rows)
        for (row, col), symbol in things.items():
            if (row, col) in self._cells:
                rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]
        return rows
