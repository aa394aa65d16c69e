"""With no strategy named, the answer is right whatever the heuristic says."""

import math

import pytest

import statewise as sw

ROADS = {"S": [("to G", "G", 5), ("to A", "A", 1)], "A": [("to G", "G", 1)], "G": []}


def roads(at_a, **more):
    estimates = {"A": at_a}
    return sw.problem("S", ROADS.get, "G".__eq__, heuristic=lambda it: estimates.get(it, 0), **more)


@pytest.mark.parametrize("at_a", [10, 4.5, math.inf])
@pytest.mark.parametrize("question", [{}, {"all": True}, {"best": 1}, {"max_cost": 3}])
def test_a_heuristic_that_is_too_high_hides_no_plan(at_a, question):
    found = sw.solve(roads(at_a), **question)
    assert (found.plan.cost, found.optimal) == (2, True)
    assert "at A it says" in found.advice[0]


def test_astar_by_name_shows_what_astar_does():
    assert sw.solve(roads(10), "astar").plan.cost == 5


def test_a_heuristic_that_is_only_a_guide_is_not_the_default():
    guided = roads(10, may_overestimate=True)
    assert sw.solve(guided).strategy == "dijkstra"
    assert not sw.solve(guided, "astar").optimal
