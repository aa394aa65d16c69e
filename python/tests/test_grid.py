"""`sw.Grid` reads a board as it was meant, or says that there are two readings."""

import random

import pytest

import statewise as sw

pytestmark = pytest.mark.filterwarnings("error")

BOARDS = [
    ["S#.", "##.", "G.."],
    ["#####", "#S G#", "#####"],
    ["S   ", "### ", "G   "],
    ["S#G", "   ", "# #"],
    ["S  ", " # ", "  G"],
]


def triple_quoted(rows, margin):
    """The ways to place the quotes around indented rows."""
    body = "\n".join(margin + row for row in rows)
    return [f"\n{body}\n{margin}", f"\n{body}\n", f"\n{body}", f"{body}\n{margin}"]


@pytest.mark.parametrize("rows", BOARDS)
@pytest.mark.parametrize("margin", ["  ", "    ", " " * 12, "\t"])
@pytest.mark.parametrize("symbols", [None, "SG#. "])
def test_an_indented_board_is_read_without_its_indentation(rows, margin, symbols):
    for text in triple_quoted(rows, margin):
        assert sw.Grid(text, symbols).rows == rows, repr(text)


@pytest.mark.parametrize("rows", BOARDS)
def test_the_first_row_may_stand_beside_the_opening_quotes(rows):
    assert sw.Grid("\n    ".join(rows)).rows == rows


def test_any_board_of_dots_survives_indentation():
    chance = random.Random(1)
    for _ in range(200):
        height, width = chance.randint(1, 5), chance.randint(1, 5)
        rows = ["".join(chance.choices(".#o", k=width)) for _ in range(height)]
        for text in triple_quoted(rows, " " * chance.choice([2, 4, 8])):
            assert sw.Grid(text).rows == rows, repr(text)


def test_a_bundled_maze_may_be_indented():
    maze = sw.read("maze", "\n    S#\n    ##\n    G#\n    ")
    assert sw.solve(maze).outcome == "unsolvable"
    assert sw.solve(sw.read("maze", "S#G\n    ...\n    ")).plan.cost == 4


@pytest.mark.parametrize(
    "text, rows",
    [
        *(("\n".join(rows), rows) for rows in BOARDS),
        ("\nS#.G\n.#..\n    ", ["S#.G", ".#.."]),
        ("\n    S . #\n    . . G\n    ", ["S.#", "..G"]),
        ("S.#  \n..G  ", ["S.#", "..G"]),
        ("#####  \n#S G#  \n#####  ", ["#####", "#S G#", "#####"]),
        ("S . \n . G", ["S . ", " . G"]),
        ("```\nS,.,#\n.,.,G\n```", ["S.#", "..G"]),
        ("0,1\n1,0", ["01", "10"]),
        ("123\n4.5\n678", ["123", "4.5", "678"]),
        ('["S.#",\n "..G"]', ["S.#", "..G"]),
        ('"S.#",\n"..G"', ["S.#", "..G"]),
        ('["S #", "##G"]', ["S #", "##G"]),
    ],
)
def test_a_board_with_one_reading_needs_no_symbols(text, rows):
    assert sw.Grid(text).rows == rows


@pytest.mark.parametrize(
    "text, cause",
    [
        ("S,.\n.,G", "line 1: `,` may be a cell"),
        ("S.;\n;.G", "line 1: `;` may be a cell"),
        ("S #\n# G", "line 1: the spaces may be cells"),
        ("3 3\n000\n010\n000", "line 1: this looks like the board's size"),
        ("2 4\n000\n010\n000", "line 1: this looks like the board's size"),
        ("2 2\n0 1\n1 0", "line 1: `2 2` may be the board's size"),
        ("S.,\n.G,", "line 1: `,` may be a cell"),
        ("S'.\n.'G", "line 1: `'` may be a cell"),
        ("2024\nS#.G\n.#..", "line 1: `2024` may be a title"),
        ("#@.#\n#..#\n\n<>^v", "line 3: this blank line"),
        (" S#G\n .#.", "line 1: the spaces that begin every row"),
        ("S \n# \nG ", "line 1: the spaces that end every row"),
        (" S \n ##\n G ", "line 1: the spaces that begin every row"),
    ],
)
def test_a_board_with_two_readings_is_refused(text, cause):
    with pytest.raises(sw.InputError, match=cause):
        sw.Grid(text)


def test_the_symbols_say_what_is_a_cell():
    assert sw.Grid("S,.\n.,G", "SG.,").rows == ["S,.", ".,G"]
    assert sw.Grid("S,.\n.,G", "SG.").rows == ["S.", ".G"]
    assert sw.Grid("S #\n# G", "SG# ").rows == ["S #", "# G"]
    assert sw.Grid("### Level 1 ###\nS#\n.G", "SG#.").rows == ["S#", ".G"]


def test_a_doubt_that_the_symbols_leave_is_refused():
    with pytest.raises(sw.InputError, match="line 3: this blank line"):
        sw.Grid("S.\n..\n\n.G", "SG.")


@pytest.mark.parametrize(
    "rows", [[" S#G", " .#."], ["S#G ", ".#. "], ["  S.", "  #G"], [" #S", " #G"], ["S#G", "   "]]
)
def test_an_edge_of_spaces_is_kept_if_a_space_is_a_symbol(rows):
    assert sw.Grid("\n".join(rows), " .#SG").rows == rows


def test_a_column_of_spaces_survives_indentation():
    assert sw.Grid("\n     S#G\n     .#.\n    ", " .#SG").rows == [" S#G", " .#."]


def test_numbers_of_several_digits_are_not_taken_for_symbols():
    with pytest.raises(sw.InputError, match="each cell is one symbol"):
        sw.Grid("10 20 30\n40 50 60")
