"""The arguments of `statewise mark`, and the files that it writes."""

import argparse
import importlib.util
import io
import os
import re
import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from ..showing import save_bytes, save_text
from . import ABOUT_MARK, gradescope, reports
from .assignment import Mark
from .handout import handout
from .marking_all import Limits, mark_all
from .process import ConfinementError, FileError, StartError

_BAD_INPUT, _INTERRUPTED = 2, 130
_LEAST_BYTES, _USUAL_BYTES = 100e6, 1e9


def main(words: list[str]) -> int:
    """The exit code is 0 once every file has a mark, whatever the marks are."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Each of these ends the workers as Ctrl-C does.
    for name in {"SIGTERM", "SIGHUP"} & vars(signal).keys():
        if signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    asked = _arguments(words)
    try:
        _run(asked)
    except KeyboardInterrupt:
        print("Stopped. No marks were written.", file=sys.stderr)
        return _INTERRUPTED
    except FileError as error:
        mistake = reports.tidied(Mark(asked.exercise, error.verdict, 0, error.feedback)).feedback
        cause = f"the exercise {asked.exercise} has a mistake, so nobody was marked. {mistake}"
    except ConfinementError as error:
        cause = (
            f"students' files cannot be confined here: {error}. Nobody was marked. With "
            "--unconfined they run as you, and can read and change whatever you can."
        )
    except (StartError, OSError, ValueError, SyntaxError) as error:
        cause = str(error)
    else:
        return 0
    print(f"error: {cause}", file=sys.stderr)
    return _BAD_INPUT


def _run(asked: argparse.Namespace) -> None:
    usual = gradescope.MOST_BYTES if asked.gradescope or asked.autograder else _USUAL_BYTES
    limits = Limits(asked.max_time, int(asked.max_memory or usual), not asked.unconfined)
    exercise, marks = Path(asked.exercise), mark_all(asked.exercise, asked.files, limits)
    try:
        if asked.handout:
            save_text(asked.handout, handout(importlib.util.decode_source(exercise.read_bytes())))
        if asked.autograder:
            bundle = gradescope.bundle(exercise, asked.wheel, asked.points, limits)
            save_bytes(asked.autograder, bundle)
        if asked.csv:
            save_text(asked.csv, reports.spreadsheet(marks))
        if asked.gradescope:
            save_text(asked.gradescope, reports.gradescope(marks[0], asked.points))
    finally:
        if marks:
            print(reports.json_lines(marks) if asked.json else reports.table(marks))


def _arguments(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    asked = parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)
    if not asked.files and (asked.csv or not (asked.handout or asked.autograder)):
        parser.error("name the files to mark, or give --handout or --autograder")
    if asked.gradescope and len(asked.files) != 1:
        parser.error("--gradescope writes the result of one file")
    if asked.handout and asked.files:
        parser.error("--handout writes one file, and marks none")
    read = {os.path.realpath(file) for file in [asked.exercise, *asked.files]}
    for name in filter(None, [asked.csv, asked.gradescope, asked.autograder, asked.handout]):
        output = Path(name)
        # `--csv submissions/*.py` takes the first student's file for the output.
        is_python = output.suffix.lower() == ".py" and name != asked.handout
        if os.path.realpath(output) in read or is_python:
            parser.error(f"{output} is a file to mark, and not one to write; name the output")
        if output.is_dir() or not output.resolve().parent.is_dir():
            parser.error(f"cannot write {output}: it is a folder, or has no folder")
    if asked.max_memory and asked.max_memory < _LEAST_BYTES:
        parser.error("--max-memory must be at least 100M, since Python itself needs some")
    return asked


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("statewise mark", description=ABOUT_MARK)
    add = parser.add_argument
    add("exercise", help="the teacher's file")
    add("files", metavar="file", nargs="*", default=[], help="a student's file")
    add("--json", action="store_true", help="print a JSON object for each file")
    add("--csv", metavar="OUT", help="write the marks for a spreadsheet")
    add("--gradescope", metavar="OUT", help="write Gradescope's results.json, for one file")
    add("--handout", metavar="OUT", help="write the student's file, which has no answer")
    add("--autograder", metavar="OUT", help="write the zip file to upload to Gradescope")
    add("--wheel", type=Path, help="for --autograder (default: this installation, on Linux)")
    add("--unconfined", action="store_true", help="let the files read and change what you can")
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
        help="for each file (default: 1G, or 500M for Gradescope)",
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
