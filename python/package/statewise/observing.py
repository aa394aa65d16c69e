"""What a model makes of one board, as plain data, and how two models' moves differ."""

import contextlib
import heapq
import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from . import _native, mistakes
from .rules import Rules, rules_of
from .settings import Settings

Judge = Callable[[object], tuple[str | None, int]]
Moves = dict[str, list[tuple[str, str, float]]]
"""For each state, the start first: each move's action, the state that it leads to, and its cost."""
MOST_STATES = 20_000
_MOST_STATES_COMPARED = 300


class Observation(NamedTuple):
    answer: str | None
    """`None` if a limit was reached."""
    states: int
    moves: Moves | None = None
    is_an_error: bool = False


def observe(problem: object, judge: Judge | None, most_states: int) -> Observation:
    rules = rules_of(problem)
    answer, states = (
        judge(problem) if judge else _native.attempt(rules, Settings(max_states=most_states))
    )
    moves = None
    if isinstance(rules, Rules) and answer is not None:
        # The search need not have met the state in which the rules fail.
        with contextlib.suppress(Exception):
            moves = _moves_of(rules)
    return Observation(None if answer is None else str(answer), states, moves)


def observe_model(
    read: Callable[[str], object], judge: Judge | None, board: str, most_states: int
) -> Observation:
    """An error is taken as the model's answer."""
    try:
        return observe(read(board), judge, most_states)
    except MemoryError:
        raise
    except Exception as error:
        return Observation(f"with an error, {mistakes.in_words(error)}", 0, is_an_error=True)


def observe_reference(
    read: Callable[[str], object], judge: Judge | None, board: str
) -> Observation | None:
    """`None` for a board that is not valid."""
    try:
        rules_of(problem := read(board))
    except ValueError:
        return None
    return observe(problem, judge, MOST_STATES)


def _moves_of(rules: Rules) -> Moves | None:
    """`None` if there are too many."""
    states: list[Any] = [rules.starts[0]]
    # Equal states may print differently, and unequal ones alike, so each is named once.
    names = {states[0]: _written(states[0])}
    taken, moves = set(names.values()), Moves()
    for state in states:
        found = [] if rules.is_goal(state) else rules.successors(state)
        moves[names[state]] = []
        for action, to, *cost in itertools.islice(found, mistakes.MOST_MOVES):
            if to not in names:
                if len(states) == _MOST_STATES_COMPARED:
                    return None
                name = _written(to)
                names[to] = f"{name} (state {len(states)})" if name in taken else name
                taken.add(name)
                states.append(to)
            if to != state:
                moves[names[state]].append((str(action), names[to], float((*cost, 1)[0])))
    return moves


def _written(state: object) -> str:
    """As `repr`, but a set is in order, whatever order it was made in."""
    if type(state) is frozenset:
        return "{" + ", ".join(sorted(map(_written, state))) + "}"
    if type(state) is tuple:
        return "(" + ", ".join(map(_written, state)) + "," * (len(state) == 1) + ")"
    return repr(state)


class NotComparableError(Exception):
    """The two models do not name their states, or their actions, alike."""


def difference_by_states(given: Moves, expected: Moves) -> str | None:
    """For models with the same states, whatever their actions are called."""
    if given.keys() != expected.keys():
        raise NotComparableError
    for state in expected:
        own, right = (_cheapest_to_each(moves[state]) for moves in (given, expected))
        for to in right | own:
            if to not in own or to not in right:
                verb = "lack a" if to in right else "have an illegal"
                return f"you {verb} move from {state} to {to}"
            if not math.isclose(own[to], right[to]):
                return f"your move from {state} to {to} costs {own[to]:g}, and not {right[to]:g}"
    return None


def difference_by_actions(given: Moves, expected: Moves) -> str | None:
    """For models with the same actions, whatever their states look like."""
    differences = (
        f"your move {action} from {state} costs {cost:g}, and not {right:g}"
        for state, action, cost, right in _in_step(given, expected)
        if not math.isclose(cost, right)
    )
    return next(iter(list(differences)), None)


def difference_by_distances(given: Moves, expected: Moves) -> str | None:
    """For models whose graphs have one shape, whatever their states and actions are called."""
    if _shape(given) != _shape(expected):
        raise NotComparableError
    for own, right in zip(_distances(given), _distances(expected), strict=True):
        if not math.isclose(own, right):
            return f"you reach a state at a cost of {own:g}, where the cost should be {right:g}"
    return None


def are_alike(given: Moves | None, expected: Moves | None) -> bool:
    """Whether nothing that is counted tells the graphs apart, whatever their parts are called."""
    if not given or not expected:
        return not given and not expected
    return _shape(given) == _shape(expected) and _distances(given) == _distances(expected)


def _shape(moves: Moves) -> list[tuple[int, float]]:
    """For each state, the number of its moves and the fewest that lead to it."""
    counted = {state: [(action, to, 1.0) for action, to, _ in it] for state, it in moves.items()}
    return sorted((len(moves[state]), depth) for state, depth in _cheapest_costs(counted).items())


def _distances(moves: Moves) -> list[float]:
    return sorted(_cheapest_costs(moves).values())


def _cheapest_costs(moves: Moves) -> dict[str, float]:
    costs, frontier = dict[str, float](), [(0.0, next(iter(moves)))]
    while frontier:
        cost, state = heapq.heappop(frontier)
        if state not in costs:
            costs[state] = cost
            for _, to, step in moves[state]:
                heapq.heappush(frontier, (cost + step, to))
    return costs


def _cheapest_to_each(moves: list[tuple[str, str, float]]) -> dict[str, float]:
    return {to: cost for _, to, cost in sorted(moves, key=lambda move: -move[2])}


def _in_step(given: Moves, expected: Moves) -> Iterator[tuple[str, str, float, float]]:
    """Makes the same moves in both, and gives each with its two costs."""
    pairs = [(next(iter(given)), next(iter(expected)))]
    seen = set(pairs)
    for state, other in pairs:
        own, right = ({a: (to, c) for a, to, c in it} for it in (given[state], expected[other]))
        if own.keys() != right.keys() or not len(own) == len(given[state]) == len(expected[other]):
            raise NotComparableError
        for action, (to, cost) in own.items():
            yield state, action, cost, right[action][1]
            if (pair := (to, right[action][0])) not in seen:
                seen.add(pair)
                pairs.append(pair)
