"""Right searches, in the many styles in which students write them."""

import copy
import functools
import heapq
import itertools
import math
import queue
import sys
from dataclasses import dataclass, field


def bfs_with_lists(problem):
    frontier, visited = [[problem.start(), []]], []
    while len(frontier) > 0:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        visited.append(state)
        for action, after, _ in problem.successors(state):
            if after not in visited and after not in [entry[0] for entry in frontier]:
                frontier.append([after, [*copy.deepcopy(path), action]])
    return None


def bfs_by_layers(problem):
    layer, seen = {problem.start(): ()}, set()
    while layer:
        seen |= set(layer)
        for state, path in layer.items():
            if problem.is_goal(state):
                return path
        layer = {
            after: (*path, action)
            for state, path in layer.items()
            for action, after, _ in problem.successors(state)
            if after not in seen
        }
    return None


def bfs_with_a_recursive_path(problem):
    def path_to(state):
        return [*path_to(parents[state][0]), parents[state][1]] if parents[state] else []

    frontier, parents = queue.Queue(), {problem.start(): None}
    frontier.put(problem.start())
    while not frontier.empty():
        if problem.is_goal(state := frontier.get()):
            return path_to(state)
        for action, after, _ in reversed(problem.successors(state)):
            if after not in parents:
                parents[after] = state, action
                frontier.put(after)
    return None


def bfs_that_knows_states_by_their_text(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        print("expanding", state)
        if problem.is_goal(state):
            return iter(path)
        if str(state) not in seen:
            seen.add(str(state))
            for action, after, _ in problem.successors(state):
                frontier.insert(0, (after, [*path, action]))
    return None


def dfs_by_recursion(problem):
    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for action, after, _ in problem.successors(state):
            if after not in seen and (rest := visit(after)) is not None:
                return [action, *rest]
        return None

    seen = set()
    return visit(problem.start())


def ucs_by_berkeleys_actions(problem):
    frontier, closed = [(0, problem.getStartState(), [])], set()
    while frontier:
        frontier.sort(key=lambda entry: entry[0])
        g, state, path = frontier.pop(0)
        if problem.isGoalState(state):
            return path
        if state not in closed:
            closed.add(state)
            for action in problem.getActions(state):
                after = problem.getNextState(state, action)
                cost = problem.getActionCost(state, action, after)
                frontier.append((g + cost, after, [*path, action]))
    return []


def astar_with_an_open_set(problem, infinity=math.inf, slack=0):
    waiting, g, parents = {problem.start()}, {problem.start(): 0}, {}
    while waiting:
        state = min(waiting, key=lambda it: g[it] + problem.heuristic(it))
        if problem.is_goal(state):
            path = []
            while state in parents:
                state, action = parents[state]
                path.append(action)
            return reversed(path)
        waiting.remove(state)
        for action, after, cost in problem.successors(state):
            if g[state] + cost < g.get(after, infinity) - slack:
                g[after], parents[after] = g[state] + cost, (state, action)
                waiting.add(after)
    return None


@dataclass(order=True)
class Node:
    f: float
    minus_g: float
    state: object = field(compare=False)
    path: list = field(compare=False)


def astar_with_nodes(problem, heuristic):
    frontier, closed = queue.PriorityQueue(), set()
    frontier.put(Node(0.0, 0.0, problem.start(), []))
    while frontier.qsize():
        node = frontier.get()
        if problem.is_goal(node.state):
            return node.path
        if node.state not in closed:
            closed.add(node.state)
            for action, after, cost in problem.successors(node.state):
                g = cost - node.minus_g
                frontier.put(Node(g + heuristic(after), -g, after, [*node.path, action]))
    return None


def astar_with_reduced_costs(problem):
    order, closed, h = itertools.count(), set(), problem.heuristic
    frontier = [(h(problem.start()), 0, problem.start(), [])]
    while frontier:
        f, _, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        for action, after, cost in [] if state in closed else problem.successors(state):
            entry = f - h(state) + cost + h(after), -next(order), after, [*path, action]
            heapq.heappush(frontier, entry)
        closed.add(state)
    return None


ALL = [
    ("bfs", bfs_with_lists),
    ("bfs", bfs_by_layers),
    ("bfs", bfs_with_a_recursive_path),
    ("bfs", bfs_that_knows_states_by_their_text),
    ("dfs", dfs_by_recursion),
    ("ucs", ucs_by_berkeleys_actions),
    ("ucs", astar_with_an_open_set),
    ("astar", functools.partial(astar_with_an_open_set, infinity=sys.maxsize)),
    ("astar", functools.partial(astar_with_an_open_set, slack=1e-9)),
    ("astar", astar_with_nodes),
    ("astar", astar_with_reduced_costs),
]
