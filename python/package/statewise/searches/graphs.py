"""A graph on which to try a search."""

import heapq
import math
from typing import NamedTuple

Edge = tuple[int, int, float]
"""Its tail, its head and its cost."""
_NAMES = "SABCDEFHIJKLMNOPQRTUVWXYZ"
_EDGES_OF_A_LARGE_GRAPH_SHOWN = 3


class Graph(NamedTuple):
    """Nodes are numbered from 0, which is the start. Each has an estimate of its cost to go."""

    edges: tuple[Edge, ...]
    estimates: tuple[float, ...]
    goal: int

    def name(self, node: int) -> str:
        if node == self.goal != 0:
            return "G"
        return f"N{node}" if node and self.is_large() else _NAMES[node]

    def action(self, edge: Edge) -> str:
        return f"{self.name(edge[0])}->{self.name(edge[1])}"

    def edges_by_tail(self) -> list[list[Edge]]:
        leaving: list[list[Edge]] = [[] for _ in self.estimates]
        for edge in self.edges:
            leaving[edge[0]].append(edge)
        return leaving

    def distances(self) -> list[float]:
        """The cheapest cost of reaching each node."""
        costs, leaving = [math.inf] * len(self.estimates), self.edges_by_tail()
        frontier: list[tuple[float, int]] = [(0, 0)]
        while frontier:
            so_far, node = heapq.heappop(frontier)
            if so_far < costs[node]:
                costs[node] = so_far
                for _, head, cost in leaving[node]:
                    heapq.heappush(frontier, (so_far + cost, head))
        return costs

    def has_a_plan(self) -> bool:
        return self.distances()[self.goal] < math.inf

    def is_large(self) -> bool:
        """Whether it has too many nodes to draw."""
        return len(self.estimates) > len(_NAMES)

    def numbers(self) -> list[float]:
        return [*(cost for _, _, cost in self.edges), *self.estimates]

    def count_of_fractions(self) -> int:
        return sum(number % 1 != 0 for number in self.numbers())

    def size(self) -> tuple[float, ...]:
        return len(self.estimates), len(self.edges), self.count_of_fractions(), sum(self.numbers())

    def counting_moves(self) -> "Graph":
        """As BFS sees it: each edge costs 1, and there is no heuristic."""
        edges = tuple((tail, head, 1) for tail, head, _ in self.edges)
        return Graph(edges, (0,) * len(self.estimates), self.goal)

    def scaled(self, factor: float) -> "Graph":
        edges = tuple((tail, head, _plain(cost * factor)) for tail, head, cost in self.edges)
        return Graph(edges, tuple(_plain(h * factor) for h in self.estimates), self.goal)

    def made_consistent(self) -> "Graph":
        """With each estimate lowered until no edge costs less than the estimate falls along it."""
        estimates = [0 if node == self.goal else h for node, h in enumerate(self.estimates)]
        while too_high := [it for it in self.edges if estimates[it[0]] > it[2] + estimates[it[1]]]:
            for tail, head, cost in too_high:
                estimates[tail] = min(estimates[tail], cost + estimates[head])
        return self._replace(estimates=tuple(estimates))

    def __str__(self) -> str:
        shown = self.edges[:_EDGES_OF_A_LARGE_GRAPH_SHOWN] if self.is_large() else self.edges
        lines = [f"{self.action(edge)} costs {edge[2]}" for edge in shown] or ["no edges"]
        if self.is_large():
            lines.append(f"and so on, for {len(self.estimates):,} states")
        elif any(self.estimates):
            lines.append(
                ", ".join(f"h({self.name(n)}) = {h}" for n, h in enumerate(self.estimates))
            )
        return "\n".join([*lines, f"The start is S, and the goal is {self.name(self.goal)}."])


def _plain(number: float) -> float:
    return int(number) if number % 1 == 0 else number
