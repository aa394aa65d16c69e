"""A robot cleans a room by a fixed rule (Baekjoon 14503). How many cells does it clean?"""

import statewise as sw

EXAMPLE = "3 4\n1 1 0\n0 0 0 1\n0 0 1 0\n0 0 0 0"
HEADINGS = list(sw.COMPASS)
State = tuple[sw.Cell, int, frozenset[sw.Cell]]  # The cell, the heading, and what is clean.


class Vacuum(sw.Problem):
    is_simulation = True

    def __init__(self, text: str) -> None:
        _size, robot, rows = text.strip().split("\n", 2)
        row, col, self.heading = map(int, robot.split())
        self.home, self.room = (row, col), sw.Grid(rows, "01")

    def start(self) -> State:
        return self.home, self.heading, frozenset([self.home])

    def successors(self, state: State) -> list[sw.Successor]:
        at, heading, cleaned = state
        for left in (1, 2, 3, 4):
            to = sw.step(at, HEADINGS[heading - left])
            if self.room.get(to) == "0" and to not in cleaned:
                return [("clean", (to, (heading - left) % 4, cleaned | {to}))]
        behind = sw.step(at, HEADINGS[heading - 2])
        return [("back up", (behind, heading, cleaned))] if self.room.get(behind) == "0" else []

    def is_goal(self, state: State) -> bool:
        return not self.successors(state)

    def answer(self, goal: State, cost: float) -> int:
        return len(goal[2])
