"""`canonical`, `resources` and `at_most`, and the advice that suggests them."""

import re
from dataclasses import dataclass

import pytest

import statewise as sw


class Counters(sw.Problem):
    """Four counters that are alike must all reach 6. A brute-force BFS meets 7**4 states."""

    def start(self):
        return "on", (0, 0, 0, 0)

    def successors(self, state):
        mode, counts = state
        for at, count in enumerate(counts):
            if count < 6:
                yield at, (mode, (*counts[:at], count + 1, *counts[at + 1 :]))

    def is_goal(self, state):
        return min(state[1]) == 6


@dataclass(frozen=True)
class Walker:
    at: tuple[int, int]
    number: int


class Field(sw.Problem):
    """A walk across a field of 30 by 30, whose shortest plan has 58 steps."""

    def __init__(self, first, change):
        self.first, self.change = first, change

    def start(self):
        return Walker((0, 0), self.first)

    def successors(self, state):
        row, col = state.at
        for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            number = state.number + self.change(*to)
            if min(to) >= 0 and max(to) < 30 and number >= 0:
                yield to, Walker(to, number)

    def is_goal(self, state):
        return state.at == (29, 29)


def rocks(row, col):
    return -1 if (row + 2 * col) % 7 == 0 else 0


def following_its_advice(problem):
    (advice,) = [it for it in sw.solve(problem, max_expanded=1500).advice if "`def " in it]
    names = {}
    exec(re.search("`(def .*?)`", advice)[1], names)
    del names["__builtins__"]
    problem.__class__ = type("Advised", (type(problem),), names)
    return advice


@pytest.mark.parametrize(
    ("problem", "seen", "cost"),
    [
        (Counters(), "the order of the items in `state[1]` never seems to matter", 24),
        (Field(0, lambda *_: 1), "`state.number` only counts steps", 58),
        (Field(12, rocks), "more of `state.number` never seems to be worse", 58),
    ],
)
def test_the_lines_that_are_suggested_let_the_search_finish(problem, seen, cost):
    assert seen in following_its_advice(problem)
    found = sw.solve(problem, max_expanded=1500)
    assert (found.plan.cost, found.optimal) == (cost, True)
    assert found.plan.states[0] == problem.start()
    assert sw.check(problem, max_states=500).passed


def test_neither_a_place_nor_the_puzzle_itself_is_suggested_away():
    def flips(pile):
        return [(n, pile[:n][::-1] + pile[n:]) for n in range(2, 10)]

    def steps(at):
        row, col = at
        ways = [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
        return [(to, to) for to in ways if min(to) >= 0 and to != (1, 3)]

    for start, moves in [((3, 1, 4, 9, 5, 2, 6, 8, 7), flips), ((0, 0), steps)]:
        advice = sw.solve(sw.problem(start, moves, lambda _: False), max_expanded=500).advice
        claims = [it for it in advice if it.startswith("claiming")]
        assert len(claims) == 1
        assert "is_reversible = True" in claims[0]


def test_check_shows_the_states_that_disprove_a_claim():
    def only_the_sum(state):
        return sum(state[1])

    unlike = Counters()
    false = sw.problem(
        unlike.start(), unlike.successors, lambda state: state[1][0] == 2, canonical=only_the_sum
    )
    assert "has the same canonical form, but has none below cost" in repr(sw.check(false))


def test_a_bound_spares_the_longest_plan_most_of_the_space():
    """Each of 40 items is taken or left, and the state remembers which."""

    def choices(taken):
        return [(it, (*taken, it), it * (len(taken) + 1)) for it in (0, 1)]

    def rest(taken):
        return sum(range(len(taken) + 1, 41))

    parts = ((), choices, lambda taken: len(taken) == 40)
    stopped = sw.solve(sw.problem(*parts), longest=True, max_expanded=100)
    assert "at_most" in stopped.advice[0]
    found = sw.solve(sw.problem(*parts, at_most=rest), longest=True, max_expanded=100)
    assert (found.plan.cost, found.optimal) == (820, True)


def test_a_claim_of_the_wrong_shape_is_named():
    counters = Counters()
    parts = (counters.start(), counters.successors, counters.is_goal)
    with pytest.raises(sw.ModelError, match="`resources` gave 3"):
        sw.solve(sw.problem(*parts, resources=lambda _: 3))
    assert sw.solve(sw.problem(*parts, resources={"wood": 3})).plan.cost == 24
