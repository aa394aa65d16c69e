"""The student's version of an exercise."""

from pathlib import Path

import pytest

from statewise.classwork.handout import handout

MUD = (Path(__file__).parents[2] / "playground/exercises/5_mud.py").read_text()
COST = "int(self.grid[to]) if self.grid[to].isdigit() else 1"
HELPERS = """
PRICES = {}
for digit in "23456789":
    PRICES[digit] = int(digit)

# A digit costs its value.
@functools.cache
def price(symbol):
    return PRICES.get(symbol, 1)

def is_fair(board):
    return Marsh(board).goal != (0, 0)

class Marsh"""
WITH_HELPERS = (
    MUD.replace(COST, "price(self.grid[to])").replace("\nclass Marsh", HELPERS)
    + 'BOARDS = list(filter(is_fair, BOARDS))\nMARKS = {"wasteful": 1}\n'
)


def test_it_has_the_task_the_example_and_the_stand_in():
    given = handout(MUD)
    assert given.startswith('"""5. Mud') and "\nEXAMPLE = " in given
    assert "            yield way, to\n" in given
    assert "isdigit" not in given and "BOARDS" not in given


def test_helpers_of_the_answer_and_of_the_marking_are_left_out():
    assert handout(WITH_HELPERS).split() == handout(MUD).split()


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("Give each move", "Call `price` to give each move"),
        ("# answer: yield way, to", "# answer: yield way, to  # Use price(symbol)."),
        ('{at: "@"}', '{at: str(price("."))}'),
    ],
)
def test_a_helper_stays_if_the_student_is_told_of_it_or_needs_it(usual, other):
    given = handout(WITH_HELPERS.replace(usual, other))
    assert "def price" in given and "PRICES[digit]" in given and "is_fair" not in given


def test_a_whole_function_may_be_the_answer():
    source = "LIKE = 'bfs'\ndef inner(): ...\n# answer: def bfs(problem): ...\n"
    source += "def bfs(problem):\n    return inner()\n# end\n"
    assert handout(source) == "def bfs(problem): ...\n"


def test_a_file_saved_on_windows_gives_the_same():
    assert handout("\ufeff" + MUD.replace("\n", "\r\n")) == handout(MUD)
