"""Other libraries' problems, against those libraries' own answers."""

import random

import networkx as nx
import pytest
import simpleai.search
from aima3 import search as aima

import statewise as sw

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


class EightPuzzle(aima.Problem):
    def actions(self, board):
        blank = board.index(0)
        return [to for to in range(9) if sw.manhattan(divmod(to, 3), divmod(blank, 3)) == 1]

    def result(self, board, to):
        return tuple({0: board[to], board[to]: 0}.get(tile, tile) for tile in board)

    def h(self, node):
        return sum(tile != home for tile, home in zip(node.state, GOAL, strict=True))


def test_aimas_romania():
    romania = aima.GraphProblem("Arad", "Bucharest", aima.romania_map)
    plan = sw.solve(romania).plan
    assert (plan.cost, plan.actions) == (418, aima.astar_search(romania).solution())
    assert sw.check(romania).passed


def test_a_heuristic_that_counts_the_blank_fails_check():
    puzzle = EightPuzzle((2, 4, 3, 1, 5, 6, 7, 8, 0), GOAL)
    assert sw.solve(puzzle, "bfs").plan.cost == aima.breadth_first_search(puzzle).path_cost
    assert sw.check(puzzle, max_states=20_000).findings[0].mistake == "HeuristicOverestimates"


def test_simpleai():
    class Spelling(simpleai.search.SearchProblem):
        def actions(self, word):
            return "ehlo" if len(word) < 5 else ""

        def result(self, word, letter):
            return word + letter

        def is_goal(self, word):
            return word == "hello"

    theirs = simpleai.search.astar(Spelling(""))
    assert sw.solve(Spelling("")).plan.states == [state for _, state in theirs.path()]


def test_berkeleys_shape_and_its_heuristics():
    class Line:
        def getStartState(self):
            return 0

        def getSuccessors(self, n):
            return [(n + 1, "East", 2), (n - 1, "West", 2)]

        def isGoalState(self, n):
            return n == 4

    report = sw.solve(Line(), heuristic=lambda n, problem: 2 * abs(4 - n))
    assert (report.plan.actions, report.plan.cost, report.stats.expanded) == (["East"] * 4, 8, 4)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiDiGraph])
def test_networkx_graphs(kind):
    for seed in range(40):
        dice, network = random.Random(seed), kind()
        network.add_nodes_from(range(12))
        network.add_weighted_edges_from(
            (dice.randrange(12), dice.randrange(12), dice.choice([1, 2, 2.5, 7])) for _ in range(25)
        )
        lengths, problem = (
            nx.single_source_dijkstra_path_length(network, 0),
            sw.graph(network, 0, 11),
        )
        assert sw.distances(problem) == lengths and sw.check(problem).passed
        for strategy in ("dijkstra", "bidirectional", "idastar"):
            plan = sw.solve(problem, strategy).plan
            assert (plan and plan.cost) == lengths.get(11)
