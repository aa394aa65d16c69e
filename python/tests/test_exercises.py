"""The playground's starters and exercises, through the session that its worker runs."""

import json
import re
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


def opened(source, **more):
    return ask("open", {"code": source, "may_be_exercise": True}, **more)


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


COUNTING = """
start = 0
def successors(n):
    print("at", n, end=";")
    yield "on", n + 1
    yield "leap", n + 3
def is_goal(n):
    return n == 3
"""


def test_what_a_model_prints_is_shown_once_for_every_task(capsys):
    for task in ["replay", "compare", "walk", "check"]:
        ask(task, {"code": COUNTING, "board": ""})
        assert capsys.readouterr().out.count("at 1;") == 1, task


def test_what_a_students_search_prints_is_shown(capsys):
    puzzle = describe((PLAYGROUND / "exercises/7_bfs.py").read_text())
    search = f"\ndef {puzzle['exercise']['search']}(problem):\n    print('mine')\n"
    ask("mark", puzzle, code=puzzle["code"] + search)
    assert "mine" in capsys.readouterr().out


def test_run_searches_again_and_the_headline_is_of_the_replay(capsys):
    puzzle = {"code": f"import time\nprint(time.monotonic_ns())\n{COUNTING}", "board": ""}
    printed = []
    for presses in [0, 0, 1]:
        ask("graph", puzzle, presses_of_run=presses)
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]
    headline = ask("replay", puzzle, strategies=["bfs", "dfs"], code=COUNTING.replace("+ 3", "+ 2"))
    assert re.fullmatch(r"Answer: 2 .* \(bfs\)\nAnswer: 3 .* \(dfs\)", headline["sentence"])


@pytest.mark.filterwarnings("default")
def test_no_warning_quotes_the_teachers_file(capsys, recwarn):
    source = (PLAYGROUND / "exercises/2_knight.py").read_text()
    warning = source + "\nimport sys\nprint(1 is 1, file=sys.stderr)\n"
    ask("mark", describe(source), exercise=warning)
    assert (capsys.readouterr().err, list(recwarn)) == ("", [])


@pytest.mark.parametrize(
    "example",
    [
        'EXAMPLE = "\\n".join(["S.", ".G"])',
        'import textwrap\nEXAMPLE = textwrap.dedent("""\n  S.\n  .G""").strip()',
        'TOP = "S."\nEXAMPLE = f"{TOP}\\n"\nEXAMPLE += ".G"',
    ],
)
def test_an_example_may_be_computed(example):
    puzzle = describe(f"{example}\nwhile True: pass\n")
    assert puzzle["board"] == "S.\n.G" and "EXAMPLE" not in puzzle["code"]


def test_an_example_stays_if_the_rules_use_it():
    code = 'EXAMPLE = "SG"\nWIDTH = len(EXAMPLE)\n'
    assert describe(code)["code"] == describe(f'{code}EXAMPLE = "S.G"\n')["code"] == code


def test_a_download_always_opens():
    draft = opened(f"BOARDS = ['']\n{COUNTING}", is_a_download=True)
    assert "BOARDS" in draft["document"]["code"] and "note" not in draft
    source = (PLAYGROUND / "exercises/2_knight.py").read_text()
    assert opened(source, is_a_download=True)["document"]["exercise"]
    unfinished = opened(source.replace("BOARDS", "LEVELS"), is_a_download=True)
    assert unfinished["document"]["exercise"] is None and "needs `BOARDS`" in unfinished["note"]


@pytest.mark.parametrize("name", ["2_knight", "7_bfs"])
def test_an_exercise_opens_although_its_stand_in_never_ends(name, monkeypatch):
    monkeypatch.setattr(session, "SECONDS_FOR_A_STAND_IN", 0)
    source = (PLAYGROUND / f"exercises/{name}.py").read_text()
    endless = re.sub("# answer:.*", "# answer: while True: pass", source)
    assert "while True" in opened(endless)["document"]["code"]
