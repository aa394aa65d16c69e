"""Solving, comparing, exploring, simulating and viewing.

Each takes the limits `max_states`, `max_expanded`, `max_time` in seconds, and `max_memory` in
bytes. That is how much the process may grow during the command, and is 2 GB by default.
"""

import contextlib
import math
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from . import _native, mistakes, records
from .bundled import Bundled
from .mistakes import LimitReached as LimitReached
from .results import AllPlans, Comparison, Plan, Replay, Report, Space, Stats, Walk
from .rules import Heuristic, Rules, rules_of
from .searches.running import NamedSearch, Strategy, names_and_functions
from .settings import Settings

Strategies = Strategy | Iterable[Strategy] | None


def solve(
    problem: object,
    strategy: Strategy | None = None,
    *,
    heuristic: Heuristic | None = None,
    **options: Any,
) -> Report:
    """Finds a plan; by default, with a strategy that finds a cheapest one.

    The `strategy` is a name, or your own function. That is given a problem with `start`,
    `successors`, `is_goal` and `heuristic`, and returns a list of actions, or `None`.

    Besides the limits, it takes the bounds `max_cost` and `max_depth`; `weight` and `beam_width`;
    `cross_check=True`; and one of the questions `all=True`, `best=k` and `longest=True`.

    >>> import statewise as sw
    >>> stairs = sw.problem(0, lambda n: [(1, n + 1), (2, n + 2)], lambda n: n == 5)
    >>> sw.solve(stairs, all=True).all.count
    3
    """
    rules, flags = rules_of(problem, heuristic), _flags(problem)
    with Settings.of(options) as settings, _noting_a_wrong_shape(rules):
        [name] = _names([strategy], problem, settings) if strategy else [None]
        report = _report(rules, settings, _native.solve(rules, name, settings))
    settings.progress.advise(report)
    changed = [name for name, value in _flags(problem).items() if flags.get(name, value) != value]
    if changed and report.outcome == "unsolvable":
        warnings.warn(
            f"the search changed `self.{changed[0]}`, so it may have missed a plan; "
            f"{mistakes.STATE_ON_SELF}",
            stacklevel=2,
        )
    return report


def _flags(problem: object) -> dict[str, int]:
    """The attributes that look like state: each flag, and the size of each set."""
    own = getattr(problem, "__dict__", {}).items()
    return {
        name: value if isinstance(value, bool) else len(value)
        for name, value in own
        if isinstance(value, bool | set)
    }


@contextlib.contextmanager
def _noting_a_wrong_shape(rules: Rules | Bundled) -> Iterator[None]:
    try:
        yield
    except (TypeError, AttributeError) as error:
        if isinstance(rules, Rules) and (slip := rules.misshapen(error)):
            mistakes.add_note(error, str(slip))
        raise


def _report(rules: Rules | Bundled, settings: Settings, found: dict[str, Any]) -> Report:
    saved, record = found.pop("saved"), records.load(found.pop("record"))

    def between(first: int, end: int) -> list[Plan]:
        return [_plan(rules, plan) for plan in _native.list_plans(rules, saved, first, end)]

    for name in ("plan", "best_so_far"):
        found[name] = found[name] and _plan(rules, found[name])
    found["partial_plan"] = found["partial_plan"] and Plan(**found["partial_plan"])
    if found["best"] is not None:
        found["best"] = [_plan(rules, plan) for plan in found["best"]]
    if found["all"] is not None:
        found["all"] = AllPlans(records.count(record["all"]["plans"]), found["all"], between)
    return records.make(
        Report,
        record,
        **found,
        stats=Stats(**record["stats"]),
        advice=record.get("advice", []),
        _draw=lambda: _native.draw(rules, saved, settings),
    )


def _plan(rules: Rules | Bundled, plan: dict[str, Any]) -> Plan:
    return Plan(**plan | {"cost": _exact(rules, plan["cost"])})


def _exact(rules: Rules | Bundled, cost: float) -> Any:
    return rules.costs.exact(cost) if isinstance(rules, Rules) else cost


def compare(
    problem: object,
    strategies: Strategies = None,
    *,
    heuristic: Heuristic | None = None,
    **options: Any,
) -> Comparison:
    """Runs these strategies, or all that apply, for at most `max_time` each: 2 s by default."""
    rules = rules_of(problem, heuristic)
    if options.get("max_time", 0) is None:
        options["max_time"] = math.inf
    with Settings.of(options) as settings, _noting_a_wrong_shape(rules):
        found, notes = _native.compare(rules, _names(strategies, problem, settings), settings)
    return Comparison((_report(rules, settings, report) for report in found), notes)


def _names(
    strategies: Strategies, problem: object, settings: Settings, raises: bool = True
) -> list[str]:
    """The functions among the strategies are put into `settings`, under their names."""
    if isinstance(strategies, str):
        strategies = strategies.split(",")
    each = [strategies] if callable(strategies) else strategies or []
    names, functions = names_and_functions(each)
    is_bundled = isinstance(problem, Bundled)
    settings.searches = [
        NamedSearch(name, function, None if is_bundled else problem, is_bundled, raises)
        for name, function in functions.items()
    ]
    return names


def explore(problem: object, *, depth: int | None = None, **limits: Any) -> Space:
    """Builds the graph of every state that can be reached; or of those within `depth` moves."""
    with Settings.of(limits, is_for_a_search=False) as settings:
        return Space(**_native.explore(rules_of(problem), depth, settings))


def simulate(
    problem: object,
    policy: str = "first",
    *,
    seed: int = 0,
    max_steps: int | None = None,
    steps: int | None = None,
    **limits: Any,
) -> Walk:
    """Walks with no search: by the `first` move, a `random` one, or the `best` by the heuristic.

    With `steps`, it skips over any loop to the state after just that many moves.

    >>> import statewise as sw
    >>> week = sw.problem(0, lambda day: [("wait", (day + 1) % 7)], lambda day: False)
    >>> sw.simulate(week, steps=10**9).state
    6
    """
    most = max_steps if steps is None else steps
    with Settings.of(limits, is_for_a_search=False) as settings:
        walk = _native.simulate(
            rules := rules_of(problem),
            (policy, seed),
            None if most is None else int(most),
            steps is not None,
            settings,
        )
    return Walk(**walk | {"cost": _exact(rules, walk["cost"])})


def view(
    problem: object,
    strategies: Strategies = None,
    *,
    policy: str | None = None,
    seed: int = 0,
    title: str | None = None,
    max_steps: int | None = None,
    heuristic: Heuristic | None = None,
    **options: Any,
) -> Replay:
    """A page that replays these strategies side by side; or, given a `policy`, a simulation."""
    if policy and strategies:
        raise ValueError("a page shows a simulation or searches; give `policy` or `strategies`")
    title = title or (
        problem.name
        if isinstance(problem, Bundled)
        else type(problem).__name__.replace("SimpleNamespace", "Search")
    )
    choice = (policy, seed) if policy else None
    return record(problem, strategies, title, options, choice, max_steps, heuristic)


def record(
    problem: object,
    strategies: Strategies,
    title: str,
    options: dict[str, Any],
    choice: tuple[str, int] | None = None,
    max_steps: int | None = None,
    heuristic: Heuristic | None = None,
    *,
    shows_faults: bool = False,
) -> Replay:
    """As `view`. If it `shows_faults`, a search that goes wrong is replayed and not raised."""
    rules = rules_of(problem, heuristic)
    with Settings.of(options) as settings:
        names = _names(strategies, problem, settings, raises=not shows_faults)
        page = _native.record(rules, names, choice, title, max_steps, shows_faults, settings)
    return Replay(*page)


def reachable(problem: object) -> Iterator[tuple[Any, int]]:
    """Each state and its depth, the nearest first. It is lazy, so the space may be endless."""
    rules, given, count = rules_of(problem), 0, 256
    while True:
        states = _native.reachable(rules, count)
        yield from states[given:]
        if len(states) < count:
            return
        given, count = count, 4 * count


def distances(problem: object, **limits: Any) -> dict[Any, float]:
    """The cheapest cost of reaching each state. At a limit, it raises `LimitReached`."""
    with Settings.of(limits, is_for_a_search=False) as settings:
        found = _native.distances(rules := rules_of(problem), settings)
    return {state: _exact(rules, cost) for state, cost in found.items()}
