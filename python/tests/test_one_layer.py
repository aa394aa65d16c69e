"""Python gets the same commands, hints and defaults as the command line."""

import json
import math
import pickle
import pydoc
import subprocess
import sys
import threading
from dataclasses import fields, is_dataclass

import pytest

import statewise as sw


def line(goal, **more):
    return sw.problem(0, lambda n: [("on", n + 1)], lambda n: n == goal, **more)


def field(asked):
    def successors(at):
        asked.append(at)
        return [
            (way, sw.step(at, way)) for way in sw.COMPASS if max(map(abs, sw.step(at, way))) < 9
        ]

    return sw.problem((0, 0), successors, lambda at: at == (3, 2), picture=lambda at: f"{at[0]}@")


def test_rules_may_search():
    def successors(n):
        sw.solve(line(2))
        return [("on", n + 1)] if n < 3 else []

    problem = sw.problem(0, successors, lambda n: n == 3)
    assert list(sw.reachable(problem)) == [(0, 0), (1, 1), (2, 2), (3, 3)]
    assert sw.mark(lambda _: problem, lambda _: problem, ["."]).verdict == "right"


def test_compare_tells_of_a_broken_promise_and_of_what_does_not_apply():
    roads = {"s": [("a", "a", 1), ("g", "g", 10)], "a": [("g", "g", 1)], "g": []}
    gloomy = sw.problem("s", roads.get, lambda s: s == "g", heuristic=lambda s: 50 * (s == "a"))
    assert "dijkstra did better than astar" in repr(sw.compare(gloomy, ["dijkstra", "astar"]))
    assert "`goal_states`" in sw.compare(line(3)).notes[0]


def test_check_sees_the_prepared_heuristic():
    def tightness(name):
        return sw.check(sw.read("sliding-tiles", "4 1 3\n2 0 5", heuristic=name)).tightness

    assert tightness("patterns") > tightness("linear-conflict")


@pytest.mark.parametrize("cost, words", [(-1, "costs -1;"), (math.nan, "NaN"), (2**126, "smaller")])
def test_errors_speak_python(cost, words):
    with pytest.raises(sw.ModelError, match=words):
        sw.solve(sw.problem(0, lambda n: [("on", n + 1, cost)], lambda n: n == 2))


def test_the_command_line_advises_in_python(tmp_path):
    rules = "start = 0\ndef successors(n): return [(1, (n + 1) % 3)]\ndef is_goal(n): return n == 2"
    (tmp_path / "ring.py").write_text(rules)
    command = [sys.executable, "-m", "statewise", "check", tmp_path / "ring.py"]
    assert "`has_uniform_cost = True`" in subprocess.check_output(command, text=True)


def test_drawing_and_listing_plans_search_no_more():
    asked = []
    report = sw.solve(field(asked), all=True)
    asked.clear()
    assert "<svg" in report.svg() and len(list(report.all)) == report.all.count == 10
    assert set(asked) < set(report.all.states)


def test_a_report_can_be_pickled():
    report = sw.solve(field([]), all=True)
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, copy.svg(), list(copy.all)) == (report, report.svg(), list(report.all))
    comparison = sw.compare(sw.example("maze"), ["bfs"])
    assert repr(pickle.loads(pickle.dumps(comparison))) == repr(comparison)


def test_other_threads_run_during_a_bundled_search():
    tiles, counted = sw.example("sliding-tiles", "fifteen"), 0
    search = threading.Thread(target=lambda: sw.solve(tiles, "bfs", max_expanded=30_000))
    # A thread that holds the GIL now keeps it until it gives it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        search.start()
        while search.is_alive():
            counted += 1
            search.join(0.001)
    finally:
        sys.setswitchinterval(interval)
    assert counted > 0


def test_a_search_that_stops_says_what_to_try():
    def advice(strategy, **more):
        return " ".join(sw.solve(line(50, **more), strategy, max_expanded=5).advice)

    assert 'strategy="astar"`: the model has a heuristic' in advice(
        "bfs", heuristic=lambda n: 50 - n
    )
    assert "`goal_states` and `predecessors` (or `is_reversible = True`" in advice("bfs")
    assert advice("bfs", goal_states=[50], is_reversible=True).startswith(
        '`strategy="bidirectional"`'
    )
    assert sw.solve(line(3)).advice == []


def test_help_explains_every_field_of_every_result():
    for kind in (getattr(sw, name) for name in sw.__all__ if name != "Bundled"):
        if is_dataclass(kind):
            text = pydoc.render_doc(kind)
            assert all(f"    {one.name}: " in text for one in fields(kind) if one.name[0] != "_"), (
                kind
            )


def test_a_puzzlescript_game_is_read_from_text():
    game = (
        "objects\nbackground .\nblack\nplayer p\nred\ncoin c\nyellow\nlegend\nsounds\n"
        "collisionlayers\nbackground\ncoin\nplayer\nrules\nlate [ player coin ] -> [ player ]\n"
        "winconditions\nno coin\nlevels\ncp.c\n\npc"
    )
    plans = [sw.solve(sw.read("puzzlescript", game, instance=level)).plan for level in (1, 2)]
    assert [plan.actions for plan in plans] == [["left", "right", "right", "right"], ["right"]]


def test_one_strategys_fault_is_not_blamed_on_the_next(tmp_path):
    rules = """import statewise as sw
NEXT = {"s": [("x", 9), ("a", 1)], "a": [("g", 1)]}
problem = sw.problem("s", lambda n: [(to, to, cost) for to, cost in NEXT[n]], lambda n: n == "g")
"""
    (tmp_path / "rules.py").write_text(rules)
    words = ["compare", "rules.py", "--strategy", "bfs,dijkstra", "--json"]
    ran = subprocess.run(
        [sys.executable, "-m", "statewise", *words], cwd=tmp_path, capture_output=True
    )
    assert [it["outcome"] for it in json.loads(ran.stdout)["results"]] == ["fault", "solved"]
    exec(rules, names := {})
    with pytest.raises(KeyError):
        sw.compare(names["problem"], ["bfs", "dijkstra"])
