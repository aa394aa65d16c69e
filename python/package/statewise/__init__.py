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

from . import module_path as _module_path  # noqa: F401
from .adapters import graph
from .bundled import Bundled, example, read
from .checking import CheckReport, Finding, check
from .commands import LimitReached, compare, distances, explore, reachable, simulate, solve, view
from .grid import COMPASS, Cell, Grid, manhattan, step
from .level_results import Game, Level, Levels, Piece, Review, Reviews, Verification, Verifications
from .levels import generate, play, review, verify
from .marking import Marking, mark, random_boards
from .mistakes import InputError, ModelError
from .model import Problem, Successor, problem
from .results import AllPlans, Comparison, Plan, Replay, Report, Space, Stats, Walk
from .searches.checking import SearchCheck, check_search

__all__ = [
    "COMPASS",
    "AllPlans",
    "Bundled",
    "Cell",
    "CheckReport",
    "Comparison",
    "Finding",
    "Game",
    "Grid",
    "InputError",
    "Level",
    "Levels",
    "LimitReached",
    "Marking",
    "ModelError",
    "Piece",
    "Plan",
    "Problem",
    "Replay",
    "Report",
    "Review",
    "Reviews",
    "SearchCheck",
    "Space",
    "Stats",
    "Successor",
    "Verification",
    "Verifications",
    "Walk",
    "check",
    "check_search",
    "compare",
    "distances",
    "example",
    "explore",
    "generate",
    "graph",
    "manhattan",
    "mark",
    "play",
    "problem",
    "random_boards",
    "reachable",
    "read",
    "review",
    "simulate",
    "solve",
    "step",
    "verify",
    "view",
]
