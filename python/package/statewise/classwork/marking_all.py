"""Marking every file of a class."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from . import reports
from .assignment import Assignment, Mark
from .confinement import Confinement
from .process import FileError, Process
from .sources import Sources, read_sources

_SECONDS_FOR_THE_REFERENCE = 60
_USUAL_SECONDS, _TIMES_THE_REFERENCE = 10, 4


class Limits(NamedTuple):
    """For each file."""

    seconds: float | None
    most_bytes: int
    is_confined: bool = True
    user: int | None = None
    """See `Confinement.user`."""


def mark_all(exercise: str, files: list[str], limits: Limits) -> list[Mark]:
    """It raises `FileError` for a mistake in the exercise, and `StartError` if no file can run."""
    everyones = {Path(os.path.realpath(file)) for file in [exercise, *files]}
    try:
        own = read_sources(Path(exercise), [Path(exercise).resolve()])
    except OSError as error:
        raise FileError("crashed", f"It cannot be read: {error}.") from None
    # Every file is read before any is run.
    submissions = [_submission(Path(file), everyones, own) for file in files]
    confinement = Confinement(_private(everyones), limits.user) if limits.is_confined else None
    cancelled = threading.Event()
    allowed = max(limits.seconds or 0, _SECONDS_FOR_THE_REFERENCE)

    def start_reference() -> Process:
        return Process(allowed, limits.most_bytes, None, cancelled)

    with contextlib.ExitStack() as at_the_end:
        assignment = Assignment(own, start_reference)
        at_the_end.callback(assignment.close)
        threads = ThreadPoolExecutor(_cores())
        at_the_end.callback(threads.shutdown, cancel_futures=True)
        at_the_end.callback(cancelled.set)
        if remark := assignment.remark():
            print(f"note: {remark}", file=sys.stderr)
        seconds = limits.seconds or max(
            _USUAL_SECONDS, _TIMES_THE_REFERENCE * (allowed - assignment.seconds_left)
        )

        def start(seconds: float) -> Process:
            return Process(seconds, limits.most_bytes, confinement, cancelled)

        def mark(file: str, sources: Sources | str) -> Mark:
            if isinstance(sources, str):
                return Mark(file, "crashed", 0, f"It cannot be read: {sources}.")
            with start(seconds) as process:
                return assignment.mark(file, sources, process)

        if files:
            with start(seconds) as process:
                assignment.try_the_handout(process)
        return list(map(reports.tidied, threads.map(mark, files, submissions)))


def _submission(file: Path, everyones: set[Path], exercise: Sources) -> Sources | str:
    """Its sources, with the course's modules; or why it cannot be read."""
    try:
        sources = read_sources(file, everyones)
    except OSError as error:
        return str(error)
    if file.is_symlink() and sources.code == exercise.code:
        return "it is a link to the exercise"
    return sources._replace(modules={**exercise.modules, **sources.modules})


def _private(files: Iterable[Path]) -> list[str]:
    """A file's folder may hold other answers, and `__pycache__` a compiled copy of it."""
    paths = {path for file in files for path in (file, file.parent, file.parent / "__pycache__")}
    return [str(path) for path in paths if path.exists()]


def _cores() -> int | None:
    """A process may be allowed fewer cores than the machine has."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
