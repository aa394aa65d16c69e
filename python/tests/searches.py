"""Searches as students write them, right and wrong."""

import copy
import heapq
import itertools
import random


def best_first(
    priority=lambda g, h, step: g + h,
    tie=lambda count: count,
    tests_early=False,
    marks_early=False,
    marks=True,
    h_into_g=False,
    shares_path=False,
    finish=lambda path: path,
    give_up=None,
):
    def search(problem):
        counter, start = itertools.count(), problem.start()
        frontier, seen = [(0, 0, start, 0, [])], {start} if marks_early else set()
        while frontier:
            _, _, state, g, path = heapq.heappop(frontier)
            if problem.is_goal(state):
                return finish(path)
            if marks and not marks_early and state in seen:
                continue
            seen.add(state)
            for action, after, step in problem.successors(state):
                if marks and after in seen:
                    continue
                if tests_early and problem.is_goal(after):
                    return [*path, action]
                if marks_early:
                    seen.add(after)
                h, longer = problem.heuristic(after), path if shares_path else list(path)
                longer.append(action)
                rank = priority(g + step, h, step), tie(next(counter))
                heapq.heappush(frontier, (*rank, after, g + step + h * h_into_g, longer))
        return give_up

    return search


def queue(**slips):
    return best_first(priority=lambda g, h, step: 0, **slips)


def at_random(seed):
    dice = random.Random(seed)
    return lambda count: (dice.random(), count)


def berkeley_astar(problem, heuristic=lambda state, problem=None: 0):
    counter, seen = itertools.count(), set()
    frontier = [(0, next(counter), problem.getStartState(), [])]
    while frontier:
        _, _, state, path = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return path
        if state not in seen:
            seen.add(state)
            for after, action, _ in problem.getSuccessors(state):
                f = problem.getCostOfActions([*path, action]) + heuristic(after, problem)
                heapq.heappush(frontier, (f, next(counter), after, [*path, action]))
    return []


def forgets_the_start(problem):
    return None if problem.is_goal(problem.start()) else queue()(problem)


def spins(problem):
    while True:
        pass


def never_reprioritises(problem):
    counter, start = itertools.count(), problem.start()
    frontier, best = [(0, next(counter), start)], {start: (0, [])}
    while frontier:
        _, _, state = heapq.heappop(frontier)
        g, path = best[state]
        if problem.is_goal(state):
            return path
        for action, after, step in problem.successors(state):
            if after not in best:
                heapq.heappush(
                    frontier, (g + step + problem.heuristic(after), next(counter), after)
                )
            if after not in best or g + step < best[after][0]:
                best[after] = g + step, [*path, action]
    return None


def with_one_set_for_all_calls(seen):
    def search(problem):
        frontier = [(problem.start(), [])]
        for state, path in frontier:
            if state not in seen:
                seen.add(state)
                if problem.is_goal(state):
                    return path
                moves = problem.successors(state)
                frontier += [(copy.deepcopy(after), [*path, action]) for action, after, _ in moves]
        return None

    return search
