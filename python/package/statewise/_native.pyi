from typing import Any

from .mistakes import InputError
from .script import Script
from .settings import Settings

__all__ = [
    "check",
    "describe",
    "distances",
    "examples",
    "explore",
    "main",
    "mark",
    "reachable",
    "read_grid",
    "simulate",
    "solve",
    "strategies",
    "view",
]

def check(problem: object, settings: Settings) -> dict[str, Any]: ...
def describe(problem: object) -> str | None: ...
def distances(problem: object, settings: Settings) -> dict[Any, float]: ...
def examples(name: str) -> tuple[list[str], list[str]]: ...
def explore(problem: object, depth: int | None, settings: Settings) -> dict[str, Any]: ...
def main(words: list[str], script: Script | None) -> int: ...
def mark(boards: list[str], model: object, reference: object) -> tuple[Any, str, str | None]: ...
def reachable(problem: object, count: int) -> tuple[list[Any], list[int]]: ...
def read_grid(text: str, symbols: str) -> tuple[list[str], list[InputError]]: ...
def simulate(
    problem: object, policy: tuple[str, int], steps: int | None, skips: bool, settings: Settings
) -> tuple[Any, ...]: ...
def solve(
    problem: object,
    strategy: str | None,
    settings: Settings,
    plans: tuple[int, int],
    is_drawn: bool,
) -> dict[str, Any]: ...
def strategies(problem: object) -> list[str]: ...
def view(
    problem: object,
    strategies: list[str | None],
    policy: tuple[str, int] | None,
    title: str,
    max_steps: int,
    settings: Settings,
) -> str: ...
