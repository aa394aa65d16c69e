"""2. A knight

It leaps two cells one way and one cell across. It may leap over a wall, but not land on one. Write
its moves.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "S..#.\n.#...\n...#.\n.#..G"
BOARDS = sw.random_boards("....#", once="SG")


class Knight(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG")
        self.goal = self.grid.find("G")

    def start(self) -> sw.Cell:
        return self.grid.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        row, col = at
        # answer: yield "a leap", (row, col)
        for down, right in ((1, 2), (2, 1), (2, -1), (1, -2)):
            for to in ((row + down, col + right), (row - down, col - right)):
                if self.grid.get(to, "#") != "#":
                    yield f"to {to}", to
        # end

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})
