"""The vacuum

It turns left until it faces a dirty cell, and cleans that. If there is none, it backs up.
"""

import statewise as sw

EXAMPLE = "...#.\n.S...\n.#...\n....."


WAYS = list(sw.COMPASS)
State = tuple[sw.Cell, int, frozenset[sw.Cell]]  # The cell, the heading, and what is clean.


class Vacuum(sw.Problem):
    is_simulation = True

    def __init__(self, text: str) -> None:
        self.room = sw.Grid(text, ".#S")

    def start(self) -> State:
        home = self.room.find("S")
        return home, 0, frozenset([home])

    def successors(self, state: State) -> list[sw.Successor]:
        at, heading, cleaned = state
        for left in (1, 2, 3, 4):
            way = WAYS[heading - left]
            to = sw.step(at, way)
            if self.room.get(to, "#") != "#" and to not in cleaned:
                return [(f"clean {way}", (to, WAYS.index(way), cleaned | {to}))]
        behind = sw.step(at, WAYS[heading - 2])
        if self.room.get(behind, "#") != "#":
            return [("back up", (behind, heading, cleaned))]
        return []

    def is_goal(self, state: State) -> bool:
        return not self.successors(state)

    def answer(self, goal: State, cost: float) -> int:
        return len(goal[2])

    def describe(self, state: State) -> str:
        return f"{state[0]} facing {WAYS[state[1]]}, {len(state[2])} cleaned"

    def picture(self, state: State) -> list[str]:
        at, heading, cleaned = state
        return self.room.draw(dict.fromkeys(cleaned, "o") | {at: "^>v<"[heading]})
