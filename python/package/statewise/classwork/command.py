"""The arguments of `statewise mark`, and the files that it writes."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..showing import save_text
from . import reports
from .assignment import Assignment, Mark
from .process import FileError, Process

ABOUT = "Mark students' files against an exercise"
_BAD_INPUT = 2
_LEAST_BYTES = 100e6
_SECONDS_FOR_THE_REFERENCE = 60
_USUAL_SECONDS, _TIMES_THE_REFERENCE = 10, 4


def main(words: list[str]) -> int:
    """The exit code is 0 once every file has a mark, whatever the marks are."""
    parser = _parser()
    asked = parser.parse_args(words)
    if asked.gradescope and len(asked.files) > 1:
        parser.error("--gradescope writes the result of one file")
    read = {Path(file).resolve() for file in [asked.exercise, *asked.files]}
    for output in map(Path, filter(None, [asked.csv, asked.gradescope])):
        # `--csv submissions/*.py` takes the first student's file for the output.
        if output.resolve() in read or output.suffix.lower() == ".py":
            parser.error(f"{output} is a file to mark, and not one to write; name the output")
        if output.is_dir() or not output.resolve().parent.is_dir():
            parser.error(f"cannot write {output}: it is a folder, or has no folder")
    if asked.max_memory < _LEAST_BYTES:
        parser.error("--max-memory must be at least 100M, since Python itself needs some")
    try:
        marks = _mark_all(asked.exercise, asked.files, asked.max_time, int(asked.max_memory))
    except FileError as error:
        mistake = reports.tidied(Mark(asked.exercise, error.verdict, 0, error.feedback)).feedback
        print(
            f"error: the exercise {asked.exercise} has a mistake, so nobody was marked. {mistake}",
            file=sys.stderr,
        )
        return _BAD_INPUT
    print(reports.json_lines(marks) if asked.json else reports.table(marks))
    try:
        if asked.csv:
            save_text(asked.csv, reports.spreadsheet(marks))
        if asked.gradescope:
            save_text(asked.gradescope, reports.gradescope(marks[0], asked.points))
    except OSError as error:
        parser.error(f"cannot write the marks: {error}")
    return 0


def _mark_all(
    exercise: str, files: list[str], seconds: float | None, most_bytes: int
) -> list[Mark]:
    with Process(allowed := max(seconds or 0, _SECONDS_FOR_THE_REFERENCE), most_bytes) as reference:
        assignment = Assignment(exercise, reference)
        if remark := assignment.remark():
            print(f"note: {remark}", file=sys.stderr)
        limit = seconds or max(
            _USUAL_SECONDS, _TIMES_THE_REFERENCE * (allowed - reference.seconds_left)
        )

        def mark(file: str) -> Mark:
            with Process(limit, most_bytes) as process:
                return reports.tidied(assignment.mark(file, process))

        # A process may be allowed fewer cores than the machine has.
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        with ThreadPoolExecutor(cores) as threads:
            return list(threads.map(mark, files))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("statewise mark", description=ABOUT)
    add = parser.add_argument
    add("exercise", help="the teacher's file")
    add("files", metavar="file", nargs="+", help="a student's file")
    add("--json", action="store_true", help="print a JSON object for each file")
    add("--csv", metavar="OUT", help="write the marks for a spreadsheet")
    add("--gradescope", metavar="OUT", help="write Gradescope's results.json, for one file")
    add("--points", type=_amount({}), default=1, help="full marks on Gradescope (default: 1)")
    time, size = {"ms": 1e-3, "s": 1, "m": 60}, {"k": 1e3, "m": 1e6, "g": 1e9}
    add(
        "--max-time",
        metavar="T",
        type=_amount(time),
        help="for each file (default: 10s, or 4 times the exercise's own time if that is more)",
    )
    add(
        "--max-memory",
        metavar="SIZE",
        type=_amount(size),
        default=1e9,
        help="for each file (default: 1G)",
    )
    return parser


def _amount(units: Mapping[str, float]) -> Callable[[str], float]:
    def parse(text: str) -> float:
        found = re.fullmatch(r"(\d{1,12}(?:\.\d+)?) *([a-z]*?)b?", text.strip().lower())
        if not found or found[2] not in ("", *units) or not float(found[1]):
            known = f", with a unit of {' or '.join(units)}" if units else ""
            raise argparse.ArgumentTypeError(f"expected a number above 0{known}")
        return float(found[1]) * units.get(found[2], 1)

    return parse
