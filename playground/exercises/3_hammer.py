"""3. One hammer

The walker may break through one wall, and no more. As it stands, she walks through them all.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "S..#.\n##.#.\n...#.\n.##.G"
BOARDS = sw.random_boards("...##", once="SG")


class Site(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG")
        self.goal = self.grid.find("G")

    def start(self) -> tuple[sw.Cell, bool]:
        return self.grid.find("S"), True

    def successors(self, state: tuple[sw.Cell, bool]) -> Iterator[sw.Successor]:
        at, has_hammer = state
        for way, to in self.grid.neighbours(at):
            # answer: yield way, (to, has_hammer)
            if self.grid[to] != "#":
                yield way, (to, has_hammer)
            elif has_hammer:
                yield way, (to, False)
            # end

    def is_goal(self, state: tuple[sw.Cell, bool]) -> bool:
        return state[0] == self.goal

    def picture(self, state: tuple[sw.Cell, bool]) -> list[str]:
        return self.grid.draw({state[0]: "@"})
