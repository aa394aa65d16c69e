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
    request = puzzle | {"task": task, "strategies": [], "path": [0]} | more
    return json.loads(session.answer(json.dumps(request)))


@pytest.mark.parametrize("name", SLIPS)
def test_an_exercise_accepts_its_answer_and_rejects_the_usual_slips(name):
    source = (PLAYGROUND / f"exercises/{name}.py").read_text()
    puzzle = describe(source)
    assert "# answer" not in puzzle["code"] and "BOARDS" not in puzzle["code"]
    assert ask("mark", puzzle)["verdict"] in ("wrong", "wasteful")
    assert ask("mark", puzzle, code=source)["verdict"] == "right"
    for right, slip, verdict in SLIPS[name]:
        assert right in source
        assert ask("mark", puzzle, code=source.replace(right, slip))["verdict"] == verdict, slip


def test_a_turn_that_ignores_the_swept_cell_is_shown_on_the_smallest_board():
    source = (PLAYGROUND / "exercises/4_robot.py").read_text()
    marked = ask("mark", describe(source), code=source.replace(" and is_free[1 - index]", ""))
    assert marked["text"] == "On this board you answer 1, but the answer is no plan:\n..\n#."
    assert [title for title, _ in marked["replays"]] == ["Yours", "The answer"]


@pytest.mark.parametrize(
    "file", sorted(PLAYGROUND.glob("starters/*.py")), ids=lambda file: file.stem
)
def test_a_starter_works_under_every_task(file):
    puzzle = describe(file.read_text())
    for task in ("replay", "compare", "graph", "check", "walk"):
        answer = ask(task, puzzle)
        assert "error" not in answer and answer["sentence"].startswith("Answer: "), task
        assert task != "check" or "No fault" in answer["text"]
