"""Costs that are exact in Python, against sums that Python makes exactly."""

import random
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import pytest

import statewise as sw

OPTIMAL = ["dijkstra", "astar", "idastar", "branch-and-bound", "anytime-astar"]


def fork(cheap, costly, **more):
    moves = [("costly", 1, costly), ("cheap", 2, cheap)]
    return sw.problem(0, lambda at: [] if at else moves, lambda at: at > 0, **more)


def random_graph(seed, cost):
    dice, network = random.Random(seed), nx.DiGraph()
    network.add_nodes_from(range(8))
    nx.add_path(network, range(8))
    network.add_edges_from(dice.sample(range(8), 2) for _ in range(12))
    nx.set_edge_attributes(network, {edge: cost(dice) for edge in network.edges}, "weight")
    return network


@pytest.mark.parametrize("strategy", OPTIMAL)
@pytest.mark.parametrize("large", [10**13, 2**53, 10**30])
@pytest.mark.parametrize("guess", [lambda left: 0.0, lambda left: min(left, 0.5), float])
def test_whole_costs_stay_exact_beside_a_float_heuristic(strategy, large, guess):
    for seed in range(15):
        network = random_graph(seed, lambda dice: dice.choice([0, large]) + dice.randint(1, 4))
        left = nx.shortest_path_length(network, target=7, weight="weight")
        problem = sw.graph(network, 0, 7, heuristic=lambda at, _, left=left: guess(left[at]))
        assert sw.solve(problem, strategy).plan.cost == left[0]


@pytest.mark.parametrize("kind", [Decimal, Fraction])
def test_a_whole_number_of_any_type_is_exact(kind):
    problem = fork(kind(10**17), kind(10**17 + 1))
    assert sw.solve(problem).plan.actions == ["cheap"]
    assert sw.solve(problem, max_cost=kind(10**17 - 1)).plan is None


@pytest.mark.parametrize(
    "cost",
    [
        lambda dice: Decimal(dice.randint(1, 30)) / 100,
        lambda dice: Fraction(dice.randint(1, 5), dice.randint(1, 12)),
    ],
)
def test_sums_of_decimals_and_fractions_come_back_exact(cost):
    for seed in range(30):
        network = random_graph(seed, cost)
        lengths, problem = (
            nx.single_source_dijkstra_path_length(network, 0),
            sw.graph(network, 0, 7),
        )
        assert sw.distances(problem) == lengths
        report = sw.solve(problem, all=True)
        assert report.plan.cost == lengths[7]
        assert report.all.count == len(list(nx.all_shortest_paths(network, 0, 7, "weight")))


def test_a_sum_has_the_type_of_its_costs():
    cents = sw.problem(0, lambda n: [("on", n + 1, Decimal("0.1"))], lambda n: n == 3)
    assert repr(sw.solve(cents).plan.cost) == repr(sw.simulate(cents).cost) == "Decimal('0.3')"


@pytest.mark.parametrize(
    ("cheap", "costly"),
    [
        (Fraction(1, 3), Fraction(1, 3) + Fraction(1, 10**20)),
        (Decimal(1), Decimal("1.00000000000000000001")),
        (10**17, Decimal("100000000000000000.5")),
        (10**40, 10**40 + 1),
    ],
)
def test_costs_that_a_float_cannot_tell_apart_are_refused(cheap, costly):
    for command in (sw.solve, sw.distances):
        with pytest.raises(sw.ModelError, match="too many digits"):
            command(fork(cheap, costly))


def test_a_long_sum_of_decimals_is_exact():
    line = sw.problem(0, lambda n: [("on", n + 1, Decimal("0.1"))], lambda n: n == 100_000)
    assert repr(sw.solve(line, "dijkstra").plan.cost) == "Decimal('10000')"


def test_a_huge_cost_that_the_plan_avoids_does_no_harm():
    assert sw.solve(fork(3, 10**100)).plan.cost == 3
