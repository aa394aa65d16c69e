"""The model checker, with words for Python."""

import re
from dataclasses import dataclass, replace
from typing import Any

from . import _native
from .bundled import Bundled
from .equality import find_twins
from .memory import Memory
from .mistakes import STATE_ON_SELF, ModelError
from .results import preformatted
from .rules import Heuristic, Rules, rules_of
from .settings import Settings

_FAULTY = "Faulty. Nothing else can be checked until that is mended."
_MOST_NAMES = 8
_TWINS_SHARE = 0.1
"""The share of the time limit that goes on comparing pairs of states."""
_HINTS = {
    "UnsteadySuccessors": f"it must depend on the state alone; {STATE_ON_SELF}",
    "RulesRemember": STATE_ON_SELF,
    "HashDisagreesWithEq": "`__hash__` must use just what `__eq__` compares",
    "EqIgnoresWhatMatters": "`__eq__` must compare everything that a rule looks at",
}


@dataclass(frozen=True)
class Finding:
    """A mistake, and a state that shows it."""

    mistake: str
    """Its kind, such as `HeuristicOverestimates` or `UnhashableState`."""
    is_warning: bool
    """Whether it only costs time, where any other mistake can cost the right answer."""
    text: str
    """What is wrong, where, and what to change."""
    state: str
    moves: list[str]


@dataclass(frozen=True, repr=False)
class CheckReport:
    """What a check found, and how much it saw."""

    findings: list[Finding]
    advice: list[str]
    """For each claim that held and is not made, the line to add."""
    states: int
    whole: bool
    """Whether it saw the whole space. If not, to pass is no proof."""
    tightness: float | None
    """The heuristic as a share of the true cost, on average."""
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
            found = _native.check(rules, settings)
    except ModelError as error:
        return _faulty(error)
    except (TypeError, AttributeError) as error:
        if isinstance(rules, Rules) and (slip := rules.misshapen(error)):
            return _faulty(slip)
        raise
    finally:
        memory.restore()
    findings = [Finding(**finding) for finding in found["findings"]]
    if isinstance(rules, Rules) and all(finding.is_warning for finding in findings):
        seconds = _TWINS_SHARE * (5 if settings.max_time is None else settings.max_time)
        if fault := _hash_fault(rules, found["states"], seconds):
            findings, found["summary"] = [fault], _FAULTY
    changed = memory.changed_names()[:_MOST_NAMES] if findings else []
    found["findings"] = [_in_python(finding, changed) for finding in findings]
    found["advice"] = [_claim_in_python(line) for line in found["advice"]]
    return CheckReport(**found)


def _hash_fault(rules: Rules, states: int, seconds: float) -> Finding | None:
    twins = find_twins(rules.starts, rules.successors, states, seconds)
    if twins is None:
        return None
    later, earlier = rules.looks.state(twins.later), rules.looks.state(twins.earlier)
    moves = [rules.looks.action(action) for action in twins.actions]
    text = (
        "fault: equal states have different hashes, so the search stores one state many times\n"
        f"  {later} and {earlier} are equal, but hash differently\n"
        f"  reached by: {', '.join(moves)}\n  hint: "
    )
    return Finding("HashDisagreesWithEq", False, text, later, moves)


def _claim_in_python(advice: str) -> str:
    return re.sub(r"fn (\w+)\(&self\) -> bool { true }", r"\1 = True", advice)


def _in_python(finding: Finding, changed: list[str]) -> Finding:
    text = finding.text.replace("`Hash`", "`__hash__`").replace("`Eq`", "`__eq__`")
    if finding.mistake in _HINTS:
        names = ", ".join(f"`{name}`" for name in changed)
        culprits = f"  the rules changed: {names}\n" if changed else ""
        text = f"{text.rpartition('  hint: ')[0]}{culprits}  hint: {_HINTS[finding.mistake]}"
    return replace(finding, text=text)


def _faulty(error: ModelError) -> CheckReport:
    site = "".join(f"\n{note}" for note in getattr(error, "__notes__", [])).replace("\n", "\n  ")
    finding = Finding(
        error.mistake, False, f"fault: {error.message}{site}\n  hint: {error.hint}", "", []
    )
    return CheckReport([finding], [], 0, False, None, _FAULTY)
