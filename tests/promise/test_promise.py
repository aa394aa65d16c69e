"""A program that follows the release's user docs keeps working. Run this with `.ci/promise`."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
import rust_program
from console_output import first_missing_line
from release import TODAY, blocks, examples
from upgrades import UPGRADES

CONSOLE = blocks("console")
PYTHON = blocks("python")
PYTHON_FILES = examples("python/examples/*.*")

# From the release's table of exit codes. Every other block's commands exit with 0.
EXIT_CODES = {
    "docs/lessons/2-simulating-and-searching.md:18": 3,
    "docs/lessons/5-heuristics.md:26": 4,
    "docs/lessons/5-heuristics.md:36": 4,
}

# For each example: a command, its standard input, and the lines that it must print.
SOLVE = "solve --example --quiet"
ANSWERS = {
    "examples/break_one_wall.rs": (SOLVE, "", "8"),
    "examples/forklift.rs": (SOLVE, "", "20"),
    "examples/fringe.rs": (f"{SOLVE} --strategy fringe", "", "23"),
    "examples/hill_climbing.rs": (
        "",
        "",
        "at 0, with an estimate of 22\nat 21, with an estimate of 1",
    ),
    "examples/ice.rs": (SOLVE, "", "4"),
    "examples/keys_and_doors.rs": (SOLVE, "", "13"),
    "examples/ordered_robot.rs": (SOLVE, "", "3"),
    "examples/ridge.rs": (f"{SOLVE} --exit-zero", "", "IMPOSSIBLE\n2"),
    "examples/snake.rs": (SOLVE, "", "6"),
    "examples/water_jugs.rs": (SOLVE, "", "6"),
    "python/examples/ice.py": ("solve ice.py --example --quiet", "", "4"),
    "python/examples/two_cell_robot.py": (
        "solve two_cell_robot.py --quiet",
        "00011\n00010\n01011\n11001\n00000",
        "7",
    ),
    "python/examples/vacuum.py": ("simulate vacuum.py --quiet", "2 3\n0 1 0\n0 0 0\n1 0 1", "4"),
}


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    library, statewise = rust_program.debug_build()
    return statewise, rust_program.compile_program(library, tmp_path_factory.mktemp("rust"))


@pytest.fixture
def folder(tmp_path):
    """A folder that holds the Python examples."""
    for place, code in PYTHON_FILES.items():
        (tmp_path / Path(place).name).write_text(code, encoding="utf-8")
    return tmp_path


def run(command, folder, text="", place="", code=0):
    ran = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PLACE": place},
        input=text,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert ran.returncode == code, ran.stdout + ran.stderr
    return ran.stdout + ran.stderr


@pytest.mark.parametrize("place", rust_program.BLOCKS)
def test_a_rust_block_runs(place, programs, folder):
    run([programs[1]], folder, place=place)


@pytest.mark.parametrize("page", sorted({place.split(":")[0] for place in PYTHON}))
def test_the_python_blocks_of_a_page_run(page, folder):
    code = "\n".join(code for place, code in PYTHON.items() if place.startswith(f"{page}:"))
    run([sys.executable, "-c", code], folder)


@pytest.mark.parametrize("place", CONSOLE)
def test_a_console_block_prints_its_answers(place, programs, folder):
    statewise, examples_program = programs
    for entry in f"\n{CONSOLE[place]}".split("\n$ ")[1:]:
        line, _, shown = entry.partition("\n")
        text, example, arguments = re.fullmatch(
            r"(?:printf '(.*)' \| )?(?:statewise|cargo run --release --|"
            r"cargo run --example (\w+) --) (.*)",
            # In the tutorial, the reader's own crate is what examples/ice.rs holds.
            line.replace("cargo run -- ", "cargo run --example ice -- "),
        ).groups("")
        printed = run(
            [examples_program if example else statewise, *shlex.split(arguments)],
            folder,
            text.replace("\\n", "\n"),
            place=f"examples/{example}.rs",
            code=EXIT_CODES.get(place, 0),
        )
        assert first_missing_line(shown, printed) is None, f"`{line}` prints:\n{printed}"


@pytest.mark.parametrize("place", rust_program.EXAMPLES)
def test_a_rust_example_gives_its_answer(place, programs, folder):
    arguments, text, answer = ANSWERS[place]
    printed = run([programs[1], *arguments.split()], folder, text, place)
    assert first_missing_line(answer, printed) is None, printed


@pytest.mark.parametrize("place", [place for place in PYTHON_FILES if place.endswith(".py")])
def test_a_python_example_gives_its_answer(place, folder):
    arguments, text, answer = ANSWERS[place]
    printed = run([sys.executable, "-m", "statewise", *arguments.split()], folder, text)
    assert first_missing_line(answer, printed) is None, printed


def test_the_notebook_runs(folder):
    nbclient.execute(nbformat.read(folder / "tour.ipynb", 4), cwd=folder)


def test_each_upgrade_is_in_the_changelog_and_names_real_places():
    changelog = " ".join((TODAY / "CHANGELOG.md").read_text(encoding="utf-8").split())
    places = {*CONSOLE, *PYTHON, *PYTHON_FILES, *rust_program.BLOCKS, *rust_program.EXAMPLES}
    for upgrade in UPGRADES:
        assert upgrade.entry and upgrade.entry in changelog
        assert set(upgrade.places) <= places


@pytest.mark.parametrize(
    ("printed", "holds"),
    [
        ("bfs solved 7 yes 1,200 9 3.10 ms\nnew: line\nanswer: 7\nsearch: 5 expanded, 1 s", True),
        ("bfs solved 8 yes 4 8 0.21 ms\nanswer: 7\nsearch: 4 expanded, 0.22 ms", False),
        ("bfs solved 7 yes 4 8 0.21 ms\nanswer: 77\nsearch: 4 expanded, 0.22 ms", False),
        ("answer: 7\nbfs solved 7 yes 4 8 0.21 ms\nsearch: 4 expanded, 0.22 ms", False),
    ],
)
def test_only_work_times_and_new_lines_may_differ(printed, holds):
    shown = "bfs  solved  7  yes  4  8  0.21 ms\n…\nanswer:  7\nsearch:  4 expanded, 0.22 ms"
    assert (first_missing_line(shown, printed) is None) == holds
