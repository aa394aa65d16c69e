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
_MARKS = ",;\"'[]"
_GIVE_SYMBOLS = 'give the symbols of the board, as in `Grid(text, ".#SG")`'


def step(cell: Cell, direction: str) -> Cell:
    """The next cell that way; a diagonal is such as `"north-east"`."""
    down, right = _KING[direction]
    return cell[0] + down, cell[1] + right


def manhattan(a: Cell, b: Cell) -> int:
    """The number of four-way steps between two cells of an empty board."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def without_indentation(text: str) -> str:
    """The text of a triple-quoted string, moved to the left edge. Any other text is unchanged."""
    first, *rest = re.split(r"\r\n?|\n", text.lstrip("\ufeff"))
    is_beside_the_quotes = bool(first[:1].strip())
    rows = [row for row in (rest if is_beside_the_quotes else [first, *rest]) if row.strip()]
    margin = min((row[: len(row) - len(row.lstrip(" \t"))] for row in rows), key=len, default="")
    if is_beside_the_quotes:
        # Only what makes the other rows longer than the first can be indentation.
        margin = margin[: max(0, min(map(len, rows), default=0) - len(first))]
    if rest and rest[-1] and not rest[-1].strip() and margin == rest[-1] + " ":
        # Nobody indents by one more space than the closing quotes, so it may be a column.
        margin = rest[-1]
    is_quoted = not first or len(margin) >= 4 or "\t" in margin or text.endswith("\n" + margin)
    if not is_quoted or margin in ("", " "):
        return text
    # `textwrap.dedent` would empty a row whose cells are all spaces.
    return "\n".join([first.removeprefix(margin), *(row[len(margin) :] for row in rest)])


def _symbols_in(text: str) -> str:
    """The characters of `text` that are cells, and do not only set cells apart."""
    lines = enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff")), 1)
    filled = {number: row for number, row in lines if not re.fullmatch(r"[,;\s]*|```\w*", row)}
    rows, line = list(filled.values()), next(iter(filled), 1)
    symbols = set("".join(rows)) - set(_MARKS + " \t\ufeff")
    if rows and _is_size(rows[0], rows[1:]):
        raise InputError("this looks like the board's size; take it out", line)

    has_floor = any(symbol == "." or symbol.isdigit() for symbol in symbols)
    if any("\t" in row.strip() for row in rows) or _are_numbers(rows):
        has_spaces = False
    elif mark := re.search(f"[{re.escape(_MARKS)}]", "".join(rows)):
        if not _is_list_or_table(rows):
            raise InputError(f"`{mark[0]}` may be a cell or set cells apart; {_GIVE_SYMBOLS}", line)
        has_spaces = any(re.search(r"""["'][^"',]* [^"',]*["']""", row) for row in rows)
    elif _is_spaced(rows):
        if not has_floor and ("#" in symbols or symbols <= set("SG")):
            raise InputError(f"the spaces may be cells or set cells apart; {_GIVE_SYMBOLS}", line)
        has_spaces = False
    else:
        is_rectangle = len({len(row.strip()) for row in rows}) == 1 == len(set(map(_indent, rows)))
        has_spaces = not has_floor or not is_rectangle or any(" " in row.rstrip() for row in rows)
    return "".join(symbols) + " " * has_spaces


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _is_size(first: str, below: list[str]) -> bool:
    """Whether `first` is two numbers, above rows that are not pairs as well."""
    pair = r"\s*{0}[ ,;\t]+{0}\s*"
    are_pairs = all(re.fullmatch(pair.format(r"[^\s,;]+"), row) for row in below)
    return not are_pairs and re.fullmatch(pair.format(r"\d+"), first) is not None


def _is_list_or_table(rows: list[str]) -> bool:
    """Whether the rows are a list, or all have their commas and quotes in the same places."""
    if rows[0].lstrip().startswith("[") or all(re.fullmatch(r"[\d\s,;]*", row) for row in rows):
        return True
    shapes = {re.sub(r"[^,;\"'\[\]]", "x", "".join(row.split()).rstrip(",;")) for row in rows}
    # A lone mark in each row is as likely to be one more cell.
    return len(shapes) == 1 and len(shapes.pop().replace("x", "")) > 1


def _are_numbers(rows: list[str]) -> bool:
    """Whether each row has equally many numbers, with spaces between."""
    counts = {len(row.split()) for row in rows}
    return len(counts) == 1 and counts != {1} and all(re.fullmatch(r"[\d ]+", row) for row in rows)


def _is_spaced(rows: list[str]) -> bool:
    """Whether the rows are columns of single symbols, with spaces between."""
    counts = {len(row.split()) for row in rows}
    is_staggered = len(set(map(len, rows))) == 1 < len(set(map(_indent, rows)))
    has_gaps = len(counts) == 1 and counts != {1}
    return has_gaps and not is_staggered and not any(re.search(r"\S\S", row) for row in rows)


class Grid(Mapping[Cell, str]):
    """A board read from text, as a mapping from each cell to its symbol.

    Rows may be plain, set apart by spaces or commas, or nested lists, and may be indented as in a
    triple-quoted string. Given its `symbols`, it skips a title and refuses any other symbol; a
    space or a comma is a cell only if it is among them. A text that can be read in two ways is
    refused.

    >>> maze = Grid("S.#\\n..G")
    >>> maze.find("G"), maze[0, 2], maze.get((-1, 0))
    ((1, 2), '#', None)
    >>> [direction for direction, cell in maze.neighbours((0, 1), avoiding="#")]
    ['south', 'west']
    >>> maze.draw({(1, 0): "@"})
    ['S.#', '@.G']
    """

    def __init__(self, text: str, symbols: str | None = None) -> None:
        text = without_indentation(text)
        cells = _symbols_in(text) if symbols is None else symbols
        self.rows = _native.read_grid(text, cells, symbols is None)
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
