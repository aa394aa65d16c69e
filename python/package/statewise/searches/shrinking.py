"""Graphs that are a little simpler than one on which a search is wrong."""

import math
from collections.abc import Iterator

from .graphs import Graph


def simpler(graph: Graph) -> Iterator[Graph]:
    """The graph with one node or one edge less, or with plainer numbers, in each way."""
    consistent = (one.made_consistent() for one in _changed(graph))
    return (one for one in dict.fromkeys(consistent) if one.size() < graph.size())


def _changed(graph: Graph) -> Iterator[Graph]:
    edges, estimates, goal = graph
    nodes = range(len(estimates))
    yield from (_without_node(graph, node) for node in nodes if node not in (0, goal))
    yield from (graph._replace(edges=edges[:n] + edges[n + 1 :]) for n in range(len(edges)))
    yield graph.counting_moves()
    yield graph.scaled(2)  # It may have fewer fractions.
    for divisor in (1000, 10, 2, 1.1):
        divided = tuple((tail, head, math.ceil(cost / divisor)) for tail, head, cost in edges)
        yield Graph(divided, tuple(math.ceil(h / divisor) for h in estimates), goal)
    for index, (tail, head, cost) in enumerate(edges):
        for plainer in _plainer(cost, least=1):
            yield graph._replace(edges=(*edges[:index], (tail, head, plainer), *edges[index + 1 :]))
    for node in nodes:
        for plainer in _plainer(estimates[node], least=0):
            yield graph._replace(estimates=(*estimates[:node], plainer, *estimates[node + 1 :]))


def _plainer(number: float, least: int) -> list[int]:
    return [max(int(one), least) for one in (least, number / 2, number * 0.9, number - 1)]


def _without_node(graph: Graph, gone: int) -> Graph:
    """Each way through the node becomes an edge, unless its ends have one."""
    edges: dict[tuple[int, int], float] = {}
    onward = graph.edges_by_tail()[gone]
    for tail, head, cost in graph.edges:
        ways = onward if head == gone else [(head, head, 0)]
        for _, end, more in ways if tail != gone else []:
            if end not in (tail, gone):
                edges.setdefault((tail - (tail > gone), end - (end > gone)), cost + more)
    estimates = graph.estimates[:gone] + graph.estimates[gone + 1 :]
    joined = tuple((*ends, cost) for ends, cost in edges.items())
    return Graph(joined, estimates, graph.goal - (graph.goal > gone))
