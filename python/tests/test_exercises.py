"""The playground's starters and exercises, through the session that its worker runs."""

import json
from pathlib import Path

import pytest
import session
from documents import describe

PLAYGROUND = Path(__file__).parents[2] / "playground"

# For each exercise: what a student may write in the place of the right words, and the verdict.
SLIPS = {
    "1_back_up": [
        ("(behind, heading, cleaned)", "(behind, (heading + 2) % 4, cleaned)", "wrong"),
        ("heading - 2", "heading - 1", "wrong"),
    ],
    "2_knight": [(", (1, -2))", ")", "wrong"), ('get(to, "#") != "#"', "get(to)", "wrong")],
    "3_hammer": [
        ("(to, False)", "(to, True)", "wrong"),
        (
            "yield way, (to, has_hammer)\n            elif",
            "yield way, (to, True)\n            elif",
            "wrong",
        ),
    ],
    "4_robot": [
        (" and is_free[1 - index]", "", "wrong"),
        ("(min(end, to), max(end, to))", "(end, to)", "wasteful"),
    ],
    "5_mud": [("int(self.grid[to]) if", "int(self.grid[to]) + 1 if", "wrong")],
    "7_bfs": [("popleft", "pop", "wrong")],
    "8_astar": [("+ problem.heuristic(after)", "", "wasteful")],
    "6_heuristic": [
        (
            "max(abs(at[0] - self.goal[0]), abs(at[1] - self.goal[1]))",
            "sw.manhattan(at, self.goal)",
            "wrong",
        )
    ],
}


def ask(task, puzzle, **more):
    request = puzzle | {"task": task, "strategies": [], "path": [["east", 0]]} | more
    return json.loads(session.answer(json.dumps(request)))


@pytest.mark.parametrize("name", SLIPS)
def test_an_exercise_accepts_its_answer_and_rejects_the_usual_slips(name):
    source = (PLAYGROUND / f"exercises/{name}.py").read_text()
    puzzle = describe(source)
    assert "# answer" not in puzzle["code"] and "BOARDS" not in puzzle["code"]
    assert ask("mark", puzzle)["verdict"] == "wrong"
    assert ask("mark", puzzle, code=source)["verdict"] == "right"
    for right, slip, verdict in SLIPS[name]:
        assert right in source
        assert ask("mark", puzzle, code=source.replace(right, slip))["verdict"] == verdict, slip


def test_a_turn_that_ignores_the_swept_cell_is_shown_on_the_smallest_stored_board():
    source = (PLAYGROUND / "exercises/4_robot.py").read_text()
    marked = ask("mark", describe(source), code=source.replace(" and is_free[1 - index]", ""))
    assert marked["text"] == "On this board you answer 2, but the answer is no plan:\n...\n.#."
    assert [title for title, _ in marked["replays"]] == ["Yours"]


@pytest.mark.parametrize(
    "file", sorted(PLAYGROUND.glob("starters/*.py")), ids=lambda file: file.stem
)
def test_a_starter_works_under_every_task(file):
    puzzle = describe(file.read_text())
    for task in ("replay", "compare", "graph", "check", "walk"):
        answer = ask(task, puzzle)
        assert "error" not in answer and answer["sentence"].startswith("Answer: "), task
        assert task != "check" or "No fault" in answer["text"]


MUD = (PLAYGROUND / "exercises/5_mud.py").read_text()


def opened(source):
    return ask("open", {"code": source, "may_be_exercise": True})


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("    ", "\t"),
        ("# answer:", "# Answer:"),
        ("# answer: ", "#answer:"),
        ("# end", "# END"),
        ("BOARDS =", "BOARDS: list[str] ="),
        ("BOARDS =", "BOARDS = []\nBOARDS +="),
    ],
)
def test_an_answer_is_hidden_however_the_exercise_is_written(usual, other):
    assert usual in MUD
    puzzle = opened(MUD.replace(usual, other))["document"]
    assert puzzle["exercise"] and "yield way, to\n" in puzzle["code"]
    assert "isdigit" not in puzzle["code"] and "BOARDS" not in puzzle["code"]


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [
        ("# end", "", "line 25: this `# answer:` has no `# end`"),
        ("# answer:", "# answer", "line 27: this `# end` has no `# answer:`"),
        ("# answer:", "pass  # answer:", "line of its own"),
        ("# ", "# the ", "students would see all of it"),
        ("BOARDS", "boards", "needs `BOARDS`"),
        ("# answer: yield way, to", "# answer:", "not valid Python"),
        ("to, int(self.grid[to]) if self.grid[to].isdigit() else 1", "to", "already right"),
        ('once="SG"', 'once="S"', "its own answer does not pass"),
        ("def start(self)", "def start(self", "SyntaxError"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_cause(right, slip, cause):
    assert right in MUD
    assert cause in opened(MUD.replace(right, slip))["error"]["message"]


def test_unfinished_rules_open_with_their_title_task_and_board():
    source = '"""Mine\n\nOne.\n\n- \\"two\\"\n"""\n\ndef start(:\n\n\nEXAMPLE = "S.\\n.G"\n'
    assert opened(source)["document"] == {
        "title": "Mine",
        "task": 'One.\n\n- "two"',
        "code": "def start(:\n",
        "board": "S.\n.G",
        "exercise": None,
    }


def test_a_walk_keeps_its_moves_or_stops_when_the_board_changes():
    maze = describe((PLAYGROUND / "starters/maze.py").read_text())
    path = [["south", 0], ["east", 0]]
    for board, cell in (("S.\n.G", "(1, 1)"), ("S#\n.G", "(1, 1)"), ("S.\n#G", "(0, 0)")):
        assert ask("walk", maze, board=board, path=path)["walk"]["status"].startswith(cell)
