"""The scores of `statewise mark`, and its bundle for Gradescope."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from test_confinement import WITHOUT_LANDLOCK
from test_marking_a_class import EXERCISES, mark, marks

from statewise.classwork.scores import Outcome, checked_marks, score

BFS = (EXERCISES / "7_bfs.py").read_text()


@pytest.mark.parametrize(
    ("verdict", "share", "work", "handout", "expected"),
    [
        ("right", 1, 9, ("wrong", 0.2), 1),
        ("wasteful", 1, 9, ("wrong", 0.2), 0.75),
        ("wrong", 0.6, 9, ("wrong", 0.2), 0.25),
        ("wrong", 1, 9, ("wrong", 0.2), 0.5),
        ("crashed", 0.2, 9, ("wrong", 0.2), 0),
        ("stopped", 0.1, 9, ("wrong", 0.2), 0),
        ("wasteful", 1, 10, ("wasteful", 1), 0),
        ("wasteful", 1, 9, ("wasteful", 1), 0.75),
        ("wrong", 0.9, 1, ("wasteful", 1), 0),
    ],
)
def test_only_what_betters_the_handout_counts(verdict, share, work, handout, expected):
    untouched = Outcome(handout[0], "", share=handout[1], work=10)
    outcome = Outcome(verdict, "", share=share, work=work)
    assert score(outcome, untouched, checked_marks({})) == pytest.approx(expected)


@pytest.mark.parametrize("exercise", ["5_mud.py", "6_heuristic.py", "7_bfs.py"])
def test_the_untouched_handout_gets_nothing(tmp_path, exercise):
    assert mark(tmp_path, EXERCISES / exercise, {}, "--handout", "out.py").returncode == 0
    files = {"a.py": (tmp_path / "out.py").read_text()}
    assert marks(tmp_path, exercise, files, "--max-time=60")["a.py"]["score"] == 0


def test_an_exercise_says_what_a_graph_with_no_plan_is_worth(tmp_path):
    exercise = tmp_path / "exercise.py"
    exercise.write_text(BFS + "MARKS = {'fails_only_without_a_plan': 0.9, 'wrong': 0}\n")
    endless = BFS.replace("while frontier:", "while True:")
    files = {"a.py": endless, "b.py": BFS.replace("popleft", "pop")}
    found = marks(tmp_path, exercise, files, "--max-time=60")
    assert [line["score"] for line in found.values()] == [0.9, 0]


def test_a_terminal_need_not_know_a_files_letters(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    ran = mark(tmp_path, EXERCISES / "7_bfs.py", {"é.py": ""}, "--csv", "marks.csv")
    assert "\\xe9.py" in ran.stdout and "é.py" in (tmp_path / "marks.csv").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="the bundle is for Linux")
def test_the_bundle_runs_in_gradescopes_folders():
    with tempfile.TemporaryDirectory() as folder:
        (root := Path(folder)).chmod(0o755)
        ran = mark(root, EXERCISES / "7_bfs.py", {}, "--autograder", "a.zip", "--points", "7")
        assert ran.returncode == 0, ran.stderr
        zipfile.ZipFile(root / "a.zip").extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        for name in ("submission", "results"):
            (root / name).mkdir()

        def run(script):
            path = f"{Path(sys.executable).resolve().parent}:{os.defpath}"
            subprocess.run(["bash", root / script], cwd=root, env={"PATH": path}, check=True)

        def graded(**files):
            for name, code in files.items():
                (root / f"submission/{name}.py").write_text(code)
            run("run_autograder")
            results = json.loads((root / "results/results.json").read_text())
            return results["score"], results["tests"][0]["status"], results["tests"][0]["output"]

        run("source/setup.sh")
        assert graded()[:2] == (0, "failed")
        assert graded(search="import util\n" + BFS, util="")[:2] == (7, "passed")
        points, status, _ = graded(search="import util\n" + BFS.replace("popleft", "pop"))
        assert 0 < points == round(points, 2) <= 3.5 and status == "failed"
        reads = f"import util\nopen({str(root / 'source/course/7_bfs.py')!r})"
        assert "PermissionError" in graded(search=reads)[2]
        if os.geteuid() == 0:  # As on Gradescope.
            (root / "packages/sitecustomize.py").write_text(WITHOUT_LANDLOCK)
            assert "PermissionError" in graded(search=reads)[2]
            assert graded(search="import util\n" + BFS)[:2] == (7, "passed")
