"""Measures how well models are marked, as a test suite is measured: by mutants.

A mutant is the answer to an exercise with one small change in its rules. An oracle, which shares no
search, boards or comparison with the marker, says whether the mutant is really wrong.

    python python/mutants_models.py              # every mutant of exercises 1 to 6
    python python/mutants_models.py 3 4 --sample 20
"""

import argparse
import ast
import copy
import functools
import heapq
import itertools
import math
import random
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from statewise.marking import Marker
from statewise.observing import observe_model, observe_reference
from statewise.script import Script

EXERCISES = Path(__file__).parents[1] / "playground" / "exercises"
RULES = ("start", "successors", "is_goal", "heuristic", "answer")
# For the oracle's boards: the symbols of each exercise, and those that appear once.
SYMBOLS = {
    1: (".#", "S"),
    2: (".#", "SG"),
    3: (".#", "SG"),
    4: (".#", ""),
    5: (".#23456789", "SG"),
    6: (".#", "SG"),
}
ORACLE_BOARDS, ORACLE_SIDE, ORACLE_STATES = 1500, 10, 2000

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.BitAnd: [ast.BitOr, ast.Sub],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
FUNCTIONS = {"min": "max", "max": "min", "all": "any", "abs": "int", "int": "len"}


def changes(node: ast.AST, variables: list[str]) -> Iterator[ast.AST]:
    """What a slip might put in the place of `node`."""

    def but(**fields: object) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(value="#" | "." | "S" as value):
            yield from (ast.Constant(other) for other in ("#", ".", "S", "G", "") if other != value)
        case ast.Name(id=name, ctx=ast.Load()) if name in FUNCTIONS:
            yield but(id=FUNCTIONS[name])
        case ast.Name(id=name, ctx=ast.Load()) if name in variables:
            yield from (but(id=other) for other in variables if other != name)
        case ast.BinOp(left=left, op=op, right=right):
            yield from (left, right, but(left=right, right=left))
            yield from (but(op=other()) for other in OPERATORS.get(type(op), []))
        case ast.BoolOp(op=op, values=values):
            yield from (but(op=other()) for other in OPERATORS[type(op)])
            yield from (but(values=values[:at] + values[at + 1 :]) for at in range(len(values)))
        case ast.Compare(ops=[op]):
            yield from (but(ops=[other()]) for other in OPERATORS.get(type(op), []))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.If() | ast.IfExp():
            yield from (but(test=ast.Constant(value)) for value in (True, False))
        case ast.Tuple(elts=items, ctx=ast.Load()) | ast.List(elts=items, ctx=ast.Load()):
            yield but(elts=items[::-1])
            yield from (but(elts=items[:at] + items[at + 1 :]) for at in range(len(items)))
        case ast.Call(func=ast.Name(id="int" | "abs" | "max" | "len")):
            for form in ("min({}, 8)", "max({}, 3)", "{} + 1", "{} - 1", "{} * 1.1"):
                yield ast.parse(form.format(ast.unparse(node)), mode="eval").body
        case ast.Expr():
            yield ast.Pass()


class _Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        if node is self._old:
            return self._new
        changed = copy.copy(node)
        vars(changed).update({k: v[:] for k, v in ast.iter_fields(node) if isinstance(v, list)})
        return self.generic_visit(changed)


def mutants(source: str) -> dict[str, str]:
    """Each mutant's source, with what was changed."""
    tree, found = ast.parse(source), {}
    for rule in ast.walk(tree):
        if isinstance(rule, ast.FunctionDef) and rule.name in RULES:
            nodes = [node for statement in rule.body for node in ast.walk(statement)]
            stored = [it for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Store]
            # Only names that are set together, as in `row, col = at`, are likely to be mixed up.
            for node in nodes:
                lines = {it.lineno for it in stored if it.id == getattr(node, "id", None)}
                for new in changes(node, [it.id for it in stored if it.lineno in lines]):
                    before, after = (ast.unparse(it).split("\n")[0] for it in (node, new))
                    change = f"line {vars(node)['lineno']}: {before} -> {after}"
                    found[ast.unparse(_Replace(node, new).visit(tree))] = change
    found.pop(ast.unparse(tree), None)
    return found


def true_answer(problem: Any) -> object:
    """By a plain walk, or Dijkstra's algorithm. `None` if there are too many states."""
    order, seen = itertools.count(), set[object]()
    frontier = [(0, next(order), problem.start())]
    while frontier and len(seen) < ORACLE_STATES:
        cost, _, state = heapq.heappop(frontier)
        if state in seen:
            continue
        seen.add(state)
        if problem.is_goal(state):
            return problem.answer(state, cost) if "answer" in vars(type(problem)) else cost
        for _, after, *step in problem.successors(state):
            heapq.heappush(frontier, (cost + (*step, 1)[0], next(order), after))
    return None if frontier else "no plan"


def estimates_well(problem: Any, reference: Any) -> bool:
    """Whether its heuristic is never too high, and is exact if the board has no wall."""
    distances, cells = {reference.goal: 0}, [reference.goal]
    for cell in cells:
        for _, to in reference.successors(cell):
            if to not in distances:
                distances[to] = distances[cell] + 1
                cells.append(to)
    has_walls = "#" in reference.grid.values()
    return all(
        (0 if has_walls else distance) <= problem.heuristic(cell) <= distance
        for cell, distance in distances.items()
    )


class Result(NamedTuple):
    change: str
    verdict: str
    is_wrong: bool


class Exercise:
    """One exercise, with the marker and the oracle for it."""

    def __init__(self, source: str, symbols: str, once: str) -> None:
        self.source, self._symbols, self._once = source, symbols, once
        names, self._read = _load(source)
        self._boards, self._judge = names["BOARDS"], names.get("judge")
        self._reference = functools.cache(
            functools.partial(observe_reference, self._read, self._judge)
        )
        self._truth = functools.cache(self._truth_on)

    @classmethod
    def numbered(cls, number: int) -> "Exercise":
        [file] = EXERCISES.glob(f"{number}_*.py")
        return cls(file.read_text(), *SYMBOLS[number])

    def verdict(self, source: str) -> str:
        model = functools.partial(observe_model, _load(source)[1], self._judge)
        # The marker would go on to score and shrink, but one wrong answer settles its verdict.
        for board in self._boards:
            if expected := self._reference(board):
                answer = model(board, 500).answer
                if answer is None:
                    break
                if answer != expected.answer:
                    return "wrong"
        return Marker(model, self._reference, self._boards).mark().verdict

    def is_wrong(self, source: str) -> bool:
        read = _load(source)[1]
        for board in self._oracle_boards:
            if (truth := self._truth(board)) is None:
                continue
            try:
                problem = read(board)
                if true_answer(problem) != truth:
                    return True
                if self._judge and not estimates_well(problem, self._read(board)):
                    return True
            except Exception:
                return True
        return False

    def results(self, sample: float = math.inf) -> Iterator[Result]:
        found = list(mutants(self.source).items())
        for source, change in random.Random(0).sample(found, int(min(sample, len(found)))):
            yield Result(change, self.verdict(source), self.is_wrong(source))

    @functools.cached_property
    def _oracle_boards(self) -> list[str]:
        dice, boards = random.Random(1), set[str]()
        while len(boards) < ORACLE_BOARDS:
            height, width = dice.randint(1, ORACLE_SIDE), dice.randint(2, ORACLE_SIDE)
            floor = dice.choice((0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1))
            cells = [
                "." if dice.random() < floor else dice.choice(self._symbols[1:])
                for _ in range(height * width)
            ]
            for symbol, at in zip(self._once, dice.sample(range(len(cells)), 2), strict=False):
                cells[at] = symbol
            boards.add("\n".join("".join(cells[row * width :][:width]) for row in range(height)))
        return sorted(boards, key=lambda board: (len(board), board))

    def _truth_on(self, board: str) -> object:
        try:
            return true_answer(self._read(board))
        except ValueError:
            return None


def _load(source: str) -> tuple[dict[str, Any], Any]:
    names: dict[str, Any] = {"__name__": "rules"}
    exec(source, names)
    script = Script("rules.py", names).for_marking()
    return names, lambda board: script.read(board)[0]


def main() -> int:
    parser = argparse.ArgumentParser(description="Count the wrong models that pass marking.")
    parser.add_argument("exercises", nargs="*", type=int, default=list(SYMBOLS))
    parser.add_argument("--sample", type=int, default=math.inf, help="mutants of each exercise")
    asked = parser.parse_args()
    warnings.simplefilter("ignore")
    mistakes = 0
    for number in asked.exercises:
        counts = Counter[str]()
        for change, verdict, is_wrong in Exercise.numbered(number).results(asked.sample):
            passes = verdict in ("right", "wasteful")
            outcome = f"{'wrong' if is_wrong else 'right'} and {'passed' if passes else 'failed'}"
            counts[outcome] += 1
            if passes == is_wrong:
                mistakes += 1
                print(f"  {outcome}, as {verdict}: {change}", flush=True)
        print(f"exercise {number}, {counts.total()} mutants: {dict(sorted(counts.items()))}")
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
