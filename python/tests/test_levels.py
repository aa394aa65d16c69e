"""Reviewing, generating and playing the levels of a puzzle whose rules are Python's."""

import json
import subprocess
import sys
import warnings

import pytest

import statewise as sw

RULES = """
import statewise as sw


class Walker(sw.Problem):
    def __init__(self, text):
        self.rows = text.split()
        cells = {(r, c): it for r, row in enumerate(self.rows) for c, it in enumerate(row)}
        self.open = {at for at, it in cells.items() if it != "#"}
        [self.first], [self.last] = ([at for at in cells if cells[at] == it] for it in "SG")

    def start(self):
        return self.first

    def successors(self, at):
        for way in ("north", "east", "south", "west"):
            if sw.step(at, way) in self.open:
                yield way, sw.step(at, way)

    def is_goal(self, at):
        return at == self.last
"""
names = {}
exec(RULES, names)
Walker = names["Walker"]
YARD = "S...\n....\n....\n...G"


def test_a_review_agrees_with_the_bundled_maze():
    for board in sw.random_boards("...#", once="SG", largest=4)[::4]:
        [own], [bundled] = sw.review(Walker, board), sw.review("maze", board)
        for name in ("cost", "solutions", "states", "dead_ends", "useless"):
            assert getattr(own, name) == getattr(bundled, name), board


def test_generated_levels_need_no_picture_and_no_reader_of_ours():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        levels = sw.generate(Walker, YARD, count=2, cost=(5, 8), max_tried=800, no_useless=True)
    assert [sw.solve(Walker(level.text)).plan.cost for level in levels] == [5, 8]
    assert [review.useless for review in sw.review(Walker, levels.text)] == [[], []]
    assert "<iframe" in sw.play(Walker, levels.text)._repr_html_()
    assert levels._repr_html_().count("<svg") == 2


def test_tidying_keeps_only_the_walls_that_matter():
    assert sw.review(Walker, "S#G\n...\n#.#", tidy=True).tidied == "S#G\n...\n..."


class Collector(Walker):
    """Picks up each `k` and `1`. Its symbol hides whatever it stands on."""

    def start(self):
        return self.first, frozenset(at for at in self.open if self.rows[at[0]][at[1]] in "k1")

    def successors(self, state):
        for way, at in super().successors(state[0]):
            yield way, (at, state[1] - {at})

    def is_goal(self, state):
        return state == (self.last, frozenset())

    def picture(self, state):
        def symbol(at, it):
            return "@" if at == state[0] else "." if it in "k1" and at not in state[1] else it

        rows = enumerate(self.rows)
        return [[symbol((r, c), it) for c, it in enumerate(row)] for r, row in rows]


@pytest.mark.parametrize(
    ("board", "events", "solutions"),
    [("S..\n.k.\n..G", 1, 1), ("S..\n.1.\n..G", 1, 1), ("SkkG", 2, 1), ("Soo\nXXG", 0, 3)],
)
def test_a_pickup_is_an_event_and_walking_over_a_thing_is_not(board, events, solutions):
    [review] = sw.review(Collector, board)
    assert (review.events, review.solutions) == (events, solutions)


@pytest.mark.parametrize("puzzle", [Walker, "maze"])
def test_any_function_is_a_score_and_its_error_is_raised(puzzle):
    [level] = sw.generate(puzzle, YARD, by=lambda it: it.actions.count("west"), max_tried=600)
    assert level.actions.count("west") >= 3
    with pytest.raises(ZeroDivisionError):
        sw.generate(puzzle, YARD, by=lambda it: 1 / 0, max_tried=600)


def test_rules_that_fail_on_an_odd_level_only_lose_that_level():
    class Fussy(Walker):
        def successors(self, at):
            assert "##" not in "".join(self.rows)
            return super().successors(at)

    levels = sw.generate(Fussy, YARD, max_tried=300)
    assert "##" not in levels[0].text
    assert any("rules failed" in note for note in levels.notes)


def test_ctrl_c_keeps_the_best_levels():
    made = []

    def read(text):
        made.append(text)
        if len(made) == 200:
            raise KeyboardInterrupt
        return Walker(text)

    assert sw.generate(read, YARD, max_time=600)[0].cost >= 6
    assert len(made) < 300


def test_the_command_line_has_them_for_a_python_file(tmp_path):
    (tmp_path / "walker.py").write_text(RULES)
    (tmp_path / "yard.txt").write_text(YARD)

    def run(*words):
        command = [sys.executable, "-m", "statewise", words[0], "walker.py", *words[1:], "--json"]
        out = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
        return [json.loads(line)["cost"] for line in out.splitlines()]

    made = run("generate", "yard.txt", "--count", "2", "--max-tried", "400", "-o", "new.txt")
    assert len(made) == 2
    assert run("solve", "new.txt") == run("review", "new.txt") == made


def test_levels_are_edited_in_place_and_saved_in_their_own_format(tmp_path):
    text = "\ufeffTwo yards\r\n\r\nS.G\r\n..#\r\n\r\nS.G\r\n#.."
    assert sw.review("maze", text, tidy=True).tidied == text.replace("#", ".")

    levels = sw.generate("maze", text, max_tried=100)
    levels.save(tmp_path / "new.txt")
    assert (tmp_path / "new.txt").read_bytes().startswith("\ufeffTwo yards\r\n\r\n".encode())
    with pytest.raises(sw.InputError, match="format"):
        levels.save(tmp_path / "new.json")
    assert not (tmp_path / "new.json").exists()


def test_saved_solutions_are_verified_for_rules_in_python():
    def hall(text):
        width = len(text.strip())
        return sw.problem(
            0, lambda at: [("step", at + 1), ("leap", at + 2)], lambda at: at == width
        )

    halls = "".join(f"=== Level {n} ===\n{'.' * width}\n" for n, width in enumerate([2, 3, 7], 1))
    found = sw.verify(hall, halls, "step step\nleap, step", max_expanded=50)
    assert [it.verdict for it in found] == ["beaten", "holds", "missing"]
    assert (found[0].saved_cost, found[0].actions) == (2, ["leap"])
    assert sw.verify(hall, halls, found.updated).passed
