"""What the playground gives to students in place of a teacher's file."""

import json

import pytest
import session

STAIRS = '''"""Stairs"""

import statewise as sw

EXAMPLE = "4"
BOARDS = [str(top) for top in range(1, 12)]


def strides():
    return (1, 3)


class Stairs(sw.Problem):
    def __init__(self, text):
        self.top = int(text)
        if not 0 < self.top < 12:
            raise sw.InputError("there are 1 to 11 steps")

    def start(self):
        return 0

    def successors(self, at):
        # answer: yield "up", min(at + 1, self.top)
        yield from ((f"up {n}", at + n) for n in strides() if at + n <= self.top)
        # end

    def is_goal(self, at):
        return at == self.top
'''
JUDGE = "def judge(problem: Stairs):\n    return sw.solve(problem).answer, {}\n"


def ask(task, /, **request):
    return json.loads(session.answer(json.dumps(request | {"task": task})))


def opened(source):
    return ask("open", code=source, may_be_exercise=True)


@pytest.mark.parametrize("judge", ["", JUDGE.format(1)])
def test_it_holds_boards_with_their_answers_and_shows_the_smallest_that_is_wrong(judge):
    puzzle = opened(STAIRS + judge)["document"]
    assert "strides" not in json.dumps(puzzle)
    for board, answer, _ in puzzle["exercise"]["boards"]:
        assert int(answer) == sum(divmod(int(board), 3))
    assert ask("mark", **puzzle)["text"].endswith("you answer 3, but the answer is 1:\n3")
    assert ask("mark", **puzzle | {"code": STAIRS})["verdict"] == "right"


def test_a_judge_that_would_give_the_answer_away_is_refused():
    error = opened(STAIRS + JUDGE.format("len(strides())"))["error"]
    assert "`judge` needs `strides`" in error["message"]


def test_an_exercise_of_version_1_is_marked_and_migrated():
    marked = ask("mark", code=STAIRS, board="4", exercise=STAIRS)
    assert marked["verdict"] == "right"
    assert marked["document"] == ask("migrate", exercise=STAIRS)["document"]
    assert marked["document"] == opened(STAIRS)["document"]


def test_one_that_cannot_be_migrated_is_still_marked():
    source = STAIRS + JUDGE.format("len(strides())")
    marked = ask("mark", code=STAIRS, board="4", exercise=source)
    assert marked["verdict"] == "right" and "document" not in marked
    assert "`judge` needs" in ask("migrate", exercise=source)["error"]["message"]
