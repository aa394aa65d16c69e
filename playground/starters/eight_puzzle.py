"""The 8-puzzle

Slide the tiles into order, with the gap last.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "243\n7.5\n816"


GOAL = "12345678."


class Tiles(sw.Problem):
    legend = dict.fromkeys("12345678", ("block", "tile"))

    def __init__(self, text: str) -> None:
        self.tiles = "".join(text.split())
        if sorted(self.tiles) != sorted(GOAL):
            raise sw.InputError("the board needs each of 1 to 8 once, and a dot for the gap")

    def start(self) -> str:
        return self.tiles

    def successors(self, tiles: str) -> Iterator[sw.Successor]:
        gap = divmod(tiles.index("."), 3)
        for place, tile in enumerate(tiles):
            if sw.manhattan(divmod(place, 3), gap) == 1:
                yield f"slide {tile}", tiles.translate(str.maketrans("." + tile, tile + "."))

    def is_goal(self, tiles: str) -> bool:
        return tiles == GOAL

    def heuristic(self, tiles: str) -> int:
        places = [(tiles.index(tile), GOAL.index(tile)) for tile in "12345678"]
        return sum(sw.manhattan(divmod(at, 3), divmod(home, 3)) for at, home in places)

    def picture(self, tiles: str) -> list[str]:
        return [tiles[:3], tiles[3:6], tiles[6:]]

    def describe_goal(self) -> str:
        return "Slide the tiles into order, with the gap last"
