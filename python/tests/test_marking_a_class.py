"""`statewise mark`, on files as students hand them in."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

EXERCISES = Path(__file__).parents[2] / "playground/exercises"
MUD = (EXERCISES / "5_mud.py").read_text()
ON_ENTERING = "int(self.grid[to]) if self.grid[to].isdigit() else 1"
WITH_A_COUNTER = (
    MUD.replace('return self.grid.find("S")', 'return self.grid.find("S"), 0')
    .replace("        for way, to in", "        at, steps = at\n        for way, to in")
    .replace("yield way, to, int", "yield way, (to, steps + 1), int")
    .replace("at == self.goal", "at[0] == self.goal")
    .replace("{at:", "{at[0]:")
)
ON_LEAVING = MUD.replace(ON_ENTERING, ON_ENTERING.replace("to", "at"))
ALL_RENAMED = (
    ON_LEAVING.replace('return self.grid.find("S")', 'return self.grid.find("S")[::-1]')
    .replace("        for way, to in", "        at = at[::-1]\n        for way, to in")
    .replace("yield way, to, int", "yield way[0], to[::-1], int")
    .replace("at == self.goal", "at[::-1] == self.goal")
    .replace("{at:", "{at[::-1]:")
)
WITH_LEFTOVERS = MUD + "problem = Marsh(EXAMPLE)\nclass Old(Marsh):\n    is_goal = bool\n"


def mark(folder, exercise, files, *flags):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    command = [sys.executable, "-m", "statewise", "mark", *flags, "--", str(exercise), *files]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def marks(folder, exercise, files, *flags):
    ran = mark(folder, EXERCISES / exercise, files, "--json", *flags)
    assert ran.returncode == 0, ran.stderr
    return {line["file"]: line for line in map(json.loads, ran.stdout.splitlines())}


def test_each_model_gets_its_own_verdict(tmp_path):
    forged = json.dumps({"result": ["1", 1, None, False]})
    files = {
        "right.py": ("\ufeff" + MUD.replace("\n", "\r\n"), "right", "Right"),
        "chatty.py": (MUD + f"print({forged!r})\n", "right", "Right"),
        "renamed.py": (MUD.replace("yield way, to, int", "yield to, to, int"), "right", "Right"),
        "flat.py": (MUD.replace(ON_ENTERING, "1"), "wrong", "the answer is"),
        "leaving.py": (ON_LEAVING, "wrong", "costs"),
        "all_renamed.py": (ALL_RENAMED, "wrong", "at a cost of"),
        "leftovers.py": (WITH_LEFTOVERS, "right", "Right"),
        "counter.py": (WITH_A_COUNTER, "stopped", "too large"),
        "raises.py": (MUD.replace(ON_ENTERING, "1 / 0"), "crashed", "raises.py, line 26"),
        "typo.py": ("\ndef f(:\n", "crashed", "typo.py, line 2"),
        "exits.py": ("import sys\nsys.exit()", "crashed", "exits.py, line 2"),
        "dies.py": ("import os\nos._exit(0)", "crashed", "ended"),
        "asks.py": ("input()", "crashed", "waits for input (asks.py, line 1)"),
        "hoards.py": ("a = []\nwhile True: a.append(bytes(10**8))", "stopped", "memory"),
        "empty.py": ("", "crashed", "no problem"),
    }
    found = marks(tmp_path, "5_mud.py", {n: it[0] for n, it in files.items()}, "--max-time=60")
    for name, (_, verdict, words) in files.items():
        assert found[name]["verdict"] == verdict and words in found[name]["feedback"], found[name]
        assert (found[name]["score"] == 1) == (verdict == "right"), found[name]
    assert 0 <= found["flat.py"]["score"] <= 0.5 and len(found["leaving.py"]["board"]) <= 5


def test_a_file_that_never_ends_is_stopped_at_its_line(tmp_path):
    files = {"floods.py": "\nwhile True: print('x' * 999)", "one_call.py": "9**9**8"}
    found = marks(tmp_path, "5_mud.py", files, "--max-time", "500ms")
    assert [line["verdict"] for line in found.values()] == ["stopped", "stopped"]
    assert "floods.py, line 2" in found["floods.py"]["feedback"]


def test_a_judge_goes_to_the_students_process_without_the_answer(tmp_path):
    source = (EXERCISES / "6_heuristic.py").read_text()
    exercise = tmp_path / "exercise.py"
    exercise.write_text(source.replace("largest=8", "largest=3"))
    spy = source.partition("def judge")[0].replace("largest=8", "largest=2")
    spy += """
import gc
start = King.start
def looking(self):
    kings = [it for it in gc.get_objects() if isinstance(it, type) and it.__name__ == "King"]
    assert kings == [King]
    King.start = start
    return start(self)
King.start = looking
"""
    files = {"spy.py": spy, "high.py": source.replace("return max(abs", "return 3 * max(abs")}
    found = marks(tmp_path, exercise, files, "--max-time", "60")
    assert [line["verdict"] for line in found.values()] == ["right", "wrong"], found


def test_a_search_is_marked_too(tmp_path):
    source = (EXERCISES / "7_bfs.py").read_text()
    files = {
        "right.py": source,
        "stack.py": source.replace("popleft", "pop"),
        "spins.py": source.replace(
            "    while frontier:", "    while True: pass\n    while frontier:"
        ),
        "other.py": source.replace("my_bfs", "bfs"),
    }
    found = marks(tmp_path, "7_bfs.py", files, "--max-time", "60")
    assert [line["verdict"] for line in found.values()] == ["right", "wrong", "stopped", "right"]
    assert "stack" in found["stack.py"]["feedback"] and "S->" in found["stack.py"]["board"]


def test_a_spreadsheet_and_a_terminal_get_only_text(tmp_path):
    files = {"=1+1.py": "raise ValueError('\\x1b[2J\",=2')", "-é.py": ""}
    ran = mark(tmp_path, EXERCISES / "5_mud.py", files, "--csv", "marks.csv")
    with open(tmp_path / "marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["file"] for row in rows] == ["'=1+1.py", "'-é.py"]
    assert '",=2' in rows[0]["feedback"] and "\x1b" not in ran.stdout + rows[0]["feedback"]


def test_a_forgotten_output_name_overwrites_no_submission(tmp_path):
    (tmp_path / "a.py").write_text(MUD)
    ran = mark(tmp_path, EXERCISES / "5_mud.py", {"b.py": MUD}, "--csv", "a.py")
    assert (ran.returncode, (tmp_path / "a.py").read_text()) == (2, MUD)


def test_gradescope_gets_the_score_in_its_points(tmp_path):
    flags = ["--gradescope", "results.json", "--points", "20", "--max-time", "60"]
    mark(tmp_path, EXERCISES / "5_mud.py", {"a.py": MUD}, *flags)
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == results["tests"][0]["max_score"] == 20
    assert results["tests"][0]["status"] == "passed"


@pytest.mark.parametrize(
    ("exercise", "cause"),
    [
        (MUD.replace(ON_ENTERING, "1 / 0"), "ZeroDivisionError"),
        (MUD.replace("BOARDS", "boards"), "BOARDS"),
        (MUD + "MARKS = {'wastefull': 1}", "wastefull"),
        (MUD + "MARKS = {'wrong': 50}", "from 0 to 1"),
        (MUD.replace('once="SG"', 'once="S"'), "none of its"),
        ((EXERCISES / "7_bfs.py").read_text().replace("popleft", "pop"), "stack"),
    ],
    ids=range(6),
)
def test_the_teachers_own_mistake_marks_nobody(tmp_path, exercise, cause):
    (tmp_path / "exercise.py").write_text(exercise)
    ran = mark(tmp_path, "exercise.py", {"a.py": MUD}, "--csv", "marks.csv")
    assert (ran.returncode, ran.stdout) == (2, "") and cause in ran.stderr, ran.stderr
    assert not (tmp_path / "marks.csv").exists()
