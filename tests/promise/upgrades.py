"""The changes that a user of the release must make, or will see.

A block of the release's docs may fail as it stands only if it is listed here. It must then pass
with the change, and CHANGELOG.md must hold the entry.
"""

from typing import NamedTuple


class Upgrade(NamedTuple):
    entry: str  # Words from CHANGELOG.md.
    places: list[str]  # Each is an example's path, or a page and the line of a block's fence.
    old: str
    new: str


USELESS = "A piece is useless only if the cheapest cost and the cheapest solutions stay the same"

UPGRADES = [
    Upgrade(
        'When that test ends, the report says `cheapest` with no "if".',
        ["docs/cookbook.md:67"],
        old="cheapest, if the heuristic is admissible",
        new="cheapest",
    ),
    Upgrade(USELESS, ["docs/designing.md:24"], old="0%        1", new="0%        0"),
    Upgrade(
        USELESS,
        ["docs/designing.md:24"],
        old="""1 piece is useless [ ].
  #  #  #  #  #  #  #
  #  P  .  .  .  .  #
  #  .  B  .  O  .  #
  #  .  . [#] .  .  #
  #  .  B  .  O  .  #
  #  #  #  #  #  #  #
""",
        new="",
    ),
]
