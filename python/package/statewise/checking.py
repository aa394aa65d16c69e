"""The model checker, with words for Python."""

import contextlib
import copy
import re
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any

from . import _native
from .bundled import Bundled
from .mistakes import STATE_ON_SELF, ModelError
from .results import preformatted
from .rules import Heuristic, Rules, rules_of
from .settings import Settings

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
    pristine, rules = _snapshot(problem), None
    try:
        rules = rules_of(problem, heuristic)
        if isinstance(rules, Rules) and pristine is not None:
            rules.make_copy = lambda: copy.deepcopy(pristine)
        with Settings.of(limits, is_for_a_search=False) as settings:
            found = _native.check(rules, settings)
    except ModelError as error:
        return _faulty(error)
    except (TypeError, AttributeError) as error:
        if isinstance(rules, Rules) and (slip := rules.misshapen(error)):
            return _faulty(slip)
        raise
    changed = _changed(pristine, problem)
    found["findings"] = [_in_python(Finding(**finding), changed) for finding in found["findings"]]
    found["advice"] = [_claim_in_python(line) for line in found["advice"]]
    return CheckReport(**found)


def _claim_in_python(advice: str) -> str:
    return re.sub(r"fn (\w+)\(&self\) -> bool { true }", r"\1 = True", advice)


def _in_python(finding: Finding, changed: list[str]) -> Finding:
    text = finding.text.replace("`Hash`", "`__hash__`").replace("`Eq`", "`__eq__`")
    if finding.mistake in _HINTS:
        culprits = f"  the rules changed: {', '.join(changed)}\n" if changed else ""
        text = f"{text.rpartition('  hint: ')[0]}{culprits}  hint: {_HINTS[finding.mistake]}"
    return replace(finding, text=text)


def _faulty(error: ModelError) -> CheckReport:
    site = "".join(f"\n{note}" for note in getattr(error, "__notes__", [])).replace("\n", "\n  ")
    finding = Finding(
        error.mistake, False, f"fault: {error.message}{site}\n  hint: {error.hint}", "", []
    )
    return CheckReport(
        [finding], [], 0, False, None, "Faulty. Nothing else can be checked until that is mended."
    )


def _snapshot(problem: object) -> object:
    """A copy from before any rule has run. Plain functions have none."""
    if not isinstance(problem, Bundled | SimpleNamespace | type):
        with contextlib.suppress(Exception):
            return copy.deepcopy(problem)
    return None


def _changed(before: object, after: object) -> list[str]:
    old, new = getattr(before, "__dict__", None), getattr(after, "__dict__", {})
    plain = {
        name: value
        for name, value in new.items()
        if isinstance(value, int | str | set | list | dict)
    }
    with contextlib.suppress(Exception):
        return [
            f"`self.{name}`"
            for name, value in plain.items()
            if old is not None and old.get(name) != value
        ]
    return []
