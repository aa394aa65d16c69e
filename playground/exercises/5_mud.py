"""5. Mud

A step onto a digit costs that much, and any other step costs 1. Give each move its cost, and then
compare bfs with dijkstra.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = ".....\nS.9.G\n..5..\n..#.."
BOARDS = sw.random_boards("........###23456789", once="SG")


class Marsh(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG23456789")
        self.goal = self.grid.find("G")

    def start(self) -> sw.Cell:
        return self.grid.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        for way, to in self.grid.neighbours(at, avoiding="#"):
            # answer: yield way, to
            yield way, to, int(self.grid[to]) if self.grid[to].isdigit() else 1
            # end

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})
