"""Limits hold, and what they cut short is never taken for an answer."""

import itertools
import subprocess
import sys
import time

import pytest

import statewise as sw

ITEMS = (1, 3, 2, 1)
KNAPSACK = sw.problem(
    (0, 0),
    lambda s: [
        ("skip", (s[0] + 1, s[1]), ITEMS[s[0]]),
        ("take", (s[0] + 1, s[1] + ITEMS[s[0]]), 1),
    ],
    lambda s: s[0] == len(ITEMS),
)


def line(goal):
    return sw.problem(0, lambda n: [("on", n + 1)], lambda n: n == goal)


def growth_in_megabytes(code):
    peak = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    program = f"import statewise as sw\nbefore = {peak}\n{code}\nprint({peak} - before)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return int(done.stdout) / 1000


def test_a_goal_at_which_the_rules_fail_has_no_moves():
    assert {report.plan.cost for report in sw.compare(KNAPSACK) if report.optimal} == {4}
    assert sw.solve(KNAPSACK, cross_check=True).cross_check == "pathfinding agrees"
    assert sw.check(KNAPSACK).passed and sw.view(KNAPSACK).html
    found = (sw.explore(KNAPSACK).states, sw.distances(KNAPSACK), list(sw.reachable(KNAPSACK)))
    assert [len(states) for states in found] == [22, 22, 22]


def test_a_search_asks_only_the_states_that_it_expands():
    asked = []

    def successors(n):
        asked.append(n)
        return [("left", 2 * n), ("right", 2 * n + 1)]

    report = sw.solve(sw.problem(1, successors, lambda n: n == 700), "dijkstra")
    assert len(set(asked)) == report.stats.expanded == 699


def test_asking_for_no_plans_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        sw.solve(line(3), best=0)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(
    "successors",
    [
        "lambda s: [('on', s | {len(s)})]",
        "lambda s: (('on', frozenset([n])) for n in range(10**12))",
    ],
)
def test_the_memory_limit_sees_states_that_grow_and_moves_that_never_end(successors):
    problem = f"sw.problem(frozenset(), {successors}, lambda s: False)"
    code = f"assert 'memory' in sw.solve({problem}, max_memory=40e6).reason"
    assert growth_in_megabytes(code) < 70


def test_the_memory_limit_counts_what_states_share_once():
    shared = tuple(range(20_000))
    problem = sw.problem((0, shared), lambda s: [("on", (s[0] + 1, shared))], lambda s: s[0] == 999)
    assert sw.solve(problem, max_memory=50e6).outcome == "solved"


def test_the_time_limit_cuts_off_moves_that_never_end():
    endless = sw.problem(0, lambda n: itertools.repeat(("wait", n)), lambda n: False)
    assert sw.solve(endless, max_time=0.05).reason == "the time limit was reached"
    for command in (sw.explore, sw.distances, sw.simulate, sw.view, sw.check):
        with pytest.raises(sw.LimitReached):
            command(endless, max_time=0.05)


def test_rules_that_turn_slow_are_soon_stopped():
    calls = itertools.count()

    def successors(n):
        if next(calls) == 2000:
            time.sleep(0.3)
        return [("left", 2 * n), ("right", 2 * n + 1)]

    report = sw.solve(sw.problem(1, successors, lambda n: False), "bfs", max_time=0.3)
    assert report.outcome == "stopped" and report.stats.expanded <= 2001 + 32


def test_a_space_that_is_cut_short_agrees_with_itself():
    space = sw.explore(sw.example("sliding-tiles", "fifteen"), max_time=0.5)
    assert not space.whole and sum(space.layers) == len(space.states) == len(set(space.states))
    assert {after for _, _, after in space.moves} | {space.states[0]} == set(space.states)


def test_a_board_on_which_a_search_stops_is_undecided():
    assert sw.mark(lambda _: line(40_000), lambda _: line(30_000), ["."]).verdict == "undecided"
    assert sw.mark(lambda _: line(40_000), lambda _: line(3), ["."]).verdict == "undecided"

    def reference(board):
        return line(30_000 if board == ".." else 3)

    marking = sw.mark(lambda _: line(3), reference, [".", ".."])
    assert marking.verdict == "right" and "1 more" in marking.sentence


def test_endless_goal_states_are_cut_off():
    goals = {"is_reversible": True, "goal_states": lambda: itertools.count(6)}
    steps = sw.problem(0, lambda n: [("on", n + 1), ("back", n - 1)], lambda n: n > 5, **goals)
    assert sw.solve(steps, "bfs").plan.cost == 6
    assert sw.solve(steps, "bidirectional", max_time=0.05).outcome == "stopped"
