"""Keys and doors

A key, such as a, is kept once stepped on, and opens the door of its capital letter.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "a.#b..#\n..S.#A#\n#####BG"


State = tuple[sw.Cell, str]  # The cell, and the keys in order.


class Dungeon(sw.Problem):
    def __init__(self, text: str) -> None:
        self.map = sw.Grid(text, ".#SGabcABC")

    def start(self) -> State:
        return self.map.find("S"), ""

    def successors(self, state: State) -> Iterator[sw.Successor]:
        at, keys = state
        for way, to in self.map.neighbours(at, avoiding="#"):
            tile = self.map[to]
            if tile in "abc":
                yield way, (to, "".join(sorted({*keys, tile})))
            elif tile not in "ABC" or tile.lower() in keys:
                yield way, (to, keys)

    def is_goal(self, state: State) -> bool:
        return self.map[state[0]] == "G"

    def picture(self, state: State) -> list[str]:
        at, keys = state
        gone = self.map.find_all(keys + keys.upper())
        return self.map.draw(dict.fromkeys(gone, ".") | {at: "@"})

    def describe_goal(self) -> str:
        return "Walk to G. A key opens the door of its capital letter"
