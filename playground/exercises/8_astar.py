"""8. Write A*

Return the actions of a cheapest plan, or None if there is no plan. The problem has start(),
is_goal(state), heuristic(state), and successors(state), which gives (action, state, cost).
"""

import heapq
from collections.abc import Iterator
from typing import Any

import statewise as sw

EXAMPLE = ".......\n.S.99..\n...99G.\n...#..."
LIKE = "astar"


def my_astar(problem: Any) -> list[Any] | None:
    frontier: list[Any] = []
    # answer: # Use heapq.heappush and heapq.heappop, with g + h as the priority.
    cheapest, pushes = {problem.start(): 0}, 0
    heapq.heappush(frontier, (0, pushes, 0, problem.start(), []))
    while frontier:
        _, _, g, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return list(path)
        for action, after, cost in problem.successors(state) if g == cheapest[state] else []:
            if after not in cheapest or g + cost < cheapest[after]:
                cheapest[after], pushes = g + cost, pushes + 1
                f = g + cost + problem.heuristic(after)
                heapq.heappush(frontier, (f, pushes, g + cost, after, [*path, action]))
    # end
    return None


class Maze(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG23456789")
        self.goal = self.grid.find("G")

    def start(self) -> sw.Cell:
        return self.grid.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        for way, to in self.grid.neighbours(at, avoiding="#"):
            yield way, to, int(self.grid[to]) if self.grid[to].isdigit() else 1

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def heuristic(self, at: sw.Cell) -> int:
        return sw.manhattan(at, self.goal)

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})
