"""A blank

Make it your own: say where it starts, which moves are legal, and when it is solved.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "S...\n.#..\n..G."


class Puzzle(sw.Problem):
    def __init__(self, text: str) -> None:
        # `text` is the board. Each symbol gets a brush.
        self.grid = sw.Grid(text, ".#SG")

    def start(self) -> sw.Cell:
        return self.grid.find("S")  # A cell is (row, column).

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        for way in ("east", "south"):
            to = sw.step(at, way)
            if to in self.grid and self.grid[to] != "#":
                yield way, to

    def is_goal(self, at: sw.Cell) -> bool:
        return self.grid[at] == "G"

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})

    def describe_goal(self) -> str:
        return "Walk east and south to G"
