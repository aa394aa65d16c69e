"""4. The two-cell robot

It starts on the two top left cells, and must touch the bottom right one. It shifts one cell any
way, or makes a quarter turn about either end, if the cell that it sweeps past is free too. Model
it, in no more states than it needs.
"""

from collections.abc import Iterator

import statewise as sw

EXAMPLE = "....\n..#.\n....\n#..."
BOARDS = sw.random_boards(".....#")


State = tuple[sw.Cell, sw.Cell]


class Robot(sw.Problem):
    def __init__(self, text: str) -> None:
        self.grid = sw.Grid(text, ".#")
        if self.grid.get((0, 0)) != "." or self.grid.get((0, 1)) != ".":
            raise sw.InputError("the robot's first two cells must be free")

    def start(self) -> State:
        return (0, 0), (0, 1)

    def successors(self, robot: State) -> Iterator[sw.Successor]:
        a, b = robot
        for way in sw.COMPASS:
            next_a, next_b = sw.step(a, way), sw.step(b, way)
            # answer: yield f"shift {way}", robot
            is_free = [self.grid.get(cell) == "." for cell in (next_a, next_b)]
            if all(is_free):
                yield f"shift {way}", (next_a, next_b)
            for index, (end, to) in enumerate([(a, next_a), (b, next_b)]):
                if is_free[index] and is_free[1 - index] and not {next_a, next_b} & {a, b}:
                    yield f"turn {way} about {end}", (min(end, to), max(end, to))
            # end

    def is_goal(self, robot: State) -> bool:
        return (self.grid.height - 1, self.grid.width - 1) in robot

    def picture(self, robot: State) -> list[str]:
        return self.grid.draw(dict.fromkeys(robot, "R"))
