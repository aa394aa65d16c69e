"""Whether what a search did on a graph is right, whatever its way of breaking ties."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .graphs import Graph
from .trials import MOST_LINES, Ending, Trial

Kind = Ending | Literal["missed", "no plan", "expensive", "order", "wasteful"]
LIKES = ("bfs", "dfs", "dijkstra", "greedy", "astar")
_FIND_THE_CHEAPEST = ("bfs", "dijkstra", "astar")


class Failure(NamedTuple):
    kind: Kind
    what: str
    """The rest of a sentence that begins "your search"."""


def judge(graph: Graph, like: str, trial: Trial) -> Failure | None:
    """`None` if it is right."""
    if graph.is_large() and trial.ending in ("stuck", "too deep"):
        return None  # A right search may be slow, or recursive.
    if like in ("bfs", "dfs"):
        graph = graph.counting_moves()
    if trial.ending != "returned":
        what = {
            "endless": f"was still going after {len(trial.expanded)} expansions",
            "stuck": f"was still going after {MOST_LINES:,} steps",
            "remembers": "found a plan, but found none when it was called again",
        }
        return Failure(trial.ending, what.get(trial.ending, "") + trial.trouble)
    best = graph.distances()[graph.goal]
    if trial.actions is None and best < math.inf:
        plan = f"of {best} moves" if graph.is_large() else f"of cost {best}"
        return Failure("missed", f"returned None, but there is a plan {plan}")
    if trial.actions is not None:
        cost, returned = cost_of(graph, trial.actions), f"returned {listed(trial.actions)}"
        if cost is None:
            return Failure("no plan", f"{returned}, {_where_it_fails(graph, trial.actions)}")
        if like == "bfs" and cost > best:
            return Failure("expensive", f"{returned}, which has {cost} moves; the fewest is {best}")
        if like in _FIND_THE_CHEAPEST and cost > best:
            return Failure(
                "expensive", f"{returned}, which costs {cost}; the cheapest costs {best}"
            )
    return _out_of_order(graph, like, trial.expanded) or _wasteful(graph, like, trial.expanded)


def cost_of(graph: Graph, actions: Sequence[str]) -> float | None:
    """`None` if the actions are no plan."""
    node, cost, made = follow(graph, actions)
    return cost if made == len(actions) and node == graph.goal else None


def follow(graph: Graph, actions: Sequence[str]) -> tuple[int, float, int]:
    """As far as the actions are legal: the node that they reach, their cost and their number."""
    node, leaving = 0, graph.edges_by_tail()
    total: float = 0
    for made, action in enumerate(actions):
        legal = {graph.action(edge): edge for edge in leaving[node]}
        if action not in legal:
            return node, total, made
        node, total = legal[action][1], total + legal[action][2]
    return node, total, len(actions)


def listed(actions: Sequence[str]) -> str:
    return f"[{', '.join([*actions[:8], '...'] if len(actions) > 8 else actions)}]"


def _where_it_fails(graph: Graph, actions: Sequence[str]) -> str:
    node, _, made = follow(graph, actions)
    if made < len(actions):
        return f"but move {made + 1}, {actions[made]}, is not legal in {graph.name(node)}"
    return f"which ends in {graph.name(node)}, and not at the goal"


def _out_of_order(graph: Graph, like: str, expanded: list[int]) -> Failure | None:
    """Any plan is right for these two searches. In a tree, their order tells them from others."""
    heads = [head for _, head, _ in graph.edges]
    if like in _FIND_THE_CHEAPEST or graph.is_large() or len({0, *heads}) <= len(heads):
        return None
    waiting = {0: 0}
    for step, node in enumerate(dict.fromkeys(expanded), 1):
        ranks = {n: -met if like == "dfs" else graph.estimates[n] for n, met in waiting.items()}
        better = [n for n in ranks if ranks[n] < ranks.get(node, -math.inf) and n != graph.goal]
        if better:
            reason = "was met later" if like == "dfs" else "has a lower h"
            return Failure(
                "order",
                f"expanded {graph.name(node)} before {graph.name(better[0])}, which {reason}",
            )
        waiting.pop(node, None)
        waiting |= {head: step for _, head, _ in graph.edges_by_tail()[node]}
    return None


def _wasteful(graph: Graph, like: str, expanded: list[int]) -> Failure | None:
    """The textbook's search is given its worst way of breaking ties."""
    distances = graph.distances()
    best = distances[graph.goal] if like in _FIND_THE_CHEAPEST else math.inf
    reached = [g + h for g, h in zip(distances, graph.estimates, strict=True) if g < math.inf]
    most = sum(f <= best for f in reached)
    if len(expanded) <= 2 * most + 3:
        return None
    return Failure(
        "wasteful", f"made {len(expanded)} expansions, where {like} needs at most {most}"
    )
