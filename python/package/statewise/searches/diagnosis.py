"""Naming the likely mistake behind a failure."""

import heapq
import itertools
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .graphs import Graph
from .judging import Failure, cost_of, follow, judge
from .trials import Trial

_NO_PLAN = "When the frontier is empty there is no plan, so return None."
_ONLY_THE_ACTIONS = "Return only the actions, and not the states or the cost."


class _Slip(NamedTuple):
    """A best-first search with one mistake."""

    words: str
    priority: Callable[[float, float, float, int], float] = lambda g, h, step, age: g + h
    tests_early: bool = False
    marks_early: bool = False
    adds_h_to_g: bool = False
    keeps_old_priority: bool = False


_EARLY_TEST = (
    "You may be testing for the goal when a state is generated. A cheaper way to it can still be "
    "found, so test a state when you take it from the frontier."
)
_STACK = "You may be using a stack in the place of a queue: you take the newest state first."
_LAST_STEP = "You may be ordering by the cost of the last step. Use g, the cost of the whole path."
_WEIGHT = "You may be giving h more weight than g, so that it overestimates. Use just g + h."
_NOT_BY_MOVES = (
    "You may be ordering by cost or by h, as uniform-cost search and A* do. BFS counts moves, so "
    "take the oldest state first."
)
_LIMIT = (
    "It is right on small graphs, so you may have a limit on the depth, on the frontier or on the "
    "number of states. Search until the frontier is empty."
)
_FRACTIONS = (
    "It is right when all numbers are whole, so you may be rounding them, as `int` does, or "
    "assuming that a move costs at least 1."
)
_INFINITY = (
    "It is right when costs are small, so you may be using a number such as 999 for infinity. "
    "Use `math.inf`."
)
_LEAST_TAKEN_FOR_INFINITY = 99
_STACKS = [
    _Slip(_STACK, lambda g, h, step, age: -age, early, marks)
    for early, marks in itertools.product([False, True], repeat=2)
]


def _weighted(words: str, on_g: float, on_h: float) -> _Slip:
    return _Slip(words, lambda g, h, step, age: on_g * g + on_h * h)


_BY_STEPS = [
    *_STACKS,
    *(_weighted(_NOT_BY_MOVES, on_g, on_h) for on_g, on_h in ((1, 0), (1, 1), (0, 1))),
]
_BY_COST = [
    _Slip(_EARLY_TEST, tests_early=True),
    _Slip(
        "You may be marking a state as seen when it is generated, and so missing a cheaper way to "
        "it. Mark it when it is expanded, or keep the cheapest g for each state.",
        marks_early=True,
    ),
    _Slip(_EARLY_TEST, tests_early=True, marks_early=True),
    _Slip("You may be ignoring the costs, as BFS does.", lambda g, h, step, age: age),
    _Slip("You may be ordering by h alone. Use g + h.", lambda g, h, step, age: h),
    _Slip(_LAST_STEP, lambda g, h, step, age: step + h),
    _Slip(_LAST_STEP, lambda g, h, step, age: step),
    _Slip("You may be adding h into g. Keep g apart, and add h only to sort.", adds_h_to_g=True),
    _Slip(
        "You may be giving a state on the frontier a cheaper path, but leaving its old priority. "
        "Push it again with the new one.",
        keeps_old_priority=True,
    ),
    *(_weighted(_WEIGHT, 1, weight) for weight in (1.001, 1.01, 1.1, 1.5, 2, 5)),
    *_STACKS,
]


def likely_mistake(
    graph: Graph, like: str, trial: Trial, failure: Failure, trials: Mapping[Graph, Trial]
) -> str:
    """For the `trial` on the smallest `graph`. `trials` has all the others. It may be empty."""
    is_solvable = graph.has_a_plan()
    if graph.is_large():
        return _LIMIT if failure.kind != "wasteful" else ""
    if failure.kind == "compared":
        return (
            "When two priorities tie, you compare the states, and many states have no order. Put a "
            "counter before the state, as in `(priority, next(counter), state)`."
        )
    if failure.kind == "remembers":
        return (
            "Your set of seen states may be a global, or a default argument. Make it in the call."
        )
    if failure.kind == "endless":
        return "You may have no set of seen states, so that you go round a loop for ever."
    if failure.kind == "stuck":
        return "A loop in it never ends." + ("" if is_solvable else f" {_NO_PLAN}")
    if failure.kind == "wasteful":
        if len(set(trial.expanded)) < len(trial.expanded):
            return "You expand a state more than once. Skip one that you have expanded already."
        return (
            "You may be ordering by g alone, or misusing h. Use g + h." if like == "astar" else ""
        )
    if failure.kind == "expensive":
        return _nearest_slip(like, trials) or _in_the_numbers(like, trials)
    if failure.kind == "order":
        return _in_the_numbers(like, trials)
    return _in_the_numbers(like, trials) or _in_the_result(graph, trial, is_solvable, trials)


def _in_the_numbers(like: str, trials: Mapping[Graph, Trial]) -> str:
    """What the graphs on which it is wrong have in common."""
    failures = {graph: judge(graph, like, trial) for graph, trial in trials.items()}
    wrong = [graph for graph, it in failures.items() if it and it.kind != "wasteful"]
    if all(graph.count_of_fractions() for graph in wrong):
        return _FRACTIONS
    is_large = [sum(graph.numbers()) >= _LEAST_TAKEN_FOR_INFINITY for graph in wrong]
    finds_none = any(trials[graph].actions is None for graph in wrong)
    return _INFINITY if finds_none and all(is_large) else ""


def _in_the_result(
    graph: Graph, trial: Trial, is_solvable: bool, trials: Mapping[Graph, Trial]
) -> str:
    if not any(other.actions for other in trials.values()):
        return "It finds no plan on any graph."
    if trial.actions and not any("->" in action for action in trial.actions):
        return _ONLY_THE_ACTIONS
    if graph.goal == 0:
        return "The start may be a goal already. The plan is then the empty list."
    if not is_solvable:
        return _NO_PLAN
    if trial.actions is None:
        return ""
    actions, known = trial.actions, [graph.action(edge) for edge in graph.edges]
    if cost_of(graph, actions[::-1]) is not None:
        return "Your list of actions is reversed."
    longer = [plan for more in known for plan in ([more, *actions], [*actions, more])]
    if any(cost_of(graph, plan) is not None for plan in longer):
        return "Your list of actions is one short."
    if not any("->" in action for action in actions[follow(graph, actions)[2] :]):
        return _ONLY_THE_ACTIONS
    return (
        "Your list of actions may be shared between states, so that it gathers moves from other "
        "paths. Make a new list for each, as in `path + [action]`."
    )


def _nearest_slip(like: str, trials: Mapping[Graph, Trial]) -> str:
    """The slip whose plans cost the same as the search's, on most graphs where either is wrong."""
    plans = {graph: it.actions for graph, it in trials.items() if it.actions}
    measured = {graph: graph.counting_moves() if like == "bfs" else graph for graph in plans}
    costs = {graph: cost_of(measured[graph], plan) for graph, plan in plans.items()}
    best = {graph: measured[graph].distances()[graph.goal] for graph in plans}

    def cost_with(slip: _Slip, graph: Graph) -> float | None:
        moves_and_cost = _plan_with(slip, graph)
        return moves_and_cost and moves_and_cost[0 if like == "bfs" else 1]

    def likeness(slip: _Slip) -> float:
        pairs = [(cost, cost_with(slip, graph), best[graph]) for graph, cost in costs.items()]
        wrong = [own == other for own, other, least in pairs if not own == other == least]
        return sum(wrong) / max(len(wrong), 1)

    nearest = max(_BY_STEPS if like == "bfs" else _BY_COST, key=likeness)
    return nearest.words if likeness(nearest) >= 0.5 else ""


def _plan_with(slip: _Slip, graph: Graph) -> tuple[int, float] | None:
    """The number of moves in the plan that it finds, and their cost."""
    leaving = graph.edges_by_tail()
    ages, seen = itertools.count(1), {0} if slip.marks_early else set()
    frontier: list[tuple[float, float, int, float, int, float]] = [(0, 0, 0, 0, 0, 0)]
    first_priorities: dict[int, float] = {}
    while frontier:
        _, _, node, g, moves, true_cost = heapq.heappop(frontier)
        if node == graph.goal:
            return moves, true_cost
        if node in seen and not slip.marks_early:
            continue
        seen.add(node)
        for _, head, step in leaving[node]:
            if slip.tests_early and head == graph.goal:
                return moves + 1, true_cost + step
            if head not in seen:
                seen.update([head] if slip.marks_early else [])
                h, age = graph.estimates[head], next(ages)
                kept = g + step + (h if slip.adds_h_to_g else 0)
                priority = slip.priority(g + step, h, step, age)
                rank: tuple[float, float] = priority, age
                if slip.keeps_old_priority:
                    rank = first_priorities.setdefault(head, priority), kept
                heapq.heappush(frontier, (*rank, head, kept, moves + 1, true_cost + step))
    return None
