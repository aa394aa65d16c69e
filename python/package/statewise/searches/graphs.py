"""Small graphs on which to try a search."""

import itertools
import math
import random
from collections.abc import Iterator
from typing import NamedTuple

Edge = tuple[int, int, int]
"""Its tail, its head and its cost."""
_RANDOM_GRAPHS, _LADDERS = 350, 250
_NAMES = "SABCDEFHIJKLMNOPQRTUVWXYZ"


class Graph(NamedTuple):
    """Nodes are numbered from 0, which is the start. Each has an estimate of its cost to go."""

    edges: tuple[Edge, ...]
    estimates: tuple[int, ...]
    goal: int

    def name(self, node: int) -> str:
        return "G" if node == self.goal != 0 else _NAMES[node]

    def action(self, edge: Edge) -> str:
        return f"{self.name(edge[0])}->{self.name(edge[1])}"

    def edges_from(self, node: int) -> list[Edge]:
        return [edge for edge in self.edges if edge[0] == node]

    def distances(self) -> list[float]:
        """The cheapest cost of reaching each node."""
        costs = [0, *[math.inf] * (len(self.estimates) - 1)]
        for _, (tail, head, cost) in itertools.product(self.estimates, self.edges):
            costs[head] = min(costs[head], costs[tail] + cost)
        return costs

    def size(self) -> tuple[int, ...]:
        numbers = sum(cost for _, _, cost in self.edges) + sum(self.estimates)
        return len(self.estimates), len(self.edges), numbers

    def __str__(self) -> str:
        lines = [f"{self.action(edge)} costs {edge[2]}" for edge in self.edges] or ["no edges"]
        if any(self.estimates):
            lines.append(
                ", ".join(f"h({self.name(n)}) = {h}" for n, h in enumerate(self.estimates))
            )
        return "\n".join([*lines, f"The start is S, and the goal is {self.name(self.goal)}."])


NEEDS_REOPENING = Graph(((0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 3)), (0, 4, 0, 0), 3)
"""Its heuristic is admissible, but not consistent."""


def small_graphs(has_costs: bool, has_estimates: bool) -> list[Graph]:
    """Always the same ones, the smallest first. Every heuristic is consistent."""
    graphs = [Graph((), (0,), 0), Graph((), (0, 0), 1), _side_road(), _diamonds(), _tree()]
    dice = random.Random(0)
    graphs += _with_three_nodes()
    graphs += [_random_graph(dice) for _ in range(_RANDOM_GRAPHS)]
    graphs += [_ladder(dice) for _ in range(_LADDERS)]

    def fitted(graph: Graph) -> Graph:
        edges = tuple((tail, head, cost if has_costs else 1) for tail, head, cost in graph.edges)
        estimates = tuple(h if has_estimates else 0 for h in graph.estimates)
        return _made_consistent(Graph(edges, estimates, graph.goal))

    return sorted(dict.fromkeys(map(fitted, graphs)), key=Graph.size)


def simpler(graph: Graph) -> Iterator[Graph]:
    """The graph with one node, one edge or one unit less, in each way."""
    edges, estimates, goal = graph
    nodes = range(len(estimates))
    choices = [_without_node(graph, node) for node in nodes if node not in (0, goal)]
    choices += [graph._replace(edges=edges[:n] + edges[n + 1 :]) for n in range(len(edges))]
    for index, (tail, head, cost) in enumerate(edges):
        cheaper = (*edges[:index], (tail, head, max(cost - 1, 1)), *edges[index + 1 :])
        choices.append(graph._replace(edges=cheaper))
    for node in nodes:
        lower = (*estimates[:node], max(estimates[node] - 1, 0), *estimates[node + 1 :])
        choices.append(graph._replace(estimates=lower))
    return (one for one in map(_made_consistent, choices) if one.size() < graph.size())


def _without_node(graph: Graph, gone: int) -> Graph:
    """Each way through the node becomes an edge, unless its ends have one."""
    edges: dict[tuple[int, int], int] = {}
    for tail, head, cost in graph.edges:
        ways = graph.edges_from(gone) if head == gone else [(head, head, 0)]
        for _, end, more in ways if tail != gone else []:
            if end != tail:
                edges.setdefault((tail - (tail > gone), end - (end > gone)), cost + more)
    estimates = graph.estimates[:gone] + graph.estimates[gone + 1 :]
    joined = tuple((*ends, cost) for ends, cost in edges.items())
    return Graph(joined, estimates, graph.goal - (graph.goal > gone))


def _made_consistent(graph: Graph) -> Graph:
    estimates = [0 if node == graph.goal else h for node, h in enumerate(graph.estimates)]
    for _, (tail, head, cost) in itertools.product(graph.estimates, graph.edges):
        estimates[tail] = min(estimates[tail], cost + estimates[head])
    return graph._replace(estimates=tuple(estimates))


def _with_three_nodes() -> Iterator[Graph]:
    pairs = [(0, 1), (0, 2), (1, 0), (1, 2)]
    for costs, h in itertools.product(itertools.product([0, 1, 3], repeat=len(pairs)), [0, 9]):
        edges = tuple((*ends, cost) for ends, cost in zip(pairs, costs, strict=True) if cost)
        yield Graph(edges, (0, h, 0), 2)


def _random_graph(dice: random.Random) -> Graph:
    count = dice.choice([2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7])
    pairs = [(a, b) for a, b in itertools.permutations(range(count), 2) if a != count - 1]
    chosen = dice.sample(pairs, min(len(pairs), dice.randint(count, 2 * count - 1)))
    highest = dice.choice([2, 5, 9])
    edges = tuple((tail, head, dice.randint(1, highest)) for tail, head in chosen)
    return Graph(edges, tuple(dice.choice([0, 2, 5, 20, 20]) for _ in range(count)), count - 1)


def _ladder(dice: random.Random) -> Graph:
    """A cheap chain of nodes, and expensive jumps along it. A cheaper way is often found late."""
    count = dice.randint(4, 9)
    pairs = itertools.combinations(range(count), 2)
    chosen = [(a, b) for a, b in pairs if b == a + 1 or dice.random() < 1.5 / (b - a + 1)]
    dice.shuffle(chosen)
    edges = tuple((a, b, dice.randint(b - a, 4 * (b - a) - 2)) for a, b in chosen)
    return Graph(edges, tuple(dice.choice([0, 2, 20]) for _ in range(count)), count - 1)


def _side_road() -> Graph:
    """A long, cheap road that the heuristic warns against."""
    road = tuple((node, node + 1, 1) for node in range(9))
    return Graph((*road, (0, 10, 10)), (10, *[12] * 9, 0), 10)


def _diamonds() -> Graph:
    """The ways double at each diamond, for a search that expands a state each time it is met."""
    steps = [(0, 1), (0, 2), (1, 3), (2, 3)]
    edges = tuple((top + a, top + b, 1) for top in range(0, 12, 3) for a, b in steps)
    return Graph((*edges, (12, 13, 1)), (0,) * 14, 13)


def _tree() -> Graph:
    """It has no plan, so a search shows its whole order. A low h lies past an expensive edge."""
    edges = tuple(((child - 1) // 2, child, 9 if child == 2 else 1) for child in range(1, 7))
    return Graph(edges, (1, 3, 1, 2, 4, 5, 6, 0), 7)
