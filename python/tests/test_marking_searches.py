"""Wrong searches that are right on plain graphs, and right ones in many styles."""

import inspect
import math
import runpy
from pathlib import Path

import pytest
import right_searches
from searches import best_first, queue

import statewise as sw
from statewise.searches.finding import find_search

PYTHON = Path(__file__).parents[1]
MUTANTS = runpy.run_path(str(PYTHON / "mutants_searches.py"))


def changed(like, old, new):
    source = MUTANTS["reference"](like)
    assert old in source
    return MUTANTS["compiled"](source.replace(old, new))


NEW, CHEAPER = "if after not in seen", "after not in cheapest or g + cost < cheapest[after]"
H = "problem.heuristic(after)"
WRONG = [
    ("bfs", best_first(priority=lambda g, h, step: g), "BFS counts moves"),
    ("bfs", best_first(), "BFS counts moves"),
    ("bfs", best_first(priority=lambda g, h, step: h), "BFS counts moves"),
    *(("bfs", changed("bfs", NEW, f"{NEW} and len(path) < {n}"), "limit") for n in (20, 100, 1000)),
    ("bfs", changed("bfs", NEW, f"{NEW} and len(seen) < 10_000"), "limit"),
    ("bfs", changed("bfs", "[])])", "[])], maxlen=1000)"), "limit"),
    *(("astar", changed("astar", H, f"{w} * {H}"), "more weight") for w in (1.001, 1.1, 2)),
    *(
        ("astar", changed("astar", CHEAPER, f"g + cost < cheapest.get(after, {n})"), "infinity")
        for n in (999, 999_999, 1e9)
    ),
    ("astar", changed("astar", "g + cost", "g + int(cost)"), "rounding"),
    ("astar", changed("astar", "g + cost", "round(g + cost, 2)"), "rounding"),
    ("astar", best_first(priority=lambda g, h, step: g + math.ceil(h)), "rounding"),
    ("ucs", best_first(priority=lambda g, h, step: int(g)), "rounding"),
]


@pytest.mark.parametrize(("like", "search", "mistake"), WRONG)
def test_a_mistake_that_plain_graphs_hide_is_named(like, search, mistake):
    checked = sw.check_search(search, like)
    assert checked.verdict == "wrong" and mistake in checked.mistake, checked
    assert not checked.fails_only_without_a_plan
    assert len(repr(checked).splitlines()) < 12 and "<pre" in checked._repr_html_()


@pytest.mark.parametrize(("like", "search"), right_searches.ALL)
def test_no_right_search_fails(like, search):
    checked = sw.check_search(search, like)
    assert checked.passed, checked


@pytest.mark.parametrize("like", ["bfs", "astar"])
def test_no_wrong_mutant_in_a_sample_passes(like):
    outcomes = MUTANTS["outcomes"](like, sample=12)
    assert any(it.is_wrong for it in outcomes)
    assert [it.change for it in outcomes if it.is_wrong and not it.is_caught] == []


@pytest.mark.parametrize(
    "search",
    [
        queue(give_up=[]),
        changed("bfs", "while frontier:", "while True:"),
        changed("bfs", "return None", "while True: pass"),
        changed("bfs", "return None", "import queue; queue.Queue().get()"),
    ],
)
def test_failing_only_without_a_plan_is_told_apart(search):
    checked = sw.check_search(search, "bfs")
    assert (checked.verdict, checked.fails_only_without_a_plan) == ("wrong", True)
    assert "return None" in checked.mistake


def test_another_failure_is_not_hidden_by_one_without_a_plan():
    checked = sw.check_search(queue(give_up=[], tie=lambda count: -count), "bfs")
    assert not checked.fails_only_without_a_plan and "stack" in checked.mistake
    assert not sw.check_search(queue(give_up=[]), "dfs").fails_only_without_a_plan


def test_an_error_in_the_courses_queue_names_the_students_line():
    util = {}
    exec(compile("def pop(items):\n    return items.pop()", "util.py", "exec"), util)
    line = inspect.currentframe().f_lineno + 1
    checked = sw.check_search(lambda problem: util["pop"]([]), "bfs")
    assert checked.sentence.endswith(f"({__file__}, line {line}).")


def test_a_problem_of_berkeleys_edition_with_actions_is_solved():
    class Stairs:
        getStartState = staticmethod(lambda: 0)  # noqa: N815
        isGoalState = staticmethod(lambda n: n == 4)  # noqa: N815
        getActions = staticmethod(lambda n: [1, 2])  # noqa: N815
        getNextState = staticmethod(lambda n, step: n + step)  # noqa: N815
        getActionCost = staticmethod(lambda n, step, after: step + 1)  # noqa: N815

    assert sw.solve(Stairs()).plan.cost == 6
    assert sw.solve(Stairs(), right_searches.ucs_by_berkeleys_actions).plan.cost == 6


BERKELEY = """
def tinyMazeSearch(problem): ...
def depthFirstSearch(problem): ...
def breadthFirstSearch(problem): ...
def uniformCostSearch(problem): ...
def nullHeuristic(state, problem=None): ...
def aStarSearch(problem, heuristic=nullHeuristic): ...
bfs, dfs, astar, ucs = breadthFirstSearch, depthFirstSearch, aStarSearch, uniformCostSearch
"""


def found(source, like):
    names = {"__name__": "student"}
    exec(source, names)
    return find_search(names, "my_search", like).__name__


@pytest.mark.parametrize(
    ("source", "like", "name"),
    [
        (BERKELEY, "bfs", "breadthFirstSearch"),
        (BERKELEY, "dfs", "depthFirstSearch"),
        (BERKELEY, "ucs", "uniformCostSearch"),
        (BERKELEY, "astar", "aStarSearch"),
        (BERKELEY + "def my_search(p): ...", "bfs", "my_search"),
        ("def path_to(end): ...\ndef go(p): return path_to(p)", "bfs", "go"),
        ("def go(problem): ...\ndef show(problem_): ...\nalias = go", "bfs", "go"),
        ("def go(problem): ...\ndef dfs(problem): ...", "bfs", "go"),
        ("def bfs(problem): ...\ndef test_bfs(problem): bfs(problem)", "bfs", "bfs"),
    ],
)
def test_the_students_function_is_found(source, like, name):
    assert found(source, like) == name


def test_no_function_is_guessed_at():
    with pytest.raises(LookupError, match="could be `one` or `two`; name it `my_search`"):
        found("def one(problem): ...\ndef two(problem): ...", "bfs")
    with pytest.raises(LookupError, match="no function `my_search"):
        found("from textwrap import dedent", "bfs")
