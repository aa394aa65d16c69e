"""The model checker."""

from dataclasses import dataclass, replace
from typing import Any

from . import _native, records
from .bundled import Bundled
from .memory import Memory
from .mistakes import ModelError
from .rules import Heuristic, Rules, rules_of
from .settings import Settings
from .showing import preformatted

_FAULTY = "Faulty. Nothing else can be checked until that is mended."
_MOST_NAMES = 8
_ABOUT_MEMORY = ("UnsteadySuccessors", "RulesRemember")


@dataclass(frozen=True)
class Finding:
    """A mistake, and a state that shows it.

    Attributes:
        mistake: Its kind, such as `HeuristicOverestimates` or `UnhashableState`.
        is_warning: Whether it only costs time, where any other mistake can cost the right answer.
        text: What is wrong, where, and what to change.
        state: The state that shows it, drawn.
        moves: The moves from the start to that state.
    """

    mistake: str
    is_warning: bool
    text: str
    state: str
    moves: list[str]


@dataclass(frozen=True, repr=False)
class CheckReport:
    """What a check found, and how much it saw.

    Attributes:
        findings: The faults, and then the warnings.
        advice: For each claim that held and is not made, the line to add.
        states: How many states it examined.
        whole: Whether it saw the whole space. If not, to pass is no proof.
        tightness: The heuristic as a share of the true cost, on average.
        summary: The verdict, in words.
    """

    findings: list[Finding]
    advice: list[str]
    states: int
    whole: bool
    tightness: float | None
    summary: str

    @property
    def passed(self) -> bool:
        """Whether there is no fault in what was seen. There may be warnings."""
        return all(finding.is_warning for finding in self.findings)

    def __repr__(self) -> str:
        advice = [f"advice: {line}." for line in self.advice if self.passed]
        return "\n\n".join([*(finding.text for finding in self.findings), *advice, self.summary])

    def _repr_html_(self) -> str:
        return preformatted(repr(self))


def check(problem: object, *, heuristic: Heuristic | None = None, **limits: Any) -> CheckReport:
    """Looks for mistakes in a model: for five seconds, unless given `max_time` or `max_states`.

    >>> import statewise as sw
    >>> print(sw.check(sw.problem([0], lambda state: [], lambda state: True)).findings[0].text)
    fault: a state must be hashable, but [0] is or holds a list
      hint: use a tuple
    """
    memory, rules = Memory(None if isinstance(problem, Bundled) else problem), None
    try:
        rules = rules_of(problem, heuristic)
        if isinstance(rules, Rules):
            rules.memory = memory
        with Settings.of(limits, is_for_a_search=False) as settings:
            found = records.load(_native.check(rules, settings))
    except ModelError as error:
        return _faulty(error)
    except (TypeError, AttributeError) as error:
        if isinstance(rules, Rules) and (slip := rules.misshapen(error)):
            return _faulty(slip)
        raise
    finally:
        memory.restore()
    found["findings"] = [
        _with_changes(records.make(Finding, one, is_warning=one["severity"] == "warning"), memory)
        for one in found["findings"]
    ]
    if any(finding.mistake in _ABOUT_MEMORY for finding in found["findings"]):
        memory.undo_all()  # With a flag left set, a second check would pass.
    return records.make(CheckReport, found)


def _with_changes(finding: Finding, memory: Memory) -> Finding:
    """Only Python can tell which of its names the rules have changed."""
    changed = memory.changed_names()[:_MOST_NAMES] if finding.mistake in _ABOUT_MEMORY else []
    names = ", ".join(f"`{name}`" for name in changed)
    return (
        replace(finding, text=f"{finding.text}\n  the rules changed: {names}") if names else finding
    )


def _faulty(error: ModelError) -> CheckReport:
    site = "".join(f"\n{note}" for note in getattr(error, "__notes__", [])).replace("\n", "\n  ")
    finding = Finding(
        error.mistake, False, f"fault: {error.message}{site}\n  hint: {error.hint}", "", []
    )
    return CheckReport([finding], [], 0, False, None, _FAULTY)
