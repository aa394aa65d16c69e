"""Compares what a command prints with what the docs show."""

import re

TIME = r"[\d.]+ m?s\b"
COUNT = r"[\d,]+"
WORK = [
    rf"^search: .*{TIME}$",
    rf"{COUNT} {COUNT} {TIME}$",  # The last columns of `compare`: expanded, stored and time.
    TIME,
]


def without_work(line: str) -> str:
    return re.sub("|".join(WORK), "(work)", " ".join(line.split()))


def first_missing_line(shown: str, printed: str) -> str | None:
    """Work counts and times may differ, and lines may be added. The rest must come in order."""
    remaining = map(without_work, printed.splitlines())
    lines = (line for line in shown.splitlines() if line.strip() not in ("", "…"))
    return next((line for line in lines if without_work(line) not in remaining), None)
