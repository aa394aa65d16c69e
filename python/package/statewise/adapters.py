"""Other libraries' problems, which run unchanged."""

import math
from collections.abc import Callable, Hashable, Iterator
from types import SimpleNamespace
from typing import Any

from .model import Successor, problem


def adapt(foreign: Any) -> Any:
    """A problem of AIMA's, simpleai's or Berkeley's shape as one of ours; any other as it is."""

    def has(*names: str) -> bool:
        return all(hasattr(foreign, name) for name in names)

    if has("successors", "is_goal"):
        return foreign
    if has("initial", "actions", "result"):
        return _from_aima(foreign)
    if has("initial_state", "actions", "result"):
        return _from_simpleai(foreign)
    if has("getStartState", "getSuccessors", "isGoalState"):
        return _from_berkeley(foreign)
    if has("adj", "is_directed"):
        raise TypeError("say where to go in the graph, with `statewise.graph(G, start, goal)`")
    raise TypeError(f"a problem needs `start`, `successors` and `is_goal`, but got {foreign!r:.80}")


def _by_actions(
    foreign: Any, cost: Callable[[Any, Any, Any], float]
) -> Callable[[Any], Iterator[Successor]]:
    actions, result = foreign.actions, foreign.result

    def successors(state: Any) -> Iterator[Successor]:
        for action in actions(state):
            after = result(state, action)
            yield action, after, cost(state, action, after)

    return successors


def _from_aima(aima: Any) -> object:
    """The book's third edition, or its fourth."""
    cost = getattr(aima, "action_cost", None) or (
        lambda state, action, after: aima.path_cost(0, state, action, after)
    )
    is_goal = getattr(aima, "goal_test", None) or aima.is_goal

    def heuristic(state: Any) -> Any:
        return aima.h(SimpleNamespace(state=state, parent=None, action=None, path_cost=0, depth=0))

    # Its graphs say infinity where they have no estimate.
    is_informed = hasattr(aima, "h") and heuristic(aima.initial) not in (math.inf, None)
    return problem(
        lambda: aima.initial,
        _by_actions(aima, cost),
        is_goal,
        heuristic=heuristic if is_informed else None,
    )


def _from_simpleai(simple: Any) -> object:
    successors = _by_actions(simple, simple.cost)
    return problem(
        lambda: simple.initial_state,
        successors,
        simple.is_goal,
        heuristic=simple.heuristic,
        describe=simple.state_representation,
    )


def _from_berkeley(berkeley: Any) -> object:
    def successors(state: Any) -> list[Successor]:
        return [(action, after, cost) for after, action, cost in berkeley.getSuccessors(state)]

    return problem(berkeley.getStartState, successors, berkeley.isGoalState)


def graph(
    network: Any,
    start: Hashable,
    goal: Hashable,
    *,
    weight: str | None = "weight",
    heuristic: Callable[[Any, Any], float] | None = None,
) -> object:
    """The way through a networkx graph. An action is the node that it leads to.

    `weight` and `heuristic(node, goal)` mean what they do in networkx. If nodes have a `pos`,
    pictures are a map.
    """
    for node in (start, goal):
        if node not in network:
            raise ValueError(f"{node!r} is not in the graph")
    is_multi = network.is_multigraph()

    def moves(neighbours: Any) -> Iterator[tuple[Any, float]]:
        for other, edges in neighbours.items():
            for edge in edges.values() if is_multi else [edges]:
                yield other, edge.get(weight, 1)

    def position(node: Any) -> tuple[float, float] | None:
        place = network.nodes[node].get("pos")
        return None if place is None else (place[0], place[1])

    into = network.pred if network.is_directed() else network.adj
    return problem(
        lambda: start,
        lambda node: [(other, other, cost) for other, cost in moves(network.adj[node])],
        lambda node: node == goal,
        heuristic=None if heuristic is None else lambda node: heuristic(node, goal),
        goal_states=[goal],
        predecessors=lambda node: [(node, other, cost) for other, cost in moves(into[node])],
        position=position,
    )
