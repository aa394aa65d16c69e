"""statewise beside hand-written Python and AIMA, with the same rules: `python benchmark.py`."""

import heapq
import importlib
import itertools
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import statewise as sw

Board = tuple[int, ...]
BESIDE = [
    [other for other in range(9) if abs(at // 3 - other // 3) + abs(at % 3 - other % 3) == 1]
    for at in range(9)
]
HARDEST, GOAL = (8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0)


def slide(board: Board, to: int) -> Board:
    tiles = list(board)
    tiles[board.index(0)], tiles[to] = tiles[to], 0
    return tuple(tiles)


class Tiles(sw.Problem):
    def start(self) -> Board:
        return HARDEST

    def successors(self, board: Board) -> Iterator[tuple[int, Board]]:
        for to in BESIDE[board.index(0)]:
            yield to, slide(board, to)

    def is_goal(self, board: Board) -> bool:
        return board == GOAL


class Tolls(sw.Problem):
    SIDE = 400

    def __init__(self) -> None:
        dice = random.Random(1)
        self.tolls = [[dice.randint(1, 9) for _ in range(self.SIDE)] for _ in range(self.SIDE)]
        self.corner = (self.SIDE - 1, self.SIDE - 1)

    def start(self) -> sw.Cell:
        return 0, 0

    def successors(self, at: sw.Cell) -> Iterator[tuple[str, sw.Cell, int]]:
        (row, col), side = at, self.SIDE
        for way, r, c in (
            ("n", row - 1, col),
            ("e", row, col + 1),
            ("s", row + 1, col),
            ("w", row, col - 1),
        ):
            if 0 <= r < side and 0 <= c < side:
                yield way, (r, c), self.tolls[r][c]

    def is_goal(self, at: sw.Cell) -> bool:
        return at == self.corner


def length(parents: dict[Any, Any], state: Any) -> int:
    path = [state]
    while parents[path[-1]] is not None:
        path.append(parents[path[-1]])
    return len(path) - 1


def bfs(problem: Any) -> float:
    successors, is_goal = problem.successors, problem.is_goal
    parents, queue = {problem.start(): None}, deque([problem.start()])
    while queue:
        state = queue.popleft()
        for _, after in successors(state):
            if after not in parents:
                parents[after] = state
                if is_goal(after):
                    return length(parents, after)
                queue.append(after)
    return -1


def dijkstra(problem: Any) -> float:
    successors, is_goal, start = problem.successors, problem.is_goal, problem.start()
    costs, parents, heap = {start: 0}, {start: None}, [(0, start)]
    while heap:
        cost, state = heapq.heappop(heap)
        if cost > costs[state]:
            continue
        if is_goal(state):
            length(parents, state)
            return cost
        for _, after, step in successors(state):
            through = cost + step
            if through < costs.get(after, 1 << 60):
                costs[after], parents[after] = through, state
                heapq.heappush(heap, (through, after))
    return -1


def aima_puzzle(aima: Any) -> Any:
    def manhattan(_: object, node: Any) -> int:
        places = enumerate(node.state)
        return sum(
            abs(at // 3 - (tile - 1) // 3) + abs(at % 3 - (tile - 1) % 3)
            for at, tile in places
            if tile
        )

    methods = {
        "actions": lambda _, board: BESIDE[board.index(0)],
        "result": lambda _, board, to: slide(board, to),
        "h": manhattan,
    }
    return type("EightPuzzle", (aima.Problem,), methods)(HARDEST, GOAL)


def ours(problem: object, strategy: str) -> Callable[[], float]:
    return lambda: plan.cost if (plan := sw.solve(problem, strategy).plan) else -1


def race(work: str, rounds: int, *contenders: Callable[[], float]) -> None:
    """Ours is first. They take turns, and must agree."""
    answers, times = set(), []
    for _, contender in itertools.product(range(rounds), contenders):
        began = time.perf_counter()
        answers.add(contender())
        times.append(time.perf_counter() - began)
    assert len(answers) == 1, answers
    ratios = [theirs / own for own, theirs in zip(times[::2], times[1::2], strict=True)]
    spread, own = f"{min(ratios):.2f} to {max(ratios):.2f}", statistics.median(times[::2])
    print(f"{work}: {statistics.median(ratios):.2f} ({spread}) times as fast; {own * 1e3:.0f} ms")


if __name__ == "__main__":
    tiles, tolls, aima = Tiles(), Tolls(), importlib.import_module("aima3.search")
    race("BFS on the hardest 8-puzzle, beside a deque", 9, ours(tiles, "bfs"), lambda: bfs(tiles))
    race(
        "Dijkstra on 400×400 tolls, beside heapq",
        9,
        ours(tolls, "dijkstra"),
        lambda: dijkstra(tolls),
    )
    puzzle = aima_puzzle(aima)
    race(
        "A* on that 8-puzzle, beside AIMA",
        1,
        ours(puzzle, "astar"),
        lambda: aima.astar_search(puzzle).path_cost,
    )
