"""State-space search: write a puzzle's rules once, and get every strategy, a checker and pictures.

>>> import statewise as sw
>>> class Reach(sw.Problem):
...     def start(self):
...         return 1
...     def successors(self, n):
...         yield "double", 2 * n
...         yield "add one", n + 1
...     def is_goal(self, n):
...         return n == 5
>>> sw.solve(Reach(), "bfs").plan.actions
['double', 'double', 'add one']
"""

from .adapters import graph
from .bundled import Bundled, example, read
from .checking import CheckReport, Finding, check
from .commands import LimitReached, compare, distances, explore, reachable, simulate, solve, view
from .grid import COMPASS, Cell, Grid, manhattan, step
from .level_results import Game, Level, Levels, Piece, Review, Reviews
from .levels import generate, play, review
from .marking import Marking, mark, random_boards
from .mistakes import InputError, ModelError
from .model import Problem, Successor, problem
from .results import AllPlans, Comparison, Plan, Replay, Report, Space, Stats, Walk

__all__ = [
    "COMPASS",
    "AllPlans",
    "Bundled",
    "Cell",
    "CheckReport",
    "Comparison",
    "Finding",
    "Grid",
    "InputError",
    "LimitReached",
    "Marking",
    "ModelError",
    "Plan",
    "Problem",
    "Replay",
    "Report",
    "Space",
    "Stats",
    "Successor",
    "Walk",
    "check",
    "compare",
    "distances",
    "example",
    "explore",
    "graph",
    "manhattan",
    "mark",
    "problem",
    "random_boards",
    "reachable",
    "read",
    "simulate",
    "solve",
    "step",
    "view",
    "Game",
    "Level",
    "Levels",
    "Piece",
    "Review",
    "Reviews",
    "generate",
    "play",
    "review",
]
