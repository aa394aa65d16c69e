"""The lines of an exercise that the student must write: from `# answer: STAND-IN` to `# end`."""

import re

_START = re.compile(r"([ \t]*)#+[ \t]*answer[ \t]*:[ \t]*(.*)", re.IGNORECASE)
_END = re.compile(r"[ \t]*#+[ \t]*end([ \t]+(of[ \t]+)?answer)?[ \t.]*", re.IGNORECASE)


class ExerciseError(ValueError):
    """A mistake in a teacher's file, in words."""


def has_answer(source: str) -> bool:
    """Whether it has both kinds of comment. One alone may be an ordinary remark."""
    lines = source.split("\n")
    return any(map(_START.search, lines)) and any(map(_END.fullmatch, lines))


def is_a_marker(line: str) -> bool:
    """Whether it begins or ends an answer."""
    return bool(_START.fullmatch(line) or _END.fullmatch(line))


def with_stand_ins(source: str) -> dict[int, str]:
    """The lines that the student may see, by their numbers in the file."""
    shown: dict[int, str] = {}
    opened_at, count = None, 0
    for number, line in enumerate(source.split("\n"), 1):
        if start := _START.fullmatch(line):
            if opened_at:
                break
            opened_at, count = number, count + 1
            shown[number] = start[1] + start[2]
        elif _END.fullmatch(line):
            if not opened_at:
                raise ExerciseError(f"line {number}: this `# end` has no `# answer:` above it")
            opened_at = None
        elif not opened_at:
            if _START.search(line):
                raise ExerciseError(f"line {number}: `# answer:` must be on a line of its own")
            shown[number] = line
    if opened_at:
        raise ExerciseError(f"line {opened_at}: this `# answer:` has no `# end` line below it")
    if not count:
        raise ExerciseError(
            "`BOARDS` or `LIKE` makes it an exercise, but students would see all of it. "
            "Put `# answer: STAND-IN` above your answer, and `# end` below it"
        )
    return shown
