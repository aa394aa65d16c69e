"""The process that runs one file. It is asked about one board at a time, in lines of JSON."""

import importlib.util
import json
import os
import sys
import threading
import time
import traceback
import types
import warnings
from pathlib import Path
from typing import Any, TextIO

from .. import mistakes
from ..observing import Judge, observe_model, observe_reference
from ..script import Script
from ..searches.finding import find_search
from ..searches.graphs import Graph
from ..searches.trials import try_search
from . import exercise
from .confinement import Confinement

_LARGEST_FILE = 100_000_000


class Worker:
    """Each public method is a request."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = {}
        self._name, self._source = "", ""
        self._judge: Judge | None = None

    def load(self, name: str) -> None:
        self._name = name
        try:
            self._source = importlib.util.decode_source(Path(name).read_bytes())
        except (SyntaxError, UnicodeDecodeError):
            raise ValueError("the file is not UTF-8 text; save it as that") from None
        importlib.invalidate_caches()
        self._names = _run(self._source, self._name, "rules")

    def describe(self) -> dict[str, Any]:
        return exercise.describe(self._names, self._source)

    def prepare_model(self, judge: str | None, exercise: str, class_name: str | None) -> str | None:
        """Gives the name of the class that is to be marked."""
        self._script = Script(self._name, self._names).for_marking(class_name)
        self._judge = _run(judge, exercise, "judge")["judge"] if judge else None
        return self._script.class_name

    def prepare_search(self, name: str, like: str) -> None:
        self._search = find_search(self._names, name, like)

    def as_model(self, board: str, most_states: int) -> object:
        return observe_model(self._read, self._judge, board, most_states)

    def as_reference(self, board: str) -> object:
        return observe_reference(self._read, self._judge, board)

    def search(self, edges: list[list[int]], estimates: list[int], goal: int) -> object:
        graph = Graph(tuple((a, b, cost) for a, b, cost in edges), tuple(estimates), goal)
        return try_search(self._search, graph)

    def _read(self, board: str) -> object:
        return self._script.read(board)[0]


def _run(source: str, file_name: str, module_name: str) -> dict[str, Any]:
    module = sys.modules[module_name] = types.ModuleType(module_name)
    exec(compile(source, file_name, "exec"), vars(module))
    return vars(module)


def _failure(error: BaseException) -> dict[str, str]:
    place = mistakes.place_in(traceback.extract_tb(error.__traceback__))
    if isinstance(error, MemoryError):
        return {"stopped": f"It ran out of memory{place}."}
    if act := mistakes.act_behind(error):
        return {"crashed": f"It {act}{place}."}
    if isinstance(error, SyntaxError):
        return {"crashed": f"SyntaxError: {error.msg} ({error.filename}, line {error.lineno})."}
    return {"crashed": f"{mistakes.in_words(error)}."}


class _Timer(threading.Thread):
    """At the deadline, it says where the file's code is, and ends the process."""

    def __init__(self, replies: TextIO) -> None:
        super().__init__(daemon=True)
        self.deadline: float | None = None
        self._replies, self._watched = replies, threading.get_ident()

    def run(self) -> None:
        while (deadline := self.deadline) is None or time.monotonic() < deadline:
            time.sleep(0.05)
        place = mistakes.place_in(traceback.extract_stack(sys._current_frames()[self._watched]))
        reply = {"stopped": f"It was still running at the time limit{place}."}
        print(json.dumps(reply), file=self._replies, flush=True)
        os._exit(0)


def _limit_resources(most_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        wanted = {resource.RLIMIT_DATA: most_bytes, resource.RLIMIT_FSIZE: _LARGEST_FILE}
        for kind, most in wanted.items():
            _, hard = resource.getrlimit(kind)
            limit = most if hard == resource.RLIM_INFINITY else min(most, hard)
            resource.setrlimit(kind, (limit, limit))


def main() -> None:
    # The file's code gets empty streams, so that nothing it prints or reads reaches the marker.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    # Python's own modules come before a file's, which may be called `queue.py` too.
    sys.path.append(sys.path.pop(0))
    most_bytes, confinement = json.loads(requests.readline())
    _limit_resources(most_bytes)
    try:
        if confinement:
            Confinement(*confinement).apply()
    except OSError as error:
        print(json.dumps({"unconfined": str(error)}), file=replies, flush=True)
        return
    warnings.simplefilter("ignore")
    worker, timer = Worker(), _Timer(replies)
    timer.start()
    print(json.dumps({"result": None}), file=replies, flush=True)
    for line in requests:
        seconds, method, arguments = json.loads(line)
        timer.deadline = time.monotonic() + seconds
        reply: dict[str, object] | dict[str, str]
        try:
            reply = {"result": getattr(worker, method)(*arguments)}
        except BaseException as error:
            reply = _failure(error)
        timer.deadline = None
        print(json.dumps(reply, default=str), file=replies, flush=True)


if __name__ == "__main__":
    main()
