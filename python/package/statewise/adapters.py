"""Other libraries' problems, which run unchanged."""

import dis
import functools
import inspect
import itertools
import math
import numbers
import sys
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from .aima_nodes import of_a_state
from .mistakes import ModelError
from .model import Successor, problem


def adapt(foreign: Any) -> Any:
    """A problem of AIMA's, simpleai's or Berkeley's shape as one of ours; any other as it is."""
    if adapter := _adapter_for(foreign):
        return adapter(foreign)
    if hasattr(foreign, "successors") and hasattr(foreign, "is_goal"):
        return foreign
    if hasattr(foreign, "adj") and hasattr(foreign, "is_directed"):
        raise TypeError("say where to go in the graph, with `statewise.graph(G, start, goal)`")
    raise TypeError(f"a problem needs `start`, `successors` and `is_goal`, but got {foreign!r:.80}")


def _adapter_for(foreign: object) -> Callable[[Any], object] | None:
    """A problem may use any name for its own ends, so only a whole set of names tells its shape."""

    def has(*names: str) -> bool:
        choices = (map(sys.intern, name.split("|")) for name in names)
        return all(any(hasattr(foreign, one) for one in choice) for choice in choices)

    if has("start|starts", "successors", "is_goal") and not has("state_representation"):
        return None
    if has("initial_state", "actions", "result", "cost", "heuristic", "state_representation"):
        return _from_simpleai
    if has("initial", "actions", "result", "goal_test|is_goal"):
        return _from_aima
    if has("getStartState", "getSuccessors|expand", "isGoalState"):
        return _from_berkeley
    if has("getStartState", "getActions", "getNextState", "getActionCost", "isGoalState"):
        return _from_berkeley
    return None


def adapt_heuristic(heuristic: Callable[..., float], foreign: object) -> Callable[..., float]:
    """A heuristic that is kept apart from its problem, as a function of a state."""
    if hasattr(foreign, "getStartState") and len(inspect.signature(heuristic).parameters) > 1:
        return lambda state: heuristic(state, foreign)
    return of_a_state(heuristic, foreign) if _adapter_for(foreign) is _from_aima else heuristic


def _by_actions(
    actions: Callable[[Any], Any],
    result: Callable[[Any, Any], Any],
    cost: Callable[[Any, Any, Any], float],
) -> Callable[[Any], Iterator[Successor]]:
    def successors(state: Any) -> Iterator[Successor]:
        for action in actions(state):
            after = result(state, action)
            yield action, after, cost(state, action, after)

    return successors


def _from_aima(aima: Any) -> object:
    """The book's third edition, or its fourth."""
    # The third edition goes by `path_cost`, whatever else a problem has.
    is_third = hasattr(aima, "goal_test") and hasattr(aima, "path_cost")
    cost = getattr(aima, "action_cost", None)
    if cost is None or (is_third and not _only_adds_one(aima.path_cost)):
        cost = _step_cost(aima)
    is_goal = getattr(aima, "goal_test", None) or aima.is_goal
    heuristic = _own_heuristic(aima) if hasattr(aima, "h") else None
    successors = _by_actions(aima.actions, aima.result, cost)
    return problem(lambda: aima.initial, successors, is_goal, heuristic=heuristic)


def _own_heuristic(aima: Any) -> Callable[[Any], Any]:
    h = of_a_state(aima.h, aima)
    # Its graphs say infinity where they have no estimate.
    is_informed = functools.cache(lambda: h(aima.initial) not in (math.inf, None))
    return lambda state: h(state) if is_informed() else 0


def _step_cost(aima: Any) -> Callable[[Any, Any, Any], float]:
    """What `path_cost` adds. It must add the same to 0 as to the lowest known cost so far."""
    path_cost, lowest = getattr(aima, "path_cost", None), dict[object, Any]()
    if path_cost is None or _only_adds_one(path_cost):
        return lambda state, action, after: 1

    def cost(state: Any, action: Any, after: Any) -> Any:
        step, so_far = path_cost(0, state, action, after), lowest.setdefault(state, 0)
        total = path_cost(so_far, state, action, after) if so_far else step
        if so_far and total != so_far + step and not _is_rounding(total, so_far + step):
            raise ModelError(
                "CostDependsOnPath",
                f"`path_cost` adds {step} for {action!r:.80} when the cost so far is 0, "
                f"but {total - so_far} when it is {so_far}",
                "a move's cost must depend on the state alone, so put the time in the state",
            )
        try:
            if total < lowest.setdefault(after, total):
                lowest[after] = total
        except TypeError:
            pass  # The search has words for a state with no hash, and for a cost that is no number.
        return step

    return cost


def _only_adds_one(path_cost: Any) -> bool:
    """Whether it is the book's own `return c + 1`, which needs no watching."""
    code = getattr(path_cost, "__code__", None)
    steps = dis.get_instructions(code) if code else ()
    return [step.argrepr for step in steps if step.argrepr] == ["c", "1", "+"]


def _is_rounding(a: float, b: float) -> bool:
    return not isinstance(a, int) and math.isclose(a, b)


def _from_simpleai(simple: Any) -> object:
    successors = _by_actions(simple.actions, simple.result, simple.cost)
    return problem(
        lambda: simple.initial_state,
        successors,
        simple.is_goal,
        heuristic=simple.heuristic,
        describe=simple.state_representation,
    )


def _from_berkeley(berkeley: Any) -> object:
    expand = getattr(berkeley, "getSuccessors", None) or getattr(berkeley, "expand", None)
    if expand is None:
        moves = _by_actions(berkeley.getActions, berkeley.getNextState, berkeley.getActionCost)
        return problem(berkeley.getStartState, moves, berkeley.isGoalState)

    def successors(state: Any) -> Iterator[Successor]:
        for after, action, cost in expand(state):
            yield action, after, cost

    return problem(berkeley.getStartState, successors, berkeley.isGoalState)


def graph(
    network: Any,
    start: Hashable,
    goal: Hashable,
    *,
    weight: Hashable | Callable[[Any, Any, Any], float | None] = "weight",
    heuristic: Callable[[Any, Any], float] | None = None,
) -> object:
    """The way through a networkx graph. An action is the node that it leads to.

    `weight` and `heuristic(node, goal)` mean what they do in networkx: `weight` is the name of an
    attribute or a function `(u, v, data)`, and an edge that weighs `None` is hidden. If nodes have
    a `pos` of two numbers, pictures are a map.
    """
    for node in (start, goal):
        if node not in network:
            raise ValueError(f"{node!r} is not in the graph")
    is_multi = network.is_multigraph()
    if not callable(weight) and weight is not None:
        _refuse_unused_numbers(network, weight)

    def costs(tail: Any, head: Any, data: Any) -> list[Any]:
        if callable(weight):
            return [weight(tail, head, data)]
        return [edge.get(weight, 1) for edge in (data.values() if is_multi else [data])]

    def successors(node: Any) -> Iterator[Successor]:
        for head, data in network.adj[node].items():
            for cost in costs(node, head, data):
                if cost is not None:
                    yield head, head, cost

    def predecessors(node: Any) -> Iterator[Successor]:
        for tail, data in into[node].items():
            for cost in costs(tail, node, data):
                if cost is not None:
                    yield node, tail, cost

    into = network.pred if network.is_directed() else network.adj
    return problem(
        lambda: start,
        successors,
        lambda node: node == goal,
        heuristic=None if heuristic is None else lambda node: heuristic(node, goal),
        goal_states=[goal],
        predecessors=predecessors,
        position=lambda node: _point(network.nodes[node].get("pos")),
    )


def _refuse_unused_numbers(network: Any, weight: Hashable) -> None:
    """If no edge has the `weight` but they have other numbers, it is unclear what they cost.

    Numbers are looked for only on the first edges, since a search may need far fewer than all.
    """
    edges = network.edges(data=True)
    names = [
        name
        for _, _, data in itertools.islice(edges, 1000)
        for name, value in data.items()
        if isinstance(value, numbers.Number) and not isinstance(value, bool)
    ]
    if names and not any(weight in data for _, _, data in edges):
        raise ValueError(
            f"no edge has a {weight!r}; pass `weight={names[0]!r}` if that is the cost, "
            "or `weight=None` if each edge costs 1"
        )


def _point(pos: Any) -> tuple[float, float] | None:
    """`None` unless it begins with two numbers. A `pos` may be anything, such as "noun"."""
    try:
        return (pos[0], pos[1]) if math.isfinite(pos[0]) and math.isfinite(pos[1]) else None
    except (TypeError, LookupError):
        return None
