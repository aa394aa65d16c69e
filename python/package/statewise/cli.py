"""The command line: the bundled problems, or `statewise solve ice.py pond.txt` for your own."""

import os
import runpy
import signal
import sys
import traceback
from pathlib import Path

from . import _native, mistakes
from .memory import Memory
from .rules import Rules
from .script import Script

_BAD_INPUT, _FAULT = 2, 4
_loaded: list[Script] = []
_checked: dict[str, list[Rules]] = {}


def main() -> int:
    """Does what the program's arguments ask, and returns the exit code."""
    words = ["statewise", *sys.argv[1:]]
    # The native half stops a run at Ctrl-C, and keeps its results.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if len(words) < 3 or not words[2].endswith(".py"):
        return _native.main(words, None)
    sys.path.insert(0, str(Path(words[2]).parent))
    try:
        names = runpy.run_path(words[2], run_name="rules")
    except Exception as error:
        is_absent = not Path(words[2]).is_file()
        print(
            f"error: cannot read {words[2]}" if is_absent else _own_traceback(error),
            file=sys.stderr,
        )
        return _BAD_INPUT if is_absent else _FAULT
    try:
        _loaded.append(Script(words[2], names))
    except LookupError as error:
        print(f"error: {error}", file=sys.stderr)
        return _BAD_INPUT
    if not _loaded[0].takes_text and "--example" not in words:
        words.append("--example")
    return _native.main(words, _loaded[0])


def read(text: str) -> list[Rules]:
    """The instances in `text`, for the native half. A mistake in the rules ends the program."""
    if text in _checked:  # The checker reads a text again when it wants fresh copies.
        return [rules.copy() or rules for rules in _checked[text]]
    is_a_check = sys.argv[1:2] == ["check"]
    try:
        instances = [
            Rules(problem, memory=Memory(problem) if is_a_check else None)
            for problem in _loaded[0].read(text)
        ]
    except mistakes.ModelError as error:
        print(f"{_loaded[0].name}: fault: {error}", file=sys.stderr, flush=True)
        os._exit(_FAULT)
    except mistakes.InputError:
        raise
    except Exception as error:
        raise mistakes.InputError(mistakes.in_words(error)) from error
    if is_a_check:
        _checked[text] = instances
    return instances


def _own_traceback(error: Exception) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") != "rules":
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
