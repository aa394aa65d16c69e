"""6. An admissible heuristic

A king steps to any of the eight cells round him. Write an estimate that is never too high, and is
as good as it can be on an empty board.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "S.......\n...#....\n...#....\n........\n.......G"
BOARDS = sw.random_boards(".......#", once="SG", largest=8)[::5]
BOARDS += sw.random_boards(".", once="SG", largest=12)[::31]


class King(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#SG")
        self.goal = self.grid.find("G")

    def start(self) -> sw.Cell:
        return self.grid.find("S")

    def successors(self, at: sw.Cell) -> Iterator[sw.Successor]:
        yield from self.grid.neighbours(at, avoiding="#", diagonal=True)

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.goal

    def heuristic(self, at: sw.Cell) -> int:
        # answer: return 0
        return max(abs(at[0] - self.goal[0]), abs(at[1] - self.goal[1]))
        # end

    def picture(self, at: sw.Cell) -> list[str]:
        return self.grid.draw({at: "@"})


def judge(problem: "King") -> tuple[str, int]:
    """A heuristic is right if it is never too high, and is exact where there is no wall."""
    report = sw.solve(problem, "astar")
    answer = report.answer or "no plan"
    # Every step can be taken back, so a cell is as far from the goal as the goal is from it.
    from_the_goal = sw.problem(problem.goal, problem.successors, lambda _: False)
    has_walls = bool(problem.grid.find_all("#"))
    for cell, distance in sw.reachable(from_the_goal):
        estimate = problem.heuristic(cell)
        if not (0 if has_walls else distance) <= estimate <= distance:
            answer += f" with an estimate of {estimate:g} at {cell}, whose distance is {distance}"
            break
    return answer, report.stats.expanded
