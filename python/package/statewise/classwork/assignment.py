"""An exercise that has been checked, and the marking of one file against it."""

import importlib.util
import os
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from ..marking import Marker
from ..observing import Observation
from ..searches.checking import check_trials
from ..searches.graphs import Graph
from ..searches.trials import Trial
from .handout import handout
from .process import FileError, Process
from .scores import Outcome, Verdict, score
from .sources import Sources

_SECONDS_FOR_A_SHRUNK_BOARD = 10


class Mark(NamedTuple):
    file: str
    verdict: Verdict
    score: float
    feedback: str
    board: str | None = None


class Assignment:
    """It raises `FileError` for a mistake in the teacher's own file."""

    def __init__(self, exercise: Sources, start_reference: Callable[[], Process]) -> None:
        self._sources, self._start_reference = exercise, start_reference
        self._lock = threading.Lock()
        self._expected: dict[str, Observation | None] = {}
        self._handout: Outcome | None = None
        self._reference = start_reference()
        try:
            self._reference.load(exercise)
            self._exercise = self._reference.ask("describe")
            self._check_reference()
        except BaseException:
            self.close()
            raise
        self.seconds_left = self._reference.seconds_left

    def close(self) -> None:
        self._reference.close()

    def _check_reference(self) -> None:
        if "like" in self._exercise:
            if (own := self._try_search(self._reference)).verdict != "right":
                raise FileError("crashed", f"Its own search is not right. {own.feedback}")
            return
        self._class_name = self._prepare_model(self._reference, None)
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

    def try_the_handout(self, process: Process) -> None:
        """An exercise that hides no answer has no handout, so there every board counts."""
        try:
            code = handout(importlib.util.decode_source(self._sources.code)).encode()
        except ValueError:
            return
        outcome = self._try(self._sources._replace(code=code), process)
        self._handout = None if outcome.verdict == "right" else outcome

    def mark(self, file: str, sources: Sources, process: Process) -> Mark:
        outcome = self._try(sources, process)
        worth = score(outcome, self._handout, self._exercise["marks"])
        feedback = outcome.feedback.replace(f"{process.folder}{os.sep}", "")
        return Mark(file, outcome.verdict, worth, feedback, outcome.board)

    def _try(self, sources: Sources, process: Process) -> Outcome:
        try:
            process.load(sources)
            return (self._try_search if "like" in self._exercise else self._try_model)(process)
        except FileError as error:
            return Outcome(error.verdict, error.feedback)
        except Exception as error:  # Whatever one file sends back, the others get their marks.
            return Outcome("crashed", f"Its answers could not be marked: {error!r:.200}.")

    def _try_search(self, process: Process) -> Outcome:
        process.ask("prepare_search", self._exercise["search"], self._exercise["like"])
        expansions: dict[Graph, int] = {}

        def attempt(graph: Graph) -> Trial:
            trial = Trial(*process.ask("search", *graph))
            expansions[graph] = len(trial.expanded)
            return trial

        checked = check_trials(attempt, self._exercise["like"])
        verdicts: dict[str | None, Verdict] = {"crashed": "crashed", "stuck": "stopped"}
        return Outcome(
            verdicts.get(checked._kind, checked.verdict),
            repr(checked),
            checked.graph and str(checked.graph),
            checked.score,
            sum(expansions.values()),
            checked.fails_only_without_a_plan,
        )

    def _prepare_model(self, process: Process, class_name: str | None) -> Any:
        return process.ask("prepare_model", self._exercise["judge"], self._sources.name, class_name)

    def _try_model(self, process: Process) -> Outcome:
        self._prepare_model(process, self._class_name)
        last_board = None

        def observe(board: str, most_states: int) -> Observation:
            nonlocal last_board
            last_board = board
            return Observation(*process.ask("as_model", board, most_states))

        marker = Marker(observe, self._expected_on, self._exercise["boards"])
        try:
            marking = marker.mark()
        except FileError as error:
            share = marker.share(marker.agreed_so_far())
            return Outcome(error.verdict, error.feedback, last_board, share)
        shown = marker.observed.get(marking.board or "")
        verdict: Verdict = "stopped"
        if shown and shown.is_an_error:
            verdict = "crashed"
        elif marking.verdict != "undecided" and marking.verdict != "untried":
            verdict = marking.verdict
        boards = marker.observed.keys() & self._exercise["boards"]
        work = sum(marker.observed[board].states for board in boards)
        return Outcome(verdict, marking.sentence, marking.board, marking.score, work)

    def _ask_the_reference(self, board: str) -> Observation | None:
        observed = self._reference.ask("as_reference", board)
        return observed and Observation(*observed)

    def _expected_on(self, board: str) -> Observation | None:
        """The reference need not cope with a board that was shrunk. It is then started afresh, so
        that the next file's mark does not depend on this one's."""
        with self._lock:
            if board not in self._expected:
                self._reference.seconds_left = _SECONDS_FOR_A_SHRUNK_BOARD
                try:
                    self._expected[board] = self._ask_the_reference(board)
                except FileError as error:
                    self._expected[board] = None
                    if error.verdict == "stopped" or self._reference.has_ended():
                        self._reference.close()
                        self._reference = self._start_reference()
                        self._reference.load(self._sources)
                        self._prepare_model(self._reference, None)
            return self._expected[board]
