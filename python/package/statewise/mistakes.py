"""The mistakes that are Python's own, each with its fix."""

import contextlib
import dis
import enum
import itertools
import os
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

_SHAPE = "each successor is `(action, state)`, or `(action, state, cost)`"
MOST_MOVES = 10_000
PACKAGE = str(Path(__file__).parent) + os.sep
_STANDARD_LIBRARY = str(Path(traceback.__file__).parent) + os.sep
STATE_ON_SELF = (
    "keep nothing on `self` that changes: the search remembers where it has been, "
    "and a flag belongs in the state"
)


class ModelError(TypeError):
    """A mistake in a problem's rules. `mistake` names its kind, and `hint` says what to change."""

    def __init__(self, mistake: str, message: str, hint: str = "") -> None:
        super().__init__(mistake, message, hint)
        self.mistake, self.message, self.hint = mistake, message, hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


class LimitReached(RuntimeError):
    """A limit ended a command that has no partial result."""


class Halt(BaseException):
    """Ends a search function at a limit. `except Exception` in the function does not catch it."""


class InputError(ValueError):
    """What is wrong with a puzzle's text, and on which line, counted from 1, if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause, self.line = cause, line


def unhashable(state: object) -> ModelError:
    kind = type(
        next(
            part
            for part in reversed(parts_of(state))
            if type(part).__hash__ is None or part is state
        )
    )
    fixes: dict[type, str] = {
        list: "use a tuple",
        set: "use a frozenset",
        dict: "use a tuple of its items",
    }
    fix = fixes.get(kind, "use a tuple, or make it a `@dataclass(frozen=True)`")
    return ModelError(
        "UnhashableState",
        f"a state must be hashable, but {state!r:.80} is or holds a {kind.__name__}",
        fix,
    )


def not_moves(moves: object) -> ModelError:
    if moves is None:
        return _forgotten_return("successors", "`yield` each move, or `return` a list of them")
    return ModelError(
        "WrongShape", f"`successors` gave {moves!r:.80}, which is no list of moves", _SHAPE
    )


def wrong_shape(successor: object) -> ModelError:
    return ModelError("WrongShape", f"`successors` gave the successor {successor!r:.80}", _SHAPE)


def not_an_estimate(estimate: object) -> ModelError:
    if estimate is None:
        return _forgotten_return("heuristic", "`return` a number in every case")
    return ModelError("BadHeuristic", f"`heuristic` gave {estimate!r:.80}", "return a number")


def not_resources(given: object) -> ModelError:
    hint = "return a key and a tuple of numbers, such as `place, (fuel,)`"
    return ModelError("FalseResources", f"`resources` gave {given!r:.80}", hint)


def not_a_bound(given: object) -> ModelError:
    return ModelError("FalseAtMost", f"`at_most` gave {given!r:.80}", "return a number")


def no_start() -> ModelError:
    return _forgotten_return("start", "`return` the first state")


def changed_in_place(state: object) -> ModelError:
    message = f"`successors` changed a state in place; it is now {state!r:.80}"
    return ModelError(
        "StateChangedInPlace", message, "leave the state as it is, and make a new one for each move"
    )


def unsteady(why: str) -> ModelError:
    return ModelError(
        "UnsteadySuccessors", f"asked again, `successors` gave other moves: {why}", STATE_ON_SELF
    )


def _forgotten_return(name: str, hint: str) -> ModelError:
    return ModelError("ForgottenReturn", f"`{name}` returned None", hint)


def require_a_return(name: str, function: object) -> None:
    """A `None` for no is common, so only a function that can return nothing else is a mistake."""
    code = getattr(function, "__code__", None)
    steps = itertools.pairwise(dis.get_instructions(code)) if code else ()
    returns = [
        (before, step) for before, step in steps if step.opname in ("RETURN_VALUE", "RETURN_CONST")
    ]
    # What each returns was loaded just before it, unless a jump leads there too.
    last = [
        before if step.opname == "RETURN_VALUE" and not step.is_jump_target else step
        for before, step in returns
    ]
    if last and all(step.opname.endswith("_CONST") and step.argval is None for step in last):
        raise _forgotten_return(name, "put `return` before its answer")


def require_equality(start: object, successors: Callable[[Any], Any]) -> None:
    """A state must hash. One that equals only itself is sound if the rules make no new ones."""
    try:
        hash(start)
    except TypeError:
        raise unhashable(start) from None
    plain = (part for part in parts_of(start) if equals_only_itself(part))
    lone = next((part for part in plain if not isinstance(part, enum.Enum | type | None)), None)
    if lone is None:
        return
    before = repr(getattr(lone, "__dict__", None))
    first, second = ([move[1] for move in first_moves(successors, start)] for _ in range(2))
    if repr(getattr(lone, "__dict__", None)) != before:
        raise changed_in_place(start)
    if first != second:
        message = f"{type(lone).__name__} has no `__eq__`, so no state is ever met again"
        raise ModelError(
            "NoEquality", message, "use a tuple, or make it a `@dataclass(frozen=True)`"
        )


def equals_only_itself(thing: object) -> bool:
    return type(thing).__eq__ is object.__eq__


def first_moves(successors: Callable[[Any], Any], state: object) -> list[Any]:
    """For a quick look. A rule that fails gives none: a goal may fail, and a run reports others."""
    with contextlib.suppress(Exception):
        moves = itertools.islice(successors(state), MOST_MOVES)
        return [move for move in moves if isinstance(move, tuple | list) and len(move) > 1]
    return []


def parts_of(state: object, depth: int = 3) -> list[object]:
    """A state and what it holds, the outermost first."""
    has_fields = hasattr(state, "__dataclass_fields__")
    inside = (
        state
        if isinstance(state, tuple | frozenset)
        else getattr(state, "__dict__", {}).values()
        if has_fields
        else ()
    )
    return [state, *(part for item in inside if depth for part in parts_of(item, depth - 1))]


def misshapen(start: object, successors: Callable[[Any], Any]) -> ModelError | None:
    """A bare `(row, col)` passes for `(action, state)`, and shows only in the next state's type."""
    for move in first_moves(successors, start):
        if type(move[1]) is not type(start) and type(start) in (type(move), type(move[0])):
            return wrong_shape(move)
    return None


def add_note(error: BaseException, note: str) -> None:
    """As `add_note`, which came with Python 3.11."""
    vars(error).setdefault("__notes__", []).append(note)


def note_site(error: BaseException, state: str | None, moves: list[str]) -> None:
    """Says in which state an error showed, and how to get there."""
    if state is not None:
        shown = (
            moves
            if len(moves) <= 24
            else [*moves[:12], f"… {len(moves) - 24} more …", *moves[-12:]]
        )
        way = f"\nreached by: {', '.join(shown)}" if moves else ""
        add_note(error, "in this state, or a move from it:\n  " + state.replace("\n", "\n  ") + way)


def in_words(error: BaseException) -> str:
    """An exception on one line, with the last place in the user's own code."""
    return f"{type(error).__name__}: {error}{place_in(traceback.extract_tb(error.__traceback__))}"


def act_behind(error: BaseException) -> str | None:
    """What a student's code did, if the exception is only a sign of that."""
    return {SystemExit: "exits", EOFError: "waits for input"}.get(type(error))


def place_in(frames: Iterable[traceback.FrameSummary]) -> str:
    """The last of these frames that is in the user's own code, in brackets."""
    own = [frame for frame in frames if _is_the_users_file(frame.filename)]
    return f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""


def _is_the_users_file(path: str) -> bool:
    is_standard = path.startswith(_STANDARD_LIBRARY) and "site-packages" not in path
    return not is_standard and not path.startswith((PACKAGE, "<frozen"))
