"""Every command, on rules that are written in Python."""

import doctest
import gc
import itertools
import math
import os
import pkgutil
import random
import re
import signal
import sys
import threading
from pathlib import Path

import pytest
from ice import EXAMPLE, Rink

import statewise as sw

ROOT = Path(__file__).parents[2]
ENDLESS = sw.problem(0, lambda n: [("on", n + 1), ("leap", n + 7)], lambda n: False)


def roads(*edges, **more):
    return sw.problem(
        0, lambda at: [(b, b, cost) for a, b, cost in edges if a == at], lambda at: at == 9, **more
    )


def test_the_examples_in_the_docstrings_and_the_manual_run():
    modules = [
        sys.modules[f"statewise.{one.name}"]
        for one in pkgutil.iter_modules(sw.__path__)
        if f"statewise.{one.name}" in sys.modules
    ]
    results = [doctest.testmod(module) for module in [sw, *modules]]
    assert sum(result.attempted for result in results) > 10 and not any(
        result.failed for result in results
    )
    for page in ("README.md", "docs/python.md"):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
        assert blocks
        exec("\n".join(blocks), {})


def test_every_strategy_that_applies_runs_and_claims_only_what_holds():
    reports = sw.compare(Rink(EXAMPLE))
    cheapest = min(report.plan.cost for report in reports)
    assert len(reports) == 13 and all(
        report.plan.cost == cheapest for report in reports if report.optimal
    )
    with pytest.raises(ValueError, match="goal_states"):
        sw.solve(Rink(EXAMPLE), "bidirectional")
    with pytest.raises(ValueError, match="did you mean `astar`"):
        sw.solve(Rink(EXAMPLE), "astr")


def test_claims_allow_more_strategies():
    ring = sw.problem(
        0,
        lambda n: [(d, (n + d) % 10) for d in (1, -1)],
        lambda n: n == 7,
        is_reversible=True,
        goal_states=[7],
        numbering=(10, int),
    )
    assert [sw.solve(ring, name).plan.actions for name in ("bidirectional", "two-bit-bfs")] == [
        [-1] * 3
    ] * 2
    assert sw.check(ring).advice[0].count("`has_uniform_cost = True`") == 1


def test_whole_costs_stay_exact_and_a_float_may_appear_at_any_point():
    huge = 10**25
    exact = sw.solve(roads((0, 9, huge + 2), (0, 1, huge), (1, 9, 1)), cross_check=True)
    assert (exact.plan.cost, type(exact.plan.cost), exact.cross_check) == (
        huge + 1,
        int,
        "pathfinding agrees",
    )
    assert sw.solve(roads((0, 9, 3), (0, 1, 2), (1, 9, 0.5))).plan.cost == 2.5
    with pytest.raises(sw.ModelError, match="zero or more"):
        sw.solve(roads((0, 9, -1)))


def test_the_questions_and_the_bounds():
    field = sw.problem(
        (0, 0),
        lambda at: [
            (way, sw.step(at, way)) for way in ("east", "south") if max(sw.step(at, way)) < 40
        ],
        lambda at: at == (39, 39),
    )
    every = sw.solve(field, all=True).all
    assert (every.count, len(every.states)) == (math.comb(78, 39), 1600)
    assert len({tuple(plan.actions) for plan in itertools.islice(every, 100)}) == 100
    net = roads((0, 9, 5), (0, 1, 1), (1, 9, 1), (1, 2, 4), (2, 9, 4))
    assert [plan.cost for plan in sw.solve(net, best=5).best] == [2, 5, 9]
    assert sw.solve(net, longest=True).plan.states == [0, 1, 2, 9]
    assert (sw.solve(net, max_depth=1).plan.cost, sw.solve(net, max_cost=1.5).outcome) == (
        5,
        "unsolvable",
    )


def test_limits_stop_a_run_and_a_wrong_option_is_refused():
    report = sw.solve(ENDLESS, max_states=1e3)
    assert (report.outcome, report.plan, report.stats.stored) == ("stopped", None, 1000)
    assert {
        sw.solve(ENDLESS, **limit).outcome for limit in ({"max_time": 0.05}, {"max_memory": 10**6})
    } == {"stopped"}
    with pytest.raises(sw.LimitReached):
        sw.distances(ENDLESS, max_expanded=50)
    with pytest.raises(TypeError, match="max_states"):
        sw.solve(ENDLESS, max_state=5)


def test_exploring_gives_the_states_themselves():
    net = roads((0, 1, 2), (1, 9, 2), (0, 9, 7))
    space = sw.explore(net)
    assert (space.states, space.goals, space.moves[0], space.whole) == (
        [0, 1, 9],
        [9],
        (0, 1, 1),
        True,
    )
    assert sw.distances(net) == {0: 0, 1: 2, 9: 4}
    assert list(itertools.islice(sw.reachable(ENDLESS), 3)) == [(0, 0), (1, 1), (7, 1)]
    assert len({state for state, _ in itertools.islice(sw.reachable(ENDLESS), 5000)}) == 5000
    assert sw.simulate(ENDLESS, "random", seed=1, max_steps=20).steps == 20


def test_each_result_shows_itself_and_names_stay_text(tmp_path):
    name = "</script><b>"
    hostile = sw.problem(
        name, lambda at: [(name, "end")], lambda at: at == "end", heuristic=lambda at: 5
    )
    for result in (
        sw.solve(hostile),
        sw.compare(hostile),
        sw.check(hostile),
        sw.explore(hostile),
        sw.view(hostile, title=name),
    ):
        assert result._repr_html_().startswith("<") and "<b>" not in result._repr_html_()
    sw.view(Rink(EXAMPLE), ["bfs", "astar"]).save(tmp_path / "ice.html")
    assert "<title>Rink</title>" in (tmp_path / "ice.html").read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["ice.html"]


def test_a_grid_reads_the_same_however_it_is_typed():
    typed = [
        "\ufeffS.#\r\n\r\n..G\r\n",
        "S . #\n. . G",
        "S,.,#\n.,.,G",
        "S\t.\t#\n.\t.\tG",
        '[["S", ".", "#"], [".", ".", "G"]]',
    ]
    assert {tuple(sw.Grid(text).rows) for text in typed} == {("S.#", "..G")}
    assert sw.Grid("My maze\nS.#\n..G", ".#SG").rows == ["S.#", "..G"]
    assert sw.Grid("S #\n##G").rows == ["S #", "##G"]
    with pytest.raises(sw.InputError, match="line 2: this row has 2 cells"):
        sw.Grid("S.#\n.G")


def test_bundled_problems_are_read_from_text():
    assert sw.solve(sw.read("graph", "a b 2\nb c 2\na c 9", from_="a", to="c")).plan.states == [
        "a",
        "b",
        "c",
    ]
    assert sw.solve(sw.example("sokoban", "starters", instance=2, count="moves")).optimal
    with pytest.raises(sw.InputError, match="line 2"):
        sw.read("maze", "S.\n?G")
    with pytest.raises(TypeError, match="diagonal"):
        sw.read("maze", "SG", diagonals=True)


@pytest.mark.parametrize("problem", [ENDLESS, sw.example("sliding-tiles", "fifteen")])
def test_ctrl_c_comes_out_as_keyboard_interrupt(problem):
    # A shell starts a background job with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # From another process, since the search keeps Python's other threads waiting.
    killer = os.spawnlp(
        os.P_NOWAIT, "sh", "sh", "-c", f"sleep 0.3; kill -{int(signal.SIGINT)} {os.getpid()}"
    )
    with pytest.raises(KeyboardInterrupt):
        sw.solve(problem, "iddfs", max_time=30)
    os.waitpid(killer, 0)
    assert sw.solve(roads((0, 9, 1))).outcome == "solved"


def test_a_thousand_solves_leave_nothing_behind():
    def held():
        gc.collect()
        return sys.getallocatedblocks()

    rink = Rink(EXAMPLE)
    sw.solve(rink)
    before = held()
    for _ in range(1000):
        sw.solve(rink, random.choice(["bfs", "astar", "idastar"]))
    assert held() - before < 200


def test_threads_may_solve_at_once():
    costs = []
    threads = [
        threading.Thread(
            target=lambda: costs.append(sw.solve(ENDLESS, max_states=20_000).stats.stored)
        )
        for _ in range(3)
    ]
    for step in ("start", "join"):
        for thread in threads:
            getattr(thread, step)()
    assert costs == [20_000] * 3
