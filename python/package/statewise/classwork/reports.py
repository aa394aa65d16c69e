"""Marks as a table, as JSON, for a spreadsheet and for Gradescope."""

import csv
import io
import json
import math

from ..showing import text_table
from .assignment import Mark

_LONGEST_FEEDBACK = 4000
_LONGEST_IN_THE_TABLE = 100


def tidied(mark: Mark) -> Mark:
    """A file's own words can be in its feedback, and could be endless or command a terminal."""
    feedback = "\n".join(map(_printable, mark.feedback[:_LONGEST_FEEDBACK].split("\n")))
    # Rounded down, so that only a file that was right on every board gets 1.
    return mark._replace(feedback=feedback, score=math.floor(mark.score * 1e4 + 1e-6) / 1e4)


def table(marks: list[Mark]) -> str:
    """A row for each file, and below them the feedback that did not fit."""
    rows, details = [("file", "verdict", "score", "feedback")], []
    for mark in marks:
        file, summary = _printable(mark.file), mark.feedback.partition("\n")[0]
        if len(summary) > _LONGEST_IN_THE_TABLE:
            summary = summary[: _LONGEST_IN_THE_TABLE - 3] + "..."
        rows.append((file, mark.verdict, f"{math.floor(mark.score * 100 + 1e-6)}%", summary))
        if summary != mark.feedback:
            details.append(f"\n{file}\n  " + mark.feedback.replace("\n", "\n  "))
    return "\n".join(text_table(rows) + details)


def json_lines(marks: list[Mark]) -> str:
    return "\n".join(json.dumps(mark._asdict()) for mark in marks)


def spreadsheet(marks: list[Mark]) -> str:
    """The byte-order mark tells Excel that it is UTF-8."""
    out = io.StringIO("\ufeff")
    out.seek(1)
    writer = csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(Mark._fields)
    for file, verdict, score, feedback, board in marks:
        writer.writerow(
            [_as_text(_printable(file)), verdict, score, *map(_as_text, [feedback, board or ""])]
        )
    return out.getvalue()


def gradescope(mark: Mark, points: float) -> str:
    score = round(mark.score * points, 2)
    test = {
        "name": f"Verdict: {mark.verdict}",
        "score": score,
        "max_score": points,
        "status": "passed" if mark.verdict == "right" else "failed",
        "output": mark.feedback,
        "output_format": "text",
    }
    return json.dumps({"score": score, "tests": [test]}, indent=2) + "\n"


def _printable(line: str) -> str:
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in line)


def _as_text(cell: str) -> str:
    """After an apostrophe, a spreadsheet sees no formula and no number."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) or cell.isdigit() else cell
