"""Exceptions in the rules, and the mistakes that are Python's own."""

import itertools
import subprocess
import sys
import traceback
from dataclasses import dataclass, field

import numpy as np
import pytest

import statewise as sw


class Corridor(sw.Problem):
    """Sound, until a test overrides a part of it."""

    def start(self):
        return (0, 2)

    def successors(self, at):
        return [
            (way, sw.step(at, way)) for way in ("east", "west") if 0 <= sw.step(at, way)[1] < 10
        ]

    def is_goal(self, at):
        return at[1] == 9


class ListState(Corridor):
    def successors(self, at):
        yield "east", [at[0], at[1] + 1]


class Place:
    def __init__(self, col):
        self.col = col


class NoEquality(sw.Problem):
    def start(self):
        return Place(0)

    def successors(self, place):
        yield "on", Place((place.col + 1) % 5)

    def is_goal(self, place):
        return place.col == 9


class Counter(Place):
    def __eq__(self, other):
        return self.col == other.col

    def __hash__(self):
        return hash(self.col)


class ChangedInPlace(NoEquality):
    def start(self):
        return Counter(0)

    def successors(self, place):
        place.col += 1
        yield "on", place


class VisitedOnSelf(Corridor):
    def __init__(self):
        self.visited = set()

    def successors(self, at):
        moves = [move for move in super().successors(at) if move[1] not in self.visited]
        self.visited.update(to for _, to in moves)
        return moves


class FlagOnSelf(Corridor):
    def __init__(self):
        self.has_key = False

    def successors(self, at):
        self.has_key |= at[1] == 0
        return [move for move in super().successors(at) if move[1][1] != 7 or self.has_key]

    def heuristic(self, at):
        return 9 - at[1]


class NoReturnFromGoal(Corridor):
    def is_goal(self, at):
        _ = at[1] == 9


class NoReturnFromSuccessors(Corridor):
    def successors(self, at):
        _ = super().successors(at)


class NoReturnFromHeuristic(Corridor):
    def heuristic(self, at):
        if at[1] < 5:
            return 1
        return None


class TooManyParts(Corridor):
    def successors(self, at):
        yield "east", at, 1, "why"


class BareState(Corridor):
    def successors(self, at):
        yield at[0], at[1] + 1


class CostInTheMiddle(Corridor):
    def successors(self, at):
        yield "east", 1, at


MISTAKES = [
    (ListState, "UnhashableState", "use a tuple"),
    (NoEquality, "NoEquality", "frozen=True"),
    (ChangedInPlace, "StateChangedInPlace", "make a new one"),
    (VisitedOnSelf, "UnsteadySuccessors", "keep nothing on `self`"),
    (NoReturnFromGoal, "ForgottenReturn", "`is_goal` returned None"),
    (NoReturnFromSuccessors, "ForgottenReturn", "`yield` each move"),
    (NoReturnFromHeuristic, "ForgottenReturn", "in every case"),
    (TooManyParts, "WrongShape", "(action, state, cost)"),
    (BareState, "WrongShape", "(action, state, cost)"),
    (CostInTheMiddle, "WrongShape", "(action, state, cost)"),
]


@pytest.mark.parametrize(("model", "mistake", "fix"), MISTAKES)
def test_check_and_solve_name_each_mistake_and_its_fix(model, mistake, fix):
    report = sw.check(model())
    assert not report.passed and report.findings[0].mistake == mistake and fix in str(report)
    with pytest.raises(TypeError) as raised:
        sw.solve(model())
    assert fix in " ".join([str(raised.value), *getattr(raised.value, "__notes__", [])])


def test_a_flag_on_self_is_named():
    report = sw.check(FlagOnSelf())
    assert report.findings[0].mistake == "RulesRemember" and "`self.has_key`" in str(report)
    with pytest.warns(UserWarning, match="self.has_key"):
        assert sw.solve(FlagOnSelf()).outcome == "unsolvable"


def test_sound_models_raise_no_alarm():
    class NoneForNo(Corridor):
        def is_goal(self, at):
            return True if at[1] == 9 else None

    first, last = Place(0), Place(1)
    by_identity = sw.problem(first, lambda place: [("on", last)], lambda place: place is last)
    assert all(sw.check(model).findings == [] for model in (Corridor(), NoneForNo(), by_identity))


@pytest.mark.parametrize("part", ["successors", "is_goal", "heuristic"])
@pytest.mark.parametrize("command", [sw.solve, sw.check, sw.view, sw.compare])
def test_an_exception_comes_out_as_itself_with_its_state_and_moves(part, command):
    def faulty(self, at):
        if at == (0, 5):
            raise KeyError("oops")
        return getattr(Corridor, part)(self, at)

    with pytest.raises(KeyError, match="oops") as raised:
        command(type("Faulty", (Corridor,), {part: faulty})())
    assert traceback.extract_tb(raised.value.__traceback__)[-1].name == "faulty"
    if command is sw.solve:
        assert "reached by: east, east" in raised.value.__notes__[0]


def test_an_exception_in_equality_or_a_picture_comes_out_too():
    class Touchy(Counter):
        __hash__ = Counter.__hash__

        def __eq__(self, other):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        sw.solve(sw.problem(Touchy(0), lambda _: [("stay", Touchy(0))], lambda _: False))
    with pytest.raises(IndexError):
        sw.view(
            sw.problem(0, lambda n: [("on", n + 1)], lambda n: n == 3, picture=lambda n: ["@."[n]])
        )


@dataclass(frozen=True)
class Overhashed:
    at: int
    steps: int = field(compare=False, hash=True)


@pytest.mark.parametrize("wrap", [lambda cell: (cell,), lambda cell: ("player", (cell,))])
def test_check_finds_a_hash_that_reads_more_than_eq(wrap):
    cells = {wrap(Overhashed(n % 2, n % 3)): n for n in range(6)}
    states = list(cells)
    ring = sw.problem(states[0], lambda s: [("on", states[(cells[s] + 1) % 6])], lambda s: False)
    (finding,) = sw.check(ring).findings
    assert (finding.mistake, finding.moves) == ("HashDisagreesWithEq", ["on", "on"])
    assert "`__hash__` must use just what `__eq__` compares" in finding.text


def door(take_key, has_key):
    """The key lies at -2, and the door is between 3 and 4."""

    def successors(n):
        if n == -2:
            take_key()
        return [(step, n + step) for step in (-1, 1) if -2 <= n + step <= (4 if has_key() else 3)]

    return sw.problem(0, successors, lambda n: n == 4)


def key_on_the_class():
    class Door(Corridor):
        keys = set()  # noqa: RUF012

        def successors(self, at):
            self.keys.update(["key"] * (at[1] == 0))
            return [move for move in super().successors(at) if move[1][1] != 7 or self.keys]

    return Door()


def flag_on_a_class():
    class Pocket:
        has_key = False

    return door(lambda: setattr(Pocket, "has_key", True), lambda: Pocket.has_key)


def flag_in_a_closure():
    has_key = False

    def take():
        nonlocal has_key
        has_key = True

    return door(take, lambda: has_key)


def flag_in_a_global():
    def take():
        global HAS_KEY
        HAS_KEY = True

    globals()["HAS_KEY"] = False
    return door(take, lambda: HAS_KEY)


def flag_in_an_array():
    keys = np.zeros(2)
    return door(lambda: keys.fill(1), lambda: keys[0])


def flag_in_a_slot():
    pocket = type("Pocket", (), {"__slots__": ["key"]})()
    return door(lambda: setattr(pocket, "key", 1), lambda: hasattr(pocket, "key"))


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (key_on_the_class, "Door.keys"),
        (flag_on_a_class, "Pocket.has_key"),
        (flag_in_a_closure, "has_key"),
        (flag_in_a_global, "HAS_KEY"),
        (flag_in_an_array, "keys"),
        (flag_in_a_slot, "pocket.key"),
    ],
)
def test_check_finds_state_wherever_it_is_kept(make, name):
    report = sw.check(make())
    assert report.findings[0].mistake == "RulesRemember" and f"`{name}`" in str(report)


@dataclass
class Push:
    way: object


@pytest.mark.parametrize(
    "action",
    [
        object,
        lambda: lambda: None,
        lambda: np.array([0, 1]),
        lambda: ("push", np.eye(2), Place(1)),
        lambda: {"way": np.array([0, 1])},
        lambda: Push(np.array([0, 1])),
        lambda: float("nan"),
    ],
)
def test_an_action_needs_no_equality(action):
    line = sw.problem(0, lambda n: [(action(), n + 1)] if n < 3 else [], lambda n: n == 3)
    assert sw.check(line).findings == []
    assert sw.solve(line, cross_check=True).plan.cost == 3


def test_actions_that_really_differ_are_still_unsteady():
    ticks = itertools.count()
    line = sw.problem(0, lambda n: [(np.array([0, next(ticks)]), 1)], lambda n: n == 1)
    assert sw.check(line).findings[0].mistake == "UnsteadySuccessors"


class OwnPlaces(sw.Problem):
    """Its states are objects that it keeps. It makes each when it is first needed."""

    def __init__(self, made):
        self.places, self.asked = {col: Place(col) for col in range(made)}, 0

    def start(self):
        return self.places[0]

    def successors(self, place):
        self.asked += 1
        assert self.places[place.col] is place
        return [("on", self.places.setdefault(place.col + 1, Place(place.col + 1)))][
            : 5 - place.col
        ]

    def is_goal(self, place):
        return place.col == 5


@pytest.mark.parametrize("made", [1, 7])
def test_states_may_be_the_problems_own_objects(made):
    problem = OwnPlaces(made)
    report = sw.check(problem)
    assert (report.findings, report.states, report.whole) == ([], 6, True)
    assert sw.solve(problem).plan.states == [problem.places[col] for col in range(6)]


def test_a_first_look_at_the_start_neither_hangs_nor_fails():
    start = Place(0)
    endless = sw.problem(start, lambda _: itertools.repeat(("wait", start)), lambda _: True)
    failing = sw.problem(start, lambda _: [][0], lambda _: True)
    assert [sw.solve(problem, "bfs").plan.cost for problem in (endless, failing)] == [0, 0]


SCRIPT = """
class Net:
    keys = set()
    def __init__(self):
        self.a, self.b, self.c = object(), object(), object()
        self.links = {self.a: [self.b], self.b: [self.c], self.c: []}
    def start(self):
        return self.a
    def is_goal(self, node):
        return node is self.c
    def successors(self, node):
        if node is self.a:
            self.keys.add("key")
        return [("go", other, COST) for other in self.links[node]]
"""


@pytest.mark.parametrize(
    ("cost", "code"), [("1", 0), ("1 + (node is self.b and not self.keys)", 4)]
)
def test_the_command_line_checks_own_objects_and_state_on_the_class(tmp_path, cost, code):
    (tmp_path / "net.py").write_text(SCRIPT.replace("COST", cost))
    words = [sys.executable, "-m", "statewise", "check", tmp_path / "net.py"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == code and "KeyError" not in done.stdout


def test_a_second_check_finds_the_same_flag_outside_the_state():
    keys = set()

    def successors(n):
        keys.update([1] if n == -2 else [])
        return [(step, n + step) for step in (-1, 1) if -2 <= n + step <= 3 + len(keys)]

    door = sw.problem(0, successors, lambda n: n == 4)
    assert [sw.check(door).passed for _ in range(2)] == [False, False]
