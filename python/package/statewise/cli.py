"""The command line: the bundled problems, or `statewise solve ice.py pond.txt` for your own."""

import functools
import itertools
import os
import runpy
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

from . import _native, mistakes
from .classwork import ABOUT_MARK
from .memory import Memory
from .reading import Reader
from .rules import Rules
from .script import NotFoundError, Script
from .searches.running import NamedSearch

_BAD_INPUT, _FAULT = 2, 4


def main() -> int:
    """Does what the program's arguments ask, and returns the exit code."""
    words = ["statewise", *sys.argv[1:]]
    if words[1:2] == ["mark"]:
        return _mark(words[2:])
    # The native half stops a run at Ctrl-C, and keeps its results.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        script = Script(words[2], _load(words[2])) if "".join(words[2:3]).endswith(".py") else None
        searches = [_search(name, is_bundled=script is None) for name in _named_searches(words)]
    except NotFoundError as error:
        print(f"error: {error}", file=sys.stderr)
        return _BAD_INPUT
    except (Exception, SystemExit) as error:
        print(_own_traceback(error), file=sys.stderr)
        return _FAULT
    if script and not script.takes_text and "--example" not in words:
        words.append("--example")
    own = None if script is None else (script, _CommandReader(script, words[1] == "check"))
    code = _native.main(words, own, searches)
    if words[1:] in (["--help"], ["-h"], ["help"]):
        print(f"\nThe Python package also has:\n  mark      {ABOUT_MARK}")
    return code


def _mark(words: list[str]) -> int:
    from .classwork import command

    return command.main(words)


@functools.cache
def _load(path: str) -> dict[str, Any]:
    if not Path(path).is_file():
        raise NotFoundError(f"cannot read {path}")
    sys.path.insert(0, str(Path(path).parent))
    return runpy.run_path(path, run_name="rules")


def _named_searches(words: list[str]) -> list[str]:
    """Each strategy that is written as `FILE.py:FUNCTION`."""
    values = [value for flag, value in itertools.pairwise(words) if flag == "--strategy"]
    values += [word.partition("=")[2] for word in words if word.startswith("--strategy=")]
    return [name for value in values for name in value.split(",") if ".py:" in name]


def _search(name: str, is_bundled: bool) -> NamedSearch:
    path, _, function = name.rpartition(":")
    if not callable(search := _load(path).get(function)):
        raise NotFoundError(f"{path} has no function `{function}`")
    return NamedSearch(name, search, None, is_bundled, raises=False)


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


def _own_traceback(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") != "rules":
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
