"""Running a file that exists only as text."""

import contextlib
import io
import linecache
import sys
import time
import types
import warnings
from collections.abc import Iterator
from typing import Any, TextIO

MOST_CHARACTERS_COPIED = 100_000


def run(code: str, name: str) -> dict[str, Any]:
    """The names that it defines. A traceback can quote its lines."""
    module = sys.modules[name[:-3]] = types.ModuleType(name[:-3])
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), vars(module))
    return vars(module)


@contextlib.contextmanager
def in_silence() -> Iterator[None]:
    """Nothing is printed, and no warning quotes a line."""
    with (
        contextlib.redirect_stdout(Copying(None)),
        contextlib.redirect_stderr(Copying(None)),
        warnings.catch_warnings(action="ignore"),
    ):
        yield


class Copying(io.StringIO):
    """Keeps the first part of what is written, and passes that on at once to another stream."""

    def __init__(self, other: TextIO | None) -> None:
        super().__init__()
        self._other = other

    def write(self, text: str) -> int:
        kept = text[: MOST_CHARACTERS_COPIED - self.tell()]
        super().write(kept)
        if self._other and kept:
            self._other.write(kept)
            self._other.flush()
        return len(text)


class OutOfTime(KeyboardInterrupt):
    """It ends the work as Ctrl-C would, and is not taken for a mistake in the rules."""


@contextlib.contextmanager
def for_at_most(seconds: float, name: str) -> Iterator[None]:
    """Ends the block early if the code of this file is still running after so long."""
    deadline = time.monotonic() + seconds

    def trace(frame: types.FrameType, _event: str, _value: object) -> Any:
        if frame.f_code.co_filename != name:
            return None
        if time.monotonic() > deadline:
            raise OutOfTime
        # `while True: pass` never begins a new line.
        frame.f_trace_opcodes = True
        return trace

    # Python 3.12 and later send those events only if some frame asked before tracing began.
    sys._getframe().f_trace_opcodes = True
    sys.settrace(trace)
    try:
        with contextlib.suppress(OutOfTime):
            yield
    finally:
        sys.settrace(None)
