"""A wrong model fails, and a right one passes however it is written."""

import functools
import json
import random
import runpy
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

import statewise as sw
from statewise.board_edits import BoardEditor
from statewise.marking import Marker
from statewise.observing import Observation, observe_model, observe_reference
from statewise.telling import telling_boards

MUTANTS = runpy.run_path(str(Path(__file__).parents[1] / "mutants_models.py"))
BOARDS = sw.random_boards("...#KD", once="SG", largest=3)


class Doors(sw.Problem):
    """A key opens any one door, which then stays open."""

    def __init__(self, text):
        self.grid = sw.Grid(text, ".#SGKD")

    def start(self):
        return self.grid.find("S"), frozenset(), 0

    def is_goal(self, state):
        return self.grid[state[0]] == "G"

    def successors(self, state):
        at, used, keys = state
        for way, to in self.grid.neighbours(at, avoiding="#"):
            if self.grid[to] not in "KD" or to in used:
                yield way, (to, used, keys)
            elif self.grid[to] == "K":
                yield way, (to, *self.take(to, used, keys))
            elif keys:
                yield way, (to, *self.unlock(to, used, keys))

    def take(self, key, used, keys):
        return used | {key}, keys + 1

    def unlock(self, door, used, keys):
        return used | {door}, keys - 1


class DoorClosesAgain(Doors):
    def unlock(self, door, used, keys):
        return used, keys - 1


class KeyIsKept(Doors):
    def unlock(self, door, used, keys):
        return used | {door}, keys


class DoorTakesEveryKey(Doors):
    def unlock(self, door, used, keys):
        return used | {door}, 0


class CarriesOnlyTwoKeys(Doors):
    def take(self, key, used, keys):
        return (used | {key}, keys + 1) if keys < 2 else (used, keys)


class NoDoorOnTheWayBack(Doors):
    def successors(self, state):
        moves = super().successors(state)
        return [it for it in moves if self.grid[it[1][0]] != "D" or it[1][0] not in state[1]]


reference = functools.cache(functools.partial(observe_reference, Doors, None))


def mark(model, reference=reference, boards=BOARDS):
    return Marker(functools.partial(observe_model, model, None), reference, boards).mark()


@functools.cache
def as_in_a_link():
    held = {board: reference(board) for board in telling_boards(reference, BOARDS)}
    return {board: Observation(*it) for board, it in json.loads(json.dumps(held)).items()}


WRONG = [DoorClosesAgain, KeyIsKept, DoorTakesEveryKey, CarriesOnlyTwoKeys, NoDoorOnTheWayBack]


@pytest.mark.parametrize("model", WRONG)
def test_a_wrong_rule_is_shown_on_a_board_where_the_answer_differs(model):
    marking = mark(model)
    assert marking.verdict == "wrong" and marking.score < 1
    assert sw.solve(model(marking.board)).answer != sw.solve(Doors(marking.board)).answer


@pytest.mark.parametrize("model", [Doors, *WRONG])
def test_the_telling_boards_are_enough_without_the_reference(model):
    held = as_in_a_link()
    assert len(held) <= 150
    assert mark(model, held.get, held).verdict == ("right" if model is Doors else "wrong")


@dataclass(frozen=True)
class Packed:
    parts: tuple


class PrintsAlike(Packed):
    def __repr__(self):
        return "a state"


def as_a_set(state):
    return frozenset([("at", state[0]), ("keys", state[2]), *(("used", it) for it in state[1])])


def as_text(state):
    return f"{state[0]} {sorted(state[1])} {state[2]}"


@pytest.mark.parametrize("pack", [as_a_set, as_text, Packed, PrintsAlike])
def test_a_right_model_may_keep_its_state_and_name_its_moves_in_any_way(pack):
    def model(text):
        doors, unpacked = Doors(text), {}

        def packed(state):
            unpacked[pack(state)] = state
            return pack(state)

        def successors(state):
            return [("go", packed(to)) for _, to in doors.successors(unpacked[state])][::-1]

        return sw.problem(packed(doors.start()), successors, lambda it: doors.is_goal(unpacked[it]))

    assert mark(model).verdict == "right"


def test_a_right_model_may_have_another_graph():
    class OpensNoDoorWithNothingBehindIt(Doors):
        def successors(self, state):
            for way, after in super().successors(state):
                ways_on = list(self.grid.neighbours(after[0], avoiding="#"))
                if self.grid[after[0]] != "D" or len(ways_on) > 1:
                    yield way, after

    assert mark(OpensNoDoorWithNothingBehindIt).verdict == "right"


def test_the_reference_need_not_cope_with_a_board_that_the_teacher_did_not_give():
    def fussy(text):
        assert text in BOARDS
        return Doors(text)

    assert sw.mark(Doors, fussy, BOARDS).verdict == "right"
    with pytest.raises(AssertionError):
        sw.mark(Doors, fussy, ["S.G"])


def test_an_edit_keeps_what_all_the_boards_have_in_common():
    examples = ["#####\n#@$.#\n#####", "######\n#@$.-#\n#$.--#\n######"]
    editor = BoardEditor(examples, random.Random(0))
    boards = {editor.edited(example) for example in examples * 100}
    assert len(boards) > 10
    for board in boards:
        count, rows = Counter(board), board.split()
        assert count["@"] == 1 and count["$"] == count["."] > 0
        assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}


@pytest.mark.parametrize("number", MUTANTS["SYMBOLS"])
def test_a_mutant_passes_only_if_the_oracle_finds_it_right(number):
    for change, verdict, is_wrong in MUTANTS["Exercise"].numbered(number).results(sample=3):
        assert (verdict in ("right", "wasteful")) != is_wrong, change
