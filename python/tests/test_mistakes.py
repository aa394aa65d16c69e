"""Exceptions in the rules, and the mistakes that are Python's own."""

import traceback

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
