"""7. Write BFS

Return the actions of a plan with the fewest moves, or None if there is no plan. The problem has
start(), is_goal(state), and successors(state), which gives each move as (action, state, cost).
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

import statewise as sw

EXAMPLE = ".......\n.S.#...\n...#.G.\n...#..."
LIKE = "bfs"


def my_bfs(problem: Any) -> list[Any] | None:
    frontier: deque[tuple[Any, list[Any]]] = deque([(problem.start(), [])])
    # answer: # Take the oldest state from the frontier, and add its new successors.
    seen = {problem.start()}
    while frontier:
        state, path = frontier.popleft()
        if problem.is_goal(state):
            return path
        for action, after, _ in problem.successors(state):
            if after not in seen:
                seen.add(after)
                frontier.append((after, [*path, action]))
    # end
    return None


class Maze(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG")
        self.goal = self.grid.find("G")

    def start(self) -> sw.Cell:
        return self.grid.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        yield from self.grid.neighbours(at, avoiding="#")

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})
