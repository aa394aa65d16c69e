"""The graphs on which every search is tried. They are always the same ones."""

import functools
import itertools
import random
from collections.abc import Iterator

from .graphs import Edge, Graph

_RANDOM_GRAPHS, _LADDERS, _NEAR_TIES, _SCALED = 350, 250, 40, 12
_SCALES = (1 / 8, 1 / 4096, 1000, 10**12)
"""Fractions are powers of two, so that no sum is rounded and the order of adding cannot matter."""

NEEDS_REOPENING = Graph(((0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 3)), (0, 4, 0, 0), 3)
"""Its heuristic is admissible, but not consistent."""


@functools.cache
def small_graphs(like: str) -> tuple[Graph, ...]:
    """The plainest first, and of those the smallest. Every heuristic is consistent."""
    dice = random.Random(0)
    graphs = [Graph((), (0,), 0), Graph((), (0, 0), 1), _side_road(), _diamonds(), _tree()]
    graphs += [*_with_three_nodes(), *_trees_with_a_plan()]
    graphs += [_random_graph(dice) for _ in range(_RANDOM_GRAPHS)]
    ladders = [_ladder(dice) for _ in range(_LADDERS)]
    graphs += ladders + [_with_self_loops(graph) for graph in ladders[:_SCALED]]
    near_ties = [*_two_ways(), *(_near_tie(dice) for _ in range(_NEAR_TIES))]
    if like in ("bfs", "dfs"):
        # They must take no notice of costs and estimates.
        groups = [[graph.counting_moves() for graph in graphs], [_tree(), *ladders[:60]]]
    else:
        chosen = [_tree(), *_two_ways(), *ladders[:_SCALED]]
        groups = [graphs, near_ties, *([it.scaled(by) for it in chosen] for by in _SCALES)]

    def fitted(graph: Graph) -> Graph:
        estimates = tuple(0 if like == "dijkstra" else h for h in graph.estimates)
        return graph._replace(estimates=estimates).made_consistent()

    in_order = (sorted(map(fitted, group), key=Graph.size) for group in groups)
    return tuple(dict.fromkeys(itertools.chain(*in_order)))


def large_graphs() -> Iterator[Graph]:
    """For a search that has a limit on its depth, on its frontier or on its number of states."""
    for length in (30, 120, 1200):
        yield _roads(1, length, to_the_goal=0)
    yield _roads(1200, 1, to_the_goal=0)
    yield _fan(11_000)
    yield _roads(100, 110, to_the_goal=50)


def _roads(count: int, length: int, to_the_goal: int) -> Graph:
    """Roads of one length lead from the start. One goes on to the goal, and the others end."""
    edges: list[Edge] = [
        (node - 1 if (node - 1) % length else 0, node, 1) for node in range(1, count * length + 1)
    ]
    goal = count * length + 1
    return Graph((*edges, ((to_the_goal + 1) * length, goal, 1)), (0,) * (goal + 1), goal)


def _fan(count: int) -> Graph:
    """Only the start's last move is of use. Costs and estimates say so, which saves time."""
    dead_ends = [(0, node, 3) for node in range(1, count)]
    edges = (*dead_ends, (0, count, 1), (count, count + 1, 1))
    return Graph(edges, (0, *[1] * len(dead_ends), 0, 0), count + 1)


def _two_ways() -> Iterator[Graph]:
    """The way through A is cheaper by very little, so any error in g or in h shows."""
    for first, second in ((1, 4001), (4001, 1), (2003, 2003), (7, 7)):
        direct = first + second + 1
        yield Graph(((0, 1, first), (0, 2, direct), (1, 2, second)), (0, second, 0), 2)
    # And here the direct way is the cheaper.
    yield Graph(((0, 1, 1), (0, 2, 4001), (1, 2, 4001)), (0, 0, 0), 2)


def _near_tie(dice: random.Random) -> Graph:
    """All its plans cost nearly the same, and most of its estimates are exact."""
    edges, estimates, goal = _ladder(dice)
    edges = tuple((a, b, 100 * (b - a) + dice.randint(0, 3)) for a, b, _ in edges)
    exact = Graph(edges, (10_000,) * len(estimates), goal).made_consistent()
    return exact._replace(estimates=tuple(h - dice.choice([0, 0, 5]) for h in exact.estimates))


def _with_self_loops(graph: Graph) -> Graph:
    loops = tuple((node, node, 1) for node in range(graph.goal))
    return graph._replace(edges=loops + graph.edges)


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


def _trees_with_a_plan() -> Iterator[Graph]:
    """So that a search which fails where there is no plan still shows its order."""
    tree = _tree()
    return (tree._replace(edges=(*tree.edges, (leaf, tree.goal, 9))) for leaf in range(3, 7))
