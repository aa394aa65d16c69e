"""The code blocks and examples of the release, which `.ci/promise` has unpacked."""

import os
import re
from pathlib import Path

from upgrades import UPGRADES

TODAY = Path(__file__).parents[2]
RELEASE = Path(os.environ["STATEWISE_RELEASE"])


def upgraded(place: str, code: str) -> str:
    for upgrade in UPGRADES:
        if place in upgrade.places:
            assert upgrade.old in code, f"{place} does not hold {upgrade.old!r}"
            code = code.replace(upgrade.old, upgrade.new)
    return code


def blocks(language: str) -> dict[str, str]:
    """Each block by its place, such as `README.md:10`."""
    found = {}
    for page in sorted(RELEASE.rglob("*.md")):
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
            line = text.count("\n", 0, block.start()) + 1
            place = f"{page.relative_to(RELEASE)}:{line}"
            found[place] = upgraded(place, block[1])
    assert found, f"the release has no {language} block"
    return found


def examples(pattern: str) -> dict[str, str]:
    """Each file by its path, such as `examples/ice.rs`."""
    places = [str(path.relative_to(RELEASE)) for path in sorted(RELEASE.glob(pattern))]
    assert places, f"the release has no {pattern}"
    return {it: upgraded(it, (RELEASE / it).read_text(encoding="utf-8")) for it in places}
