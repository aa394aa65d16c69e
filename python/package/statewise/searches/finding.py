"""Picking, from a student's file, the search that an exercise asks for."""

import inspect
import re
from collections.abc import Mapping
from typing import Any

from .checking import textbook_name
from .stand_in import Search

_WORDS = {
    "bfs": r"bfs|breadth",
    "dfs": r"dfs|depth_?first",
    "dijkstra": r"ucs|uniform|dijkstra",
    "greedy": r"greedy|gbfs",
    "astar": r"a_?star",
}


def find_search(names: Mapping[str, Any], wanted_name: str, like: str) -> Search:
    """The function called `wanted_name`, or else the one whose name says that it is `like`, or else
    the only search in the file. It raises `LookupError` if there is none, or no way to choose.

    >>> def bfs(problem): ...
    >>> def uniform_cost_search(problem): ...
    >>> names = {"__name__": __name__, "bfs": bfs, "uniform_cost_search": uniform_cost_search}
    >>> find_search(names, "my_search", "ucs").__name__
    'uniform_cost_search'
    """
    wanted: Search | None = names.get(wanted_name)
    if callable(wanted):
        return wanted
    like = textbook_name(like)
    searches = {name: it for name, it in names.items() if _is_a_search(it, names.get("__name__"))}
    named = {name: it for name, it in searches.items() if _kind_named_by(name) == like}
    of_another_kind = [it for name, it in searches.items() if _kind_named_by(name)]
    unnamed = {name: it for name, it in searches.items() if it not in of_another_kind}
    exactly = {name: it for name, it in named.items() if re.fullmatch(_WORDS[like], name.lower())}
    choices = _without_helpers(exactly or named or unnamed or searches)
    of_a_problem = {name: it for name, it in choices.items() if _needed_by(it)[:1] == ["problem"]}
    choices = of_a_problem or choices
    if len(set(choices.values())) == 1:
        return next(iter(choices.values()))
    if not choices:
        raise LookupError(f"the file has no function `{wanted_name}(problem)`, and no other search")
    listed = " or ".join(f"`{name}`" for name in choices)
    raise LookupError(f"the search to mark could be {listed}; name it `{wanted_name}`")


def _kind_named_by(name: str) -> str | None:
    """The first such word counts, so `greedy_bfs` is greedy."""
    pattern = "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
    match = re.search(pattern, name.lower())
    return match.lastgroup if match else None


def _is_a_search(value: Any, module: str | None) -> bool:
    """Whether it is the file's own, and can be called with a problem and perhaps a heuristic."""
    function = getattr(value, "func", value)
    if not inspect.isfunction(function) or function.__module__ != module:
        return False
    parameters = inspect.signature(value).parameters
    return bool(parameters) and _needed_by(value)[1:] in ([], ["heuristic"])


def _needed_by(function: Search) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    gathering = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [it.name for it in parameters if it.default is it.empty and it.kind not in gathering]


def _without_helpers(searches: dict[str, Search]) -> dict[str, Search]:
    """A heuristic is no search, and nor is a function that another of them calls."""
    searches = {name: it for name, it in searches.items() if not _is_a_heuristic(it)}
    helpers = [
        searches[name]
        for caller in searches.values()
        for name in getattr(getattr(caller, "__code__", None), "co_names", ())
        if searches.get(name, caller) is not caller
    ]
    return {name: it for name, it in searches.items() if it not in helpers}


def _is_a_heuristic(function: Search) -> bool:
    return next(iter(inspect.signature(function).parameters)) in ("state", "node", "position")
