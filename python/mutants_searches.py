"""Measures `check_search` on small mutations of the answers to the two exercises on searches.

    python mutants_searches.py [bfs|astar] [how many of each]

An oracle that shares no code with the checker says which mutants are truly wrong. It runs each on
problems of its own, and compares the plans with networkx's shortest paths.
"""

import ast
import collections
import functools
import gc
import heapq
import itertools
import math
import random
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import networkx as nx  # type: ignore[import-untyped]

from statewise.searches.judging import judge
from statewise.searches.suite import large_graphs, small_graphs
from statewise.searches.trials import try_search

EXERCISES = Path(__file__).parents[1] / "playground" / "exercises"
NUMBERS = ("g", "cost", "f", "g + cost", "problem.heuristic(after)", "cheapest[after]")
DISTORTIONS = (
    *("int({})", "round({})", "round({}, 2)", "math.ceil({})", "min({}, 999)", "max({}, 1)"),
    *("{} * 1.01", "{} * 1.1", "{} * 2", "{} * 0.9", "{} + 1", "{} - 1", "{} ** 2", "-{}", "0"),
)
LIMITS = ("len(path)", "len(frontier)", "len(seen)", "len(cheapest)", "g", "pushes")
OTHER_WORDS = {"popleft": "pop", "append": "appendleft", "add": "discard", "heappop": "heapify"}
OPERATORS: tuple[tuple[type, ...], ...] = (
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.And, ast.Or),
    (ast.In, ast.NotIn),
)
SECONDS_IF_SMALL, SECONDS_IF_LARGE = 0.3, 5
Search = Callable[[Any], Any]


class Outcome(NamedTuple):
    change: str
    is_wrong: bool
    is_caught: bool


def reference(like: str) -> str:
    (path,) = EXERCISES.glob("7_*.py" if like == "bfs" else "8_*.py")
    body = ast.parse(path.read_text()).body
    return ast.unparse(next(it for it in body if isinstance(it, ast.FunctionDef)))


def compiled(source: str) -> Search:
    names: dict[str, Any] = {"deque": collections.deque, "heapq": heapq, "math": math, "Any": Any}
    exec(source, names)
    search: Search = names.popitem()[1]
    return search


def mutants(source: str) -> dict[str, str]:
    """Each mutant's source, and its one change in words."""
    tree, lines = ast.parse(source), source.split("\n")
    stored = [it for it in ast.walk(tree) if isinstance(it, ast.Name)]
    variables = sorted({it.id for it in stored if isinstance(it.ctx, ast.Store)} - {"_"})
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno != 1:
            line, row = lines[node.lineno - 1], node.lineno - 1
            for text in replacements(node, variables):
                new = line[: node.col_offset] + text + line[node.end_col_offset :]
                if new != line:
                    found["\n".join([*lines[:row], new, *lines[row + 1 :]])] = new.strip()
    return found


def replacements(node: ast.expr | ast.stmt, variables: list[str]) -> Iterator[str]:
    text = ast.unparse(node)
    if isinstance(node, ast.stmt):
        yield "pass"
    if isinstance(node, ast.stmt) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    if text in NUMBERS:
        yield from (f"({it.format(f'({text})')})" for it in DISTORTIONS)
    if text in variables:
        yield from variables
    if text in ("path", "[*path, action]"):
        yield from (f"{text}[{part}]" for part in ("1:", ":-1", "::-1", ":50", "-500:"))
    if text == "problem.successors(state)":
        yield from (f"{text}[{part}]" for part in ("1:", ":-1", "::-1", ":2", ":4", ":8", ":100"))
    if isinstance(node, ast.Constant):
        yield from ("None", "[]", "0", "1", "-1")
    if isinstance(node, ast.Attribute) and node.attr in OTHER_WORDS:
        yield f"{ast.unparse(node.value)}.{OTHER_WORDS[node.attr]}"
    if isinstance(node, ast.Compare | ast.BoolOp) or text == "problem.is_goal(state)":
        yield from ("True", "False", f"(not {text})")
        for limit in LIMITS:
            if limit.removeprefix("len(").removesuffix(")") in variables:
                yield from (f"(({text}) and {limit} < {n})" for n in (5, 20, 100, 1000, 10_000))
    if isinstance(node, ast.Compare | ast.BinOp | ast.BoolOp):
        own = type(node.ops[0] if isinstance(node, ast.Compare) else node.op)
        for other in (it for group in OPERATORS if own in group for it in group):
            copied: Any = ast.parse(text, mode="eval").body
            copied.op, copied.ops = other(), [other()]
            yield f"({ast.unparse(copied)})"


def node_of(state: object) -> int:
    if not isinstance(state, complex):
        raise TypeError(f"{state!r} is not a state")
    return int(state.imag)


class Roads:
    """A problem of the oracle's. Its states have no order, and its heuristic is consistent."""

    def __init__(self, network: Any, goal: int, trust: float) -> None:
        self.network, self.goal = network, goal
        to_go = nx.shortest_path_length(network, target=goal, weight="weight")
        farthest = max(to_go.values())
        self.estimates = {n: trust * to_go.get(n, farthest) for n in network}

    def start(self) -> complex:
        return 0j

    def is_goal(self, state: complex) -> bool:
        return node_of(state) == self.goal

    def heuristic(self, state: complex) -> Any:
        return self.estimates[node_of(state)]

    def successors(self, state: complex) -> list[tuple[str, complex, float]]:
        edges = self.network[node_of(state)].items()
        return [(f"to {head}", head * 1j, data["weight"]) for head, data in edges]

    def accepts(self, plan: Any, weight: str | None) -> bool:
        if plan is None or not nx.has_path(self.network, 0, self.goal):
            return plan is None and not nx.has_path(self.network, 0, self.goal)
        nodes = [0, *(int(action.removeprefix("to ")) for action in plan)]
        cost = nx.path_weight(self.network, nodes, "weight") if weight else len(nodes) - 1
        best = nx.shortest_path_length(self.network, 0, self.goal, weight)
        return nx.is_path(self.network, nodes) and nodes[-1] == self.goal and cost == best


@functools.cache
def oracles_problems() -> list[Roads]:
    dice, problems = random.Random(1), []
    networks = [nx.gnm_random_graph(n, 3 * n, dice, True) for n in [*range(1, 31)] * 40]
    networks += [nx.path_graph(1500), nx.star_graph(1500), nx.balanced_tree(5, 6)]
    for network in networks:
        least, unit = dice.choice([1, 1, 50, 1000]), dice.choice([1, 1, 2**-4, 2**-10, 2**20])
        is_small = len(network) < 100
        for _, _, data in network.edges(data=True):
            cost = dice.randint(1, 3) * least + dice.randint(0, 9)
            data["weight"] = cost * unit if is_small else 1
        trust = dice.choice([0, 0.5, 1, 1]) if is_small else 0
        problems.append(Roads(network, len(network) - 1, trust))
    gc.freeze()  # Collecting among so many objects would use up a search's time.
    return problems


def is_wrong(search: Search, like: str) -> bool:
    def give_up(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, give_up)
    try:
        for problem in oracles_problems():
            seconds = SECONDS_IF_SMALL if len(problem.network) < 100 else SECONDS_IF_LARGE
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            if not problem.accepts(search(problem), None if like == "bfs" else "weight"):
                return True
    except Exception:
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    return False


def is_caught(search: Search, like: str) -> bool:
    """Whether `check_search` says `wrong`. To save time, it stops at the first failure."""
    graphs = itertools.chain(small_graphs(like), large_graphs())
    failures = (judge(graph, like, try_search(search, graph)) for graph in graphs)
    return any(failure and failure.kind != "wasteful" for failure in failures)


def outcomes(like: str, sample: int | None = None) -> list[Outcome]:
    chosen = list(mutants(reference(like)).items())
    random.Random(0).shuffle(chosen)
    searches = [(change, compiled(source)) for source, change in chosen[:sample]]
    return [
        Outcome(change, is_wrong(search, like), is_caught(search, like))
        for change, search in searches
    ]


def main(likes: list[str], sample: int | None) -> int:
    passed = 0
    for like in likes:
        if is_wrong(compiled(reference(like)), like):
            sys.exit(f"the oracle refuses the answer to the exercise on {like}")
        results = outcomes(like, sample)
        for change, wrong, caught in results:
            if wrong != caught:
                print(f"wrong only for the {'oracle' if wrong else 'checker'}: {change}")
        counts = collections.Counter((it.is_wrong, it.is_caught) for it in results)
        wrong_ones = counts[True, True] + counts[True, False]
        print(f"{like}: {len(results)} mutants, {wrong_ones} wrong, {counts[True, False]} missed")
        passed += counts[True, False]
    return 1 if passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:2] or ["bfs", "astar"], int(sys.argv[2]) if sys.argv[2:] else None))
