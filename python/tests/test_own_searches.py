"""A search that is a plain function, as a strategy and under `check_search`."""

import base64
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from aima3 import search as aima
from searches import (
    at_random,
    berkeley_astar,
    best_first,
    forgets_the_start,
    never_reprioritises,
    queue,
    spins,
    with_one_set_for_all_calls,
)

import statewise as sw

ENDLESS = sw.problem(0, lambda n: [("on", n + 1)], lambda n: False)
STAIRS = sw.problem(0, lambda n: [("one", n + 1), ("two", n + 2)], lambda n: n == 5)
BFS = aima.breadth_first_search


@pytest.mark.parametrize("search", [best_first(), berkeley_astar, aima.astar_search, BFS])
@pytest.mark.parametrize("name", ["maze", "two-cell-robot", "sokoban", "puzzlescript"])
def test_it_agrees_with_ours_on_the_bundled_problems(search, name):
    problem = sw.example(name, "starters" if name == "sokoban" else None, instance=1)
    own, ours = sw.compare(problem, [search, "bfs" if search is BFS else "astar"], max_time=60)
    assert (own.plan.cost, own.optimal) == (ours.plan.cost, False)
    assert "not always the cheapest" in own.sentence


def test_it_runs_on_aimas_own_problem():
    romania = aima.GraphProblem("Arad", "Bucharest", aima.romania_map)
    report = sw.solve(romania, aima.astar_search)
    assert (report.strategy, report.plan.cost) == ("astar_search", 418)
    assert report.stats.expanded == sw.solve(romania, "astar").stats.expanded


def test_limits_stop_it_even_if_it_catches_errors_or_asks_nothing():
    def stubborn(problem):
        while True:
            try:
                problem.successors(problem.start())
            except Exception:
                continue

    assert sw.solve(ENDLESS, queue(), max_expanded=50).stats.expanded == 50
    assert sw.solve(ENDLESS, queue(), max_states=50).outcome == "stopped"
    assert sw.solve(ENDLESS, stubborn, max_expanded=50).outcome == "stopped"
    assert sw.solve(ENDLESS, spins, max_time=0.1).reason == "the time limit was reached"
    assert sys.gettrace() is None


def test_none_means_unsolvable_only_if_the_search_has_shown_it():
    assert sw.solve(sw.read("maze", "S.#G"), queue()).outcome == "unsolvable"
    assert sw.solve(STAIRS, lambda problem: None).outcome == "stopped"


def test_a_bad_plan_is_explained_at_its_move():
    with pytest.raises(sw.ModelError, match="move 2 of 3: 'three' is not legal in 2"):
        sw.solve(STAIRS, lambda problem: ["two", "three", "one"])
    with pytest.raises(sw.ModelError, match="ends after 2 moves in 4, which is not a goal"):
        sw.solve(STAIRS, lambda problem: ["two", "two"])
    with pytest.raises(sw.ModelError, match="returned 5"):
        sw.solve(STAIRS, lambda problem: 5)


def test_its_own_error_and_the_rules_error_are_raised():
    with pytest.raises(ZeroDivisionError):
        sw.solve(sw.example("maze"), lambda problem: 1 / 0)
    with pytest.raises(KeyError):
        sw.solve(sw.problem(0, lambda n: {0: [("on", 1)]}[n], lambda n: False), queue())


def test_the_page_has_its_name_and_its_real_order():
    def bfs(problem):
        for state in (problem.start(), 2, 1, 2):
            problem.successors(state)
        return ["two", "two", "one"]

    page = json.loads(gzip.decompress(base64.b64decode(sw.view(STAIRS, [bfs, "bfs"]).recording)))
    assert [run["name"] for run in page["runs"]] == ["your bfs", "bfs"]
    search, texts = page["runs"][0]["search"], page["stateTable"]["states"]["text"]
    states = [sum(search["state"][: entry + 1]) for entry in search["operations"][1:]]
    assert ([texts[state] for state in states], search["hidesFrontier"]) == (list("0212"), True)


def test_the_command_line_takes_a_function_from_a_file():
    def run(*words):
        command = [sys.executable, "-m", "statewise", *words]
        return subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True)

    ice = "../examples/ice.py"
    for problem in ("maze", ice):
        own = run("solve", problem, "--example", "-q", "--strategy", "searches.py:berkeley_astar")
        assert (own.returncode, own.stdout) == (0, run("solve", problem, "--example", "-q").stdout)
    spun = run("solve", "maze", "--example", "--strategy=searches.py:spins", "--max-time", "0.2")
    assert spun.returncode == 3 and "time limit" in spun.stdout
    assert run("solve", "maze", "--example", "--strategy", "searches.py:nothing").returncode == 2


BY_G = {"priority": lambda g, h, step: g}
RIGHT = [
    ("astar", best_first()),
    ("astar", best_first(tie=lambda count: -count)),
    ("astar", best_first(tie=at_random(1))),
    ("astar", berkeley_astar),
    ("astar", aima.astar_search),
    ("ucs", best_first(**BY_G, tie=at_random(2))),
    ("ucs", aima.uniform_cost_search),
    ("bfs", queue()),
    ("bfs", queue(tests_early=True, marks_early=True)),
    ("bfs", BFS),
    ("bfs", lambda problem: with_one_set_for_all_calls(set())(problem)),
    ("dfs", queue(tie=lambda count: -count)),
    ("dfs", aima.depth_first_graph_search),
    ("greedy", best_first(priority=lambda g, h, step: h)),
]
WRONG = [
    ("astar", best_first(tests_early=True), "testing for the goal", 3),
    ("ucs", best_first(**BY_G, tests_early=True), "testing for the goal", 3),
    ("astar", best_first(marks_early=True), "as seen when it is generated", 3),
    ("bfs", queue(marks=False), "no set of seen states", 3),
    ("bfs", queue(tie=lambda count: -count), "stack", 4),
    ("bfs", queue(tie=lambda count: -count, marks_early=True), "stack", 5),
    ("astar", best_first(priority=lambda g, h, step: h), "h alone", 3),
    ("astar", best_first(**BY_G), "g alone", 9),
    ("ucs", best_first(priority=lambda g, h, step: step), "last step", 4),
    ("astar", best_first(priority=lambda g, h, step: step + h), "last step", 4),
    ("astar", best_first(h_into_g=True), "h into g", 3),
    ("astar", best_first(tie=lambda count: 0), "tie", 3),
    ("bfs", queue(shares_path=True), "shared", 3),
    ("bfs", queue(finish=lambda path: path[::-1]), "reversed", 3),
    ("bfs", queue(finish=lambda path: path[1:]), "one short", 2),
    ("bfs", forgets_the_start, "goal already", 1),
    ("bfs", queue(give_up=[]), "return None", 2),
    ("bfs", spins, "never ends", 1),
    ("dfs", queue(), "", 5),
    ("greedy", queue(), "", 4),
    ("greedy", best_first(), "", 4),
    ("ucs", queue(), "ignoring the costs", 3),
    ("ucs", never_reprioritises, "old priority", 4),
    ("astar", never_reprioritises, "old priority", 4),
    ("bfs", with_one_set_for_all_calls(set()), "a global", 2),
    ("bfs", queue(finish=lambda path: (path, len(path))), "only the actions", 1),
]


@pytest.mark.parametrize(("like", "search"), RIGHT)
def test_a_right_search_passes_whatever_its_ties(like, search):
    checked = sw.check_search(search, like=like)
    assert (checked.passed, checked.score) == (True, 1), checked


@pytest.mark.parametrize(("like", "search", "mistake", "most_nodes"), WRONG)
def test_each_usual_mistake_is_named_on_a_small_graph(like, search, mistake, most_nodes):
    checked = sw.check_search(search, like=like)
    assert not checked.passed and mistake in checked.mistake, checked
    assert checked.verdict == ("wasteful" if mistake == "g alone" else "wrong")
    assert len(checked.graph.estimates) <= most_nodes, checked
    assert "<svg" in checked._repr_html_()


def test_never_reopening_is_only_a_remark():
    assert "never expands a state again" in sw.check_search(best_first()).remarks[0]
