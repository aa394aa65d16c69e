"""Reviewing a puzzle's levels, generating new ones, verifying solutions, and making a game page.

Each function takes a `puzzle` and a `text`. The puzzle is your class or function that makes a
problem from a text, or the name of a bundled problem. What `read` or `example` returns needs no
text. Blank lines part the levels of a text.
"""

import dataclasses
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from . import _native, bundled, records
from .bundled import Bundled
from .commands import solve
from .grid import Cell
from .level_results import Game, Level, Levels, Piece, Review, Reviews, Verification, Verifications
from .reading import Reader
from .settings import Settings

Puzzle = Callable[[str], object] | str | Bundled
Frozen = str | Iterable[str | Cell]


def review(
    puzzle: Puzzle,
    text: str | None = None,
    *,
    without: str | None = None,
    freeze: Frozen = (),
    tidy: bool = False,
    options: dict[str, object] | None = None,
    **limits: Any,
) -> Reviews:
    """Asks of each level what its designer would, for at most `max_time` each: 30 s by default.

    `without` looks for a solution with no move whose name holds that word. `freeze` is `"border"`
    or cells, which then hold no piece. `options` are a bundled problem's flags.

    >>> import statewise as sw
    >>> [yard] = sw.review("maze", "S..\\n.G#")
    >>> yard.solutions, yard.useless
    (2, [Piece(symbol='#', cells=[(1, 2)])])
    """
    source = _source(puzzle, text, options)
    with Settings.of(limits, is_for_a_search=False) as settings:
        found, tidied, rules = _native.review(source, without, _cells(freeze), tidy, settings)
    return Reviews((_review(number, *review) for review, number in found), tidied, rules)


def generate(
    puzzle: Puzzle,
    template: str | None = None,
    *,
    count: int = 1,
    cost: Sequence[float] | None = None,
    by: str | Callable[[Level], float] = "cost",
    seed: int = 0,
    max_tried: int | None = None,
    symbols: str | None = None,
    hold: str = "",
    freeze: Frozen = (),
    no_useless: bool = False,
    one_solution: bool = False,
    needs: str | Iterable[str] = (),
    needs_rule: int | Iterable[int] = (),
    append: bool = False,
    options: dict[str, object] | None = None,
    **limits: Any,
) -> Levels:
    """Edits the template into `count` new levels, with costs spread over the range `cost`.

    With no range, they are the best that it finds `by` cost, events, effort or your own function.
    It works for `max_time`, 10 s by default, or for `max_tried` tries. Ctrl-C ends it sooner.

    An edit may put any of `symbols` on the board. It keeps the number of each symbol in `hold`, and
    leaves the cells in `freeze` alone. Every solution must have a move whose name holds `needs`,
    and must use the PuzzleScript rule on the line `needs_rule`. Either may be a list. With
    `append`, the result's text has the new levels after the old ones, and not in their place.

    >>> import statewise as sw
    >>> sw.generate("maze", "S...\\n....\\n...G", max_tried=2000)[0].cost
    8.0
    """
    source, score = _source(puzzle, template, options), by
    wanted = {
        "count": count,
        "cost": None if cost is None else (cost[0], cost[-1]),
        "by": (lambda level: score(_level(*level))) if callable(score) else by,
        "seed": seed,
        "max_tried": None if max_tried is None else int(max_tried),
        "symbols": symbols,
        "hold": hold,
        "freeze": _cells(freeze),
        "no_useless": no_useless,
        "one_solution": one_solution,
        "needs": [needs] if isinstance(needs, str) else list(needs),
        "needs_rules": [needs_rule] if isinstance(needs_rule, int) else list(needs_rule),
        "append": append,
    }
    with Settings.of(limits, is_for_a_search=False) as settings:
        found, text, notes = _native.generate(source, wanted, settings)

    def draw(level: str) -> str:
        if isinstance(source, Bundled):
            return solve(dataclasses.replace(source, text=level, example=None, instance=None)).svg()
        return solve(source[0](level)[0].problem).svg()

    def check_name(name: str) -> None:
        _native.check_file_name(source, name)

    return Levels((_level(*level) for level in found), text, notes, draw, check_name)


def play(
    puzzle: Puzzle,
    text: str | None = None,
    *,
    title: str | None = None,
    options: dict[str, object] | None = None,
    **limits: Any,
) -> Game:
    """A page on which anyone can play the levels.

    A level that has no solution, or that is too large, is left out with a warning. If that leaves
    none, it raises `ValueError`; or `LimitReached`, if a limit is the cause.
    """
    source = _source(puzzle, text, options)
    name = source.name if isinstance(source, Bundled) else getattr(puzzle, "__name__", "Puzzle")
    with Settings.of(limits, is_for_a_search=False) as settings:
        html, left_out = _native.game(source, title or None, name, settings)
    for reason in left_out:
        warnings.warn(f"{reason}, so it is left out", stacklevel=2)
    return Game(html, left_out)


def verify(
    puzzle: Puzzle,
    text: str | None = None,
    solutions: str = "",
    *,
    options: dict[str, object] | None = None,
    **limits: Any,
) -> Verifications:
    """Replays saved solutions, and seeks a cheaper plan for each level, for 5 s unless `max_time`.

    `solutions` is what `solve --json` printed, or a solution on each line.

    >>> import statewise as sw
    >>> [it.verdict for it in sw.verify("maze", "S.G\\n\\nS#\\n.G", "east east\\neast south")]
    ['holds', 'broken']
    """
    source = _source(puzzle, text, options)
    with Settings.of(limits, is_for_a_search=False) as settings:
        found, updated, notes = _native.verify(source, solutions, settings)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    each = (
        records.make(Verification, records.load(record), number=number, caveat=caveat, text=words)
        for number, record, caveat, words in found
    )
    return Verifications(each, updated)


def _source(
    puzzle: Puzzle, text: str | None, options: dict[str, object] | None
) -> Bundled | tuple[Reader, str]:
    if isinstance(puzzle, Bundled) and text is None and not options:
        return puzzle
    if isinstance(puzzle, str) and isinstance(text, str):
        return bundled.unread(puzzle, text, options or {})
    if callable(puzzle) and isinstance(text, str) and not options:
        return Reader(getattr(puzzle, "read", puzzle)), text
    raise TypeError(
        "give the class that reads your levels and then their text, as in `(Rink, text)`; or the "
        "name of a bundled problem, a text and any `options`"
    )


def _cells(freeze: Frozen) -> list[str]:
    each = [freeze] if isinstance(freeze, str) else freeze
    return [one if isinstance(one, str) else f"{one[0]},{one[1]}" for one in each]


def _level(record: str, cost: float) -> Level:
    found = records.load(record)
    return records.make(Level, found, text=found["level"], cost=cost)


def _review(
    number: int, record: str, caveat: str | None, details: str, row: list[tuple[str, str]]
) -> Review:
    found = records.load(record)
    for name in ("useless", "undecided_pieces"):
        found[name] = found[name] and [
            Piece(it["symbol"], [(row, col) for row, col in it["cells"]]) for it in found[name]
        ]
    found["solutions"] = found["solutions"] and records.count(found["solutions"])
    found["without"] = None if found["without"] == "undecided" else found["without"]
    rules = {it["line"]: it["without"] for it in found["rules"] if it["without"] != "undecided"}
    return records.make(
        Review, found, number=number, rules=rules, caveat=caveat, details=details, _row=row
    )
