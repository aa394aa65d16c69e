"""A maze

Walk from S to G, round the walls.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = """\
............
....####....
.......#....
.S.....#..G.
.......#....
....####....
............"""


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

    def heuristic(self, at: sw.Cell) -> int:
        return sw.manhattan(at, self.goal)

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})

    def describe_goal(self) -> str:
        return "Walk to G"
