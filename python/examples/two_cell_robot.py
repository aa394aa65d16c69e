"""The two-cell robot

It shifts and turns its way to the far corner (Programmers 60063).
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "0000\n0010\n0000\n1000"


class Robot(sw.Problem):
    def __init__(self, text: str) -> None:
        self.board = sw.Grid(text, "01")

    def start(self) -> frozenset[sw.Cell]:
        return frozenset([(0, 0), (0, 1)])  # A set, since neither end is the front.

    def successors(self, robot: frozenset[sw.Cell]) -> Iterator[sw.Successor]:
        for way in sw.COMPASS:
            beside = frozenset(sw.step(cell, way) for cell in robot)
            if all(self.board.get(cell) == "0" for cell in beside):
                yield f"shift {way}", beside
                # A turn sweeps both cells on that side, so it is legal just when a shift is.
                for end in sorted(robot) if not beside & robot else []:
                    yield f"turn {way} about {end}", frozenset([end, sw.step(end, way)])

    def is_goal(self, robot: frozenset[sw.Cell]) -> bool:
        return (self.board.height - 1, self.board.width - 1) in robot

    def picture(self, robot: frozenset[sw.Cell]) -> list[str]:
        rows = self.board.draw(dict.fromkeys(robot, "R"))
        return [row.replace("0", ".").replace("1", "#") for row in rows]
