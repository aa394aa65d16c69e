"""A blank

Say where it starts, which moves are legal, and when it is solved.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = ""


class Puzzle(sw.Problem):
    def start(self) -> int:
        return 1

    def successors(self, n: int) -> Iterator[sw.Successor]:
        yield "double", 2 * n
        yield "add one", n + 1

    def is_goal(self, n: int) -> bool:
        return n == 10
