"""Holding a function to its limits, even in a loop that never asks the problem anything."""

import dis
import functools
import queue
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from ..mistakes import PACKAGE

LINES_BETWEEN_CHECKS = 1000


def call_watched(
    check: Callable[[], None], function: Callable[..., object], /, *given: Any, **named: Any
) -> object:
    """Calls `function`, and calls `check` each time that it has run so many more lines.

    A call counts as a line, since one line such as `state in a_list` can make thousands.
    """
    lines = 0

    def on_line(_frame: FrameType, _event: str, _value: object) -> Any:
        nonlocal lines
        lines += 1
        while lines >= LINES_BETWEEN_CHECKS:
            lines -= LINES_BETWEEN_CHECKS
            check()
        return on_line

    def on_call(frame: FrameType, _event: str, _value: object) -> Any:
        """Our own code is not watched, and nor are the rules that it calls."""
        nonlocal lines
        lines += 1
        is_called_by_it = frame.f_back is not None and frame.f_back.f_trace is on_line
        if not is_called_by_it or frame.f_code.co_filename.startswith(PACKAGE):
            return None
        if frame.f_code is queue.Queue.get.__code__:
            _refuse_to_wait_for_ever(**frame.f_locals)
        frame.f_trace_opcodes = _has_an_empty_loop(frame.f_code)
        return on_line

    if sys.gettrace() is not None:  # Someone is stepping through it in a debugger.
        return function(*given, **named)
    sys._getframe().f_trace = on_line
    sys.settrace(on_call)
    try:
        return function(*given, **named)
    finally:
        sys.settrace(None)


def _refuse_to_wait_for_ever(self: "queue.Queue[Any]", block: bool, timeout: float | None) -> None:
    """While it waited it would run no lines, so no limit could stop it."""
    if block and timeout is None and self.empty():
        raise RuntimeError("`get` would wait for ever, since the queue is empty")


@functools.lru_cache(maxsize=256)
def _has_an_empty_loop(code: CodeType) -> bool:
    """`while True: pass` is one instruction that jumps to itself, and so never begins a line."""
    steps = dis.get_instructions(code)
    return any(
        step.opcode in dis.hasjrel + dis.hasjabs and step.argval == step.offset for step in steps
    )
