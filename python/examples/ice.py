"""Ice

A skater slides until a rock or the edge stops her.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "S...#.\n......\n#....#\n...#..\n.G....\n.#...."


class Rink(sw.Problem):
    def __init__(self, text: str) -> None:
        self.ice = sw.Grid(text, ".#SG")
        self.goal = self.ice.find("G")

    def start(self) -> sw.Cell:
        return self.ice.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        for way in sw.COMPASS:
            to = at
            while self.ice.get(sw.step(to, way), "#") != "#":
                to = sw.step(to, way)
            if to != at:
                yield way, to

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def picture(self, at: sw.Cell) -> list[str]:
        return self.ice.draw({at: "@"})
