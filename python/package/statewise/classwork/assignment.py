"""An exercise that has been checked, and the marking of one file against it."""

import contextlib
import threading
from pathlib import Path
from typing import Literal, NamedTuple

from ..marking import Marker
from ..observing import Observation
from ..searches.checking import SearchCheck, check_trials
from ..searches.trials import Trial
from .process import FileError, Process

Verdict = Literal["right", "wasteful", "wrong", "crashed", "stopped"]
_SECONDS_FOR_A_SHRUNK_BOARD = 10


class Mark(NamedTuple):
    file: str
    verdict: Verdict
    score: float
    feedback: str
    board: str | None = None


class Assignment:
    """It raises `FileError` for a mistake in the teacher's own file, which runs in `reference`."""

    def __init__(self, exercise: str, reference: Process) -> None:
        self._name, self._reference = Path(exercise).name, reference
        self._lock = threading.Lock()
        self._expected: dict[str, Observation | None] = {}
        reference.ask("load", str(Path(exercise).resolve()))
        self._exercise = reference.ask("describe")
        if "like" in self._exercise:
            checked = self._check_search(reference)
            if not checked.passed:
                raise FileError("crashed", f"Its own search is not right. {checked!r}")
            return
        self._class_name = reference.ask("prepare_model", self._exercise["judge"], self._name, None)
        self._expected = {
            board: self._ask_the_reference(board) for board in self._exercise["boards"]
        }
        if not any(it and it.answer is not None for it in self._expected.values()):
            raise FileError("crashed", "Its own model can read and solve none of its `BOARDS`.")

    def remark(self) -> str | None:
        """What the teacher should know of the boards. A typo in them can leave only a few."""
        refused = sum(self._expected[board] is None for board in self._expected)
        if 2 * refused <= len(self._expected):
            return None
        return f"the exercise's model refuses {refused} of its {len(self._expected)} `BOARDS`"

    def mark(self, file: str, process: Process) -> Mark:
        try:
            process.ask("load", str(Path(file).resolve()))
            is_a_search = "like" in self._exercise
            return (self._mark_search if is_a_search else self._mark_model)(file, process)
        except FileError as error:
            return Mark(file, error.verdict, 0, error.feedback)

    def _check_search(self, process: Process) -> SearchCheck:
        process.ask("prepare_search", self._exercise["search"])
        like = self._exercise["like"]
        return check_trials(lambda graph: Trial(*process.ask("search", *graph)), like)

    def _mark_search(self, file: str, process: Process) -> Mark:
        checked = self._check_search(process)
        verdicts: dict[str | None, Verdict] = {"crashed": "crashed", "stuck": "stopped"}
        verdict = verdicts.get(checked._kind, checked.verdict)
        return Mark(
            file, verdict, checked.score, repr(checked), checked.graph and str(checked.graph)
        )

    def _mark_model(self, file: str, process: Process) -> Mark:
        process.ask("prepare_model", self._exercise["judge"], self._name, self._class_name)
        last_board = None

        def observe(board: str, most_states: int) -> Observation:
            nonlocal last_board
            last_board = board
            return Observation(*process.ask("as_model", board, most_states))

        marker = Marker(observe, self._expected_on, self._exercise["boards"])
        try:
            marking = marker.mark()
        except FileError as error:
            score = marker.share(marker.agreed_so_far())
            return Mark(file, error.verdict, score, error.feedback, last_board)
        shown = marker.observed.get(marking.board or "")
        verdict: Verdict = "stopped"
        if shown and shown.is_an_error:
            verdict = "crashed"
        elif marking.verdict != "undecided" and marking.verdict != "untried":
            verdict = marking.verdict
        return Mark(file, verdict, marking.score, marking.sentence, marking.board)

    def _ask_the_reference(self, board: str) -> Observation | None:
        observed = self._reference.ask("as_reference", board)
        return observed and Observation(*observed)

    def _expected_on(self, board: str) -> Observation | None:
        """The reference need not cope with a board that was shrunk."""
        with self._lock:
            if board not in self._expected:
                self._expected[board], self._reference.seconds_left = (
                    None,
                    _SECONDS_FOR_A_SHRUNK_BOARD,
                )
                with contextlib.suppress(FileError):
                    self._expected[board] = self._ask_the_reference(board)
            return self._expected[board]
