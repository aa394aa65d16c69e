"""The examples beside their Rust twins, the notebook, and the command line."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
from two_cell_robot import Robot
from vacuum import Vacuum

import statewise as sw

EXAMPLES = Path(__file__).parents[1] / "examples"
COOKBOOK = Path(__file__).parents[2] / "docs/cookbook.md"
DATA = Path(__file__).parents[3] / "shared/data"
ANSWERS = {
    "vacuum": lambda text: sw.simulate(Vacuum(text)).answer,
    "two-cell-robot": lambda text: sw.solve(Robot(text)).answer,
}


def statewise(line, text=""):
    ran = subprocess.run(
        [sys.executable, "-m", "statewise", *line.split()],
        input=text,
        capture_output=True,
        text=True,
        check=False,
    )
    return ran.returncode, ran.stdout, ran.stderr


@pytest.mark.parametrize("name", ANSWERS)
def test_an_example_is_short_and_gives_the_published_answers(name):
    assert len((EXAMPLES / f"{name.replace('-', '_')}.py").read_text().splitlines()) <= 35
    if not DATA.exists():
        pytest.skip("../shared/data is absent")
    rows = [line.split("\t") for line in (DATA / name / "answers.tsv").read_text().splitlines()[1:]]
    assert rows and [
        ANSWERS[name]((DATA / name / f"{row[0]}.txt").read_text()) or "-1" for row in rows
    ] == [row[1] for row in rows]


@pytest.mark.parametrize("name", ANSWERS)
def test_an_example_agrees_with_rust_on_random_boards(name):
    for seed in range(150):
        dice = random.Random(seed)
        height, width = dice.randint(2, 7), dice.randint(2, 7)
        rows = [
            "".join("0" if row == 0 and col < 2 else dice.choice("00001") for col in range(width))
            for row in range(height)
        ]
        text = "\n".join(
            ([f"{height} {width}", f"0 0 {seed % 4}"] if name == "vacuum" else []) + rows
        )
        assert ANSWERS[name](text) == sw.solve(sw.read(name, text)).answer, text


def test_the_cookbook_has_python_that_runs_beside_all_its_rust():
    page = COOKBOOK.read_text(encoding="utf-8")
    recipes = [section for section in page.split("\n## ") if "```rust" in section]
    assert recipes and all("```python" in recipe for recipe in recipes)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})


def test_the_notebook_runs_and_every_result_shows_itself():
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", 4)
    nbclient.execute(notebook, cwd=EXAMPLES)
    shown = [
        cell.outputs[-1].data["text/html"] for cell in notebook.cells if cell.cell_type == "code"
    ]
    assert [html.split()[0].split(">")[0] for html in shown] == [
        "<div",
        "<pre",
        "<table",
        "<div",
        "<iframe",
        "<iframe",
    ]


def test_a_script_works_under_every_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ice.py").write_text((EXAMPLES / "ice.py").read_text())
    Path("pond.txt").write_bytes(b"\xef\xbb\xbfS.#\r\n...\r\n.G#\r\n")
    commands = [
        ("solve ice.py pond.txt --cross-check --trace --svg a.svg", 0, "pathfinding agrees"),
        ("solve ice.py --example --all", 0, "cheapest:"),
        ("simulate ice.py pond.txt --policy random", 0, "answer:"),
        ("compare ice.py pond.txt", 0, "branch-and-bound"),
        ("check ice.py pond.txt", 0, "No fault in the whole space"),
        ("explore ice.py pond.txt --dot a.dot", 0, "states:"),
        ("view ice.py pond.txt -o a.html", 0, "Wrote a.html"),
        ("play ice.py pond.txt", 3, "1. east"),
        ("solve maze --example --quiet", 0, "23"),
        ("list", 0, "rush-hour"),
    ]
    for line, code, words in commands:
        ran = statewise(line)
        assert ran[0] == code and words in ran[1], (line, ran)
    solved = json.loads(statewise("solve ice.py pond.txt --json")[1])
    assert (solved["problem"], solved["actions"]) == ("ice.py", ["east", "south"])
    assert statewise("solve ice.py", "S.\n?G")[::2] == (
        2,
        "error: standard input, line 2: unknown symbol `?`; a cell is one of: # . G S\n",
    )


def test_a_faulty_script_exits_4_with_its_line_and_its_state(tmp_path):
    script = tmp_path / "count.py"
    script.write_text(
        "start = 0\ndef successors(n):\n    yield 'on', n + 6 // (3 - n) * 0 + 1\n"
        "def is_goal(n):\n    return n == 9\n"
    )
    code, out, _ = statewise(f"solve {script}")
    assert code == 4 and all(
        words in out for words in ("ZeroDivisionError", "count.py, line 3", "on ×3")
    )
    script.write_text("def successors(:")
    assert statewise(f"solve {script}")[0] == 4 and statewise(f"solve {tmp_path}/absent.py")[0] == 2
