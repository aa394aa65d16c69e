"""Other libraries' problems, against those libraries' own answers."""

import random

import networkx as nx
import numpy as np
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


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_networkx_weight_functions(kind):
    def uphill(tail, head, data):
        toll = min(edge["w"] for edge in data.values()) if network.is_multigraph() else data["w"]
        return None if toll == 3 else toll + max(head - tail, 0)

    for seed in range(20):
        dice, network = random.Random(seed), kind()
        network.add_nodes_from(range(10))
        network.add_edges_from(
            (*dice.sample(range(10), 2), {"w": dice.randint(1, 5)}) for _ in range(25)
        )
        lengths = nx.single_source_dijkstra_path_length(network, 0, weight=uphill)
        problem = sw.graph(network, 0, 9, weight=uphill)
        assert sw.distances(problem) == lengths and sw.check(problem).passed
        plan = sw.solve(problem, "bidirectional").plan
        assert (plan and plan.cost) == lengths.get(9)


def test_networkx_hides_an_edge_that_weighs_none():
    network = nx.Graph([(0, 1, {"weight": 2}), (1, 2, {"weight": 2}), (0, 2, {"weight": None})])
    assert sw.solve(sw.graph(network, 0, 2)).plan.cost == nx.dijkstra_path_length(network, 0, 2)


@pytest.mark.parametrize(
    "pos", ["27,18!", "noun", "", 3, ("a", "b"), (1,), {"x": 1}, (np.nan, 0), np.array([1, 2, 3])]
)
def test_a_pos_may_be_anything(pos):
    network = nx.path_graph(["here", "there"])
    nx.set_node_attributes(network, dict.fromkeys(network, pos), "pos")
    assert "there" in sw.view(sw.graph(network, "here", "there")).html


def romania(**parts):
    return type("Romania", (aima.GraphProblem,), parts)("Arad", "Bucharest", aima.romania_map)


@pytest.mark.parametrize(
    "total",
    [
        lambda so_far, km: so_far + km + -so_far % 60,
        lambda so_far, km: so_far + km + 500 * (215 < so_far < 225),
        lambda so_far, km: 1.1 * so_far + km,
        max,
    ],
)
def test_a_path_cost_that_depends_on_the_cost_so_far_is_refused(total):
    problem = romania(path_cost=lambda self, c, a, _, b: total(c, self.graph.get(a, b)))
    with pytest.raises(sw.ModelError, match="put the time in the state"):
        sw.solve(problem)


def test_rounding_in_a_path_cost_is_no_dependence():
    problem = romania(path_cost=lambda self, c, a, _, b: c + self.graph.get(a, b) / 7 + 0.1)
    cost = aima.uniform_cost_search(problem).path_cost
    assert sw.solve(problem, "dijkstra").plan.cost == pytest.approx(cost)


def test_an_aima_heuristic_may_take_a_node_or_a_state():
    problem = romania()
    own = sw.solve(problem).stats.expanded
    assert own < sw.solve(problem, "dijkstra").stats.expanded
    for heuristic in (problem.h, lambda node: problem.h(node.state), lambda at: problem.h(at[:])):
        assert sw.solve(problem, heuristic=heuristic).stats.expanded == own


@pytest.mark.parametrize("strategy", ["dijkstra", "bfs", "dfs"])
def test_an_uninformed_search_never_calls_h(strategy):
    problem = romania(h=lambda self, node: 1 / 0)
    assert sw.solve(problem, strategy).outcome == "solved"
    with pytest.raises(ZeroDivisionError):
        sw.solve(problem, "astar")


def test_an_aima_graph_with_no_places_has_no_estimate():
    problem = aima.GraphProblem(
        "a", "c", aima.UndirectedGraph({"a": {"b": 1, "c": 5}, "b": {"c": 1}})
    )
    assert sw.solve(problem).plan.cost == 2 and sw.check(problem).passed


@pytest.mark.parametrize("names", [["initial"], ["initial", "goal_test"], ["start", "successors"]])
def test_a_simpleai_problem_may_use_any_other_name(names):
    parts = {
        "actions": lambda self, n: [1],
        "result": lambda self, n, step: n + step,
        "cost": lambda self, n, step, after: 2,
        "is_goal": lambda self, n: n == 3,
    }
    count = type("Count", (simpleai.search.SearchProblem,), parts | dict.fromkeys(names, 1))(0)
    assert sw.solve(count).plan.cost == simpleai.search.astar(count).cost


def test_berkeleys_newer_shape():
    class Line:
        def getStartState(self):
            return 0

        def expand(self, n):
            return [(n + 1, "East", 2), (n - 1, "West", 2)]

        def isGoalState(self, n):
            return n == 4

    plan = sw.solve(Line(), heuristic=lambda n, problem=None: 2 * abs(4 - n)).plan
    assert (plan.actions, plan.cost) == (["East"] * 4, 8)


def test_numbers_on_the_edges_are_never_passed_over():
    network = nx.Graph([("a", "b", {"km": 5})])
    with pytest.raises(ValueError, match="weight='km'"):
        sw.graph(network, "a", "b")
    for weight, cost in [("km", 5), (None, 1)]:
        assert sw.solve(sw.graph(network, "a", "b", weight=weight)).plan.cost == cost


NOTEBOOK = """
class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.__dict__.update(state=state, parent=parent, action=action, path_cost=path_cost)
    def __len__(self):
        return 0 if self.parent is None else 1 + len(self.parent)

class Line:
    initial = 0
    def actions(self, n): return [-1, 1]
    def result(self, n, step): return n + step
    def is_goal(self, n): return n == 3
    def action_cost(self, n, step, after): return 2
    def h(self, node): return 2 * abs(3 - node.state) + len(node) if type(node) is Node else 0
"""


def test_a_notebooks_heuristic_gets_that_notebooks_node():
    notebook = {}
    exec(NOTEBOOK, notebook)
    report = sw.solve(notebook["Line"](), "astar")
    assert (report.plan.cost, report.stats.expanded) == (6, 3)


@pytest.mark.parametrize(
    "h",
    [
        lambda node: abs(3 - node.state) if isinstance(node, aima.Node) else 0,
        lambda node: abs(3 - node.path()[-1].state),
        lambda state: abs(3 - state),
    ],
)
def test_an_aima_heuristic_gets_a_real_node_or_a_state(h):
    parts = {"actions": lambda self, n: [-1, 1], "result": lambda self, n, step: n + step}
    line = type("Line", (aima.Problem,), parts)(0, 3)
    assert sw.solve(line, "astar", heuristic=h).stats.expanded == 3
    line.h = h
    assert sw.solve(line, "astar").stats.expanded == 3


def test_a_third_edition_problem_goes_by_its_path_cost():
    problem = romania(action_cost=lambda self, a, action, b: 1)
    assert sw.solve(problem, "dijkstra").plan.cost == aima.uniform_cost_search(problem).path_cost
