"""`novelty` and `portfolio` take a Python state apart, whatever its shape."""

from dataclasses import dataclass

import pytest

import statewise as sw


@dataclass(frozen=True)
class Dials:
    values: tuple


SHAPES = {
    "tuple": (tuple, list),
    "text": (lambda dials: "".join(map(str, dials)), lambda text: list(map(int, text))),
    "bytes": (bytes, list),
    "number": (
        lambda dials: int.from_bytes(bytes(dials), "big"),
        lambda number: list(number.to_bytes(6, "big")),
    ),
    "frozenset": (lambda dials: frozenset(enumerate(dials)), lambda s: [v for _, v in sorted(s)]),
    "dataclass": (lambda dials: Dials(tuple(dials)), lambda state: list(state.values)),
}


class Lock(sw.Problem):
    """Six dials of ten places. The last must be turned nine times, so BFS meets thousands."""

    def __init__(self, shape):
        self.pack, self.unpack = SHAPES[shape]

    def start(self):
        return self.pack([0] * 6)

    def successors(self, state):
        for dial in range(6):
            dials = self.unpack(state)
            dials[dial] = (dials[dial] + 1) % 10
            yield dial, self.pack(dials)

    def is_goal(self, state):
        return self.unpack(state)[5] == 9


@pytest.mark.parametrize("shape", SHAPES)
def test_facts_need_no_code(shape):
    assert sw.solve(Lock(shape), "bfs", max_expanded=1000).outcome == "stopped"
    assert sw.solve(Lock(shape), "novelty", max_expanded=1000).plan.actions.count(5) % 10 == 9


def test_a_problem_gives_its_own_facts():
    class Whole(Lock):
        def facts(self, state):
            return [state]

    assert sw.solve(Whole("tuple"), "novelty", max_expanded=1000).outcome == "stopped"


def test_progress_and_long_moves_guide_the_search():
    class Guided(Lock):
        def progress(self, state):
            return 0, 9 - state[5]

        def long_moves(self, state):
            yield "three turns", (*state[:5], (state[5] + 3) % 10), 3

    found = sw.solve(Guided("tuple"), "novelty")
    assert found.plan.actions == [5] * 9
    assert found.stats.expanded < sw.solve(Lock("tuple"), "novelty").stats.expanded


def test_data_with_the_name_of_a_guide_is_left_alone():
    lock = Lock("tuple")
    lock.facts, lock.progress = ["six dials"], 0
    assert sw.solve(lock, "portfolio").plan.actions == [5] * 9


def far_lock():
    """Each of twelve dials must be turned four times, so the cheapest plan has 48 moves."""

    def turns(dials):
        return [(at, (*dials[:at], (dials[at] + 1) % 5, *dials[at + 1 :])) for at in range(12)]

    goal = (4,) * 12
    return sw.problem((0,) * 12, turns, goal.__eq__, goal_states=[goal], has_uniform_cost=True)


def test_limits_leave_the_default_a_plan_and_a_bound():
    found = sw.solve(far_lock(), max_time=3)
    assert (found.outcome, found.plan) == ("stopped", None)
    assert all(found.best_so_far.actions.count(dial) % 5 == 4 for dial in range(12))
    assert 0 < found.at_least <= 48 <= found.best_so_far.cost
    assert f"between {found.at_least} and {found.best_so_far.cost}" in found.sentence


def test_limits_leave_a_named_strategy_alone():
    assert sw.solve(far_lock(), "bfs", max_time=0.5).best_so_far is None
