"""Water jugs

The input gives the sizes of two jugs, and then how much to measure out.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "3 5 4"


class Jugs(sw.Problem):
    def __init__(self, text: str) -> None:
        self.left, self.right, self.wanted = map(int, text.split())

    def start(self) -> tuple[int, int]:
        return 0, 0

    def successors(self, jugs: tuple[int, int]) -> Iterator[sw.Successor]:
        a, b = jugs
        yield "fill the left", (self.left, b)
        yield "fill the right", (a, self.right)
        yield "empty the left", (0, b)
        yield "empty the right", (a, 0)
        poured = min(a, self.right - b)
        yield "pour to the right", (a - poured, b + poured)
        poured = min(b, self.left - a)
        yield "pour to the left", (a + poured, b - poured)

    def is_goal(self, jugs: tuple[int, int]) -> bool:
        return self.wanted in jugs

    def describe_goal(self) -> str:
        return f"Measure out {self.wanted} in either jug"
