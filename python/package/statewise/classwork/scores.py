"""The score that a file gets for its verdict."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Verdict = Literal["right", "wasteful", "wrong", "crashed", "stopped"]
_NO_PLAN = "fails_only_without_a_plan"
_USUAL_MARKS = {"right": 1, "wasteful": 0.75, "wrong": 0.5, "crashed": 0.5, "stopped": 0.5}


class Outcome(NamedTuple):
    """How a file did, before it has a score."""

    verdict: Verdict
    feedback: str
    board: str | None = None
    share: float = 0
    """Of the boards, those on which it was right."""
    work: int = 0
    """The states that it needed on all the boards."""
    fails_only_without_a_plan: bool = False


def checked_marks(marks: object) -> dict[str, float]:
    """An exercise's `MARKS`, with the usual value for each verdict that it leaves out."""
    if not isinstance(marks, Mapping):
        raise TypeError('`MARKS` must be a dictionary, such as {"wasteful": 0.9}')
    keys = [*_USUAL_MARKS, _NO_PLAN]
    for key, value in marks.items():
        if key not in keys:
            raise LookupError(f"`MARKS` has the key {key!r}, but its keys are: {', '.join(keys)}")
        if not isinstance(value, int | float) or not 0 <= value <= 1:
            raise ValueError(f"`MARKS` gives {value!r} for {key!r}, but a score is from 0 to 1")
    return {**_USUAL_MARKS, **marks}


def score(outcome: Outcome, handout: Outcome | None, marks: Mapping[str, float]) -> float:
    """Only what a file does better than the untouched handout counts."""
    if outcome.verdict == "right":
        return marks["right"]
    if outcome.verdict == "wasteful":
        is_no_better = handout and handout.verdict == "wasteful" and outcome.work >= handout.work
        return 0 if is_no_better else marks["wasteful"]
    given = handout.share if handout else 0
    if outcome.share <= given:
        return 0
    if outcome.fails_only_without_a_plan and _NO_PLAN in marks:
        return marks[_NO_PLAN]
    return marks[outcome.verdict] * (outcome.share - given) / (1 - given)
