"""A problem's states and moves, as words and as pictures."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from .costs import Costs

Sign = tuple[str, str, str]
"""A label, its role and its name."""

ROLES = ("floor", "wall", "terrain", "goal", "done", "item", "block", "agent")
_GROUND = ROLES[:3]
_USUAL = {
    ". _S": "floor",
    "#%": "wall",
    "GE": "goal",
    "*o": "done",
    "$": "block",
    "@R^>v<": "agent",
}
_LONGEST_TEXT = 300


class Board(NamedTuple):
    """What is the same in every state's picture."""

    ground: list[list[Sign]]
    names: list[str]
    """Every name that a symbol can have. A symbol outside the legend has its role's name."""


class Looks:
    """The ground is taken from the start's picture. Whatever differs from it is a mark on top."""

    def __init__(
        self, method: Callable[[str], Any], legend: Mapping[str, Any], start: object, costs: Costs
    ) -> None:
        self._costs = costs
        self._picture, self._describe = method("picture"), method("describe")
        self._position, self._answer = method("position"), method("answer")
        self._describe_goal = method("describe_goal")
        self._signs = {
            str(symbol): _sign(str(symbol), meaning) for symbol, meaning in legend.items()
        }
        self.board: Board | None = None
        if self._picture is not None:
            rows = self.rows(start)
            width, floor = max(map(len, rows), default=0), self._look_up(".")
            ground = [[sign if sign[1] in _GROUND else floor for sign in row] for row in rows]
            names = [*ROLES, *(name for _, _, name in self._signs.values())]
            self.board = Board([row + [floor] * (width - len(row)) for row in ground], names)

    def marks(self, state: object) -> list[tuple[int, int, Sign]]:
        """What is not the ground, with the agent last."""
        rows = enumerate(
            zip(self.rows(state), self.board.ground if self.board else [], strict=False)
        )
        marks = [
            (row, col, sign)
            for row, (signs, ground) in rows
            for col, (sign, under) in enumerate(zip(signs, ground, strict=False))
            if sign != under
        ]
        return sorted(marks, key=lambda mark: mark[2][1] == "agent")

    def state(self, state: object) -> str:
        return self.action(self._describe(state) if self._describe else state)

    def action(self, action: object) -> str:
        text = action if isinstance(action, str) else repr(action)
        return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"

    def goal(self) -> str | None:
        goal = self._describe_goal() if callable(self._describe_goal) else self._describe_goal
        return None if goal is None else self.action(goal)

    def position(self, state: object) -> tuple[float, ...] | None:
        place = self._position(state) if self._position else None
        return None if place is None else tuple(place)

    def answer(self, goal: object, cost: float) -> str | None:
        cost = self._costs.exact(cost)
        return str(self._answer(goal, cost)) if self._answer else None

    def rows(self, state: object) -> list[list[Sign]]:
        """The whole picture."""
        rows = self._picture(state)
        if rows is None:
            raise TypeError("`picture` returned None; it should return rows of symbols")
        rows = rows.strip("\n").split("\n") if isinstance(rows, str) else rows
        return [[self._look_up(str(symbol)) for symbol in row] for row in rows]

    def _look_up(self, symbol: str) -> Sign:
        if symbol not in self._signs:
            usual = (role for symbols, role in _USUAL.items() if symbol in tuple(symbols))
            other = "item" if symbol.islower() else "block" if symbol.isupper() else "terrain"
            self._signs[symbol] = _sign(symbol, next(usual, other))
        return self._signs[symbol]


def _sign(symbol: str, meaning: str | tuple[str, str]) -> Sign:
    role, name = (meaning, meaning) if isinstance(meaning, str) else meaning
    if role not in ROLES:
        raise ValueError(
            f"the legend gives {symbol!r} the role {role!r}; a role is one of: {', '.join(ROLES)}"
        )
    return symbol, role, name
