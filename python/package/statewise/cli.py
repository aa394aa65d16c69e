"""The command line: the bundled problems, or `statewise solve ice.py pond.txt` for your own."""

import os
import runpy
import signal
import sys
import traceback
from pathlib import Path

from . import _native, mistakes
from .memory import Memory
from .reading import Reader
from .rules import Rules
from .script import Script

_BAD_INPUT, _FAULT = 2, 4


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
        script = Script(words[2], names)
    except LookupError as error:
        print(f"error: {error}", file=sys.stderr)
        return _BAD_INPUT
    if not script.takes_text and "--example" not in words:
        words.append("--example")
    return _native.main(words, (script, _CommandReader(script, words[1] == "check")))


class _CommandReader(Reader):
    """A mistake in the rules, on the user's own text, ends the program."""

    def __init__(self, script: Script, is_a_check: bool) -> None:
        super().__init__(
            script.read, lambda made: Rules(made, memory=Memory(made) if is_a_check else None)
        )
        self._name, self._is_a_check = script.name, is_a_check
        self._checked: dict[str, list[Rules]] = {}

    def __call__(self, text: str) -> list[Rules]:
        if text in self._checked:  # The checker reads a text again when it wants fresh copies.
            return [rules.copy() or rules for rules in self._checked[text]]
        is_the_users_own = not self.has_read
        try:
            instances = super().__call__(text)
        except mistakes.InputError as error:
            if is_the_users_own and isinstance(error.__cause__, mistakes.ModelError):
                print(f"{self._name}: fault: {error.__cause__}", file=sys.stderr, flush=True)
                os._exit(_FAULT)
            raise
        if self._is_a_check:
            self._checked[text] = instances
        return instances


def _own_traceback(error: Exception) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") != "rules":
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
