"""Costs that are exact in Python, such as a `Decimal` or a `Fraction`."""

import math
import sys
from decimal import Decimal
from fractions import Fraction
from typing import Any

from .mistakes import ModelError

# The search takes floats that differ by less than one part in 10**12 to be the same.
_MOST_UNITS = 10**11


class Costs:
    """The search adds floats for the costs that are not whole.

    Their true sums are all multiples of one unit, such as a cent. While a float can tell those
    multiples apart, the search chooses as exact sums would, and the exact sum can be recovered.
    """

    def __init__(self) -> None:
        self._denominator, self._rounded = 1, 0
        self._finest: Decimal | Fraction | int | None = None

    def note_rounded(self, cost: object) -> None:
        """The native half calls this for each cost that it has made a float."""
        if not isinstance(cost, Decimal | Fraction | int) or not math.isfinite(cost):
            return
        self._rounded += 1
        denominator = cost.as_integer_ratio()[1]
        if self._finest is None or self._denominator % denominator:
            self._finest = cost
            # Past this, every sum but 0 is refused, and the number need not grow.
            self._denominator = min(math.lcm(self._denominator, denominator), 10**400)

    def exact(self, total: float) -> Any:
        """A sum from the search as an exact number. It is refused if rounding could matter."""
        is_exact = self._denominator == 1 and isinstance(total, int)
        if self._finest is None or is_exact or not math.isfinite(total):
            return total
        units = round(Fraction(total) * self._denominator)
        if units > _MOST_UNITS:
            raise ModelError(
                "InexactCost",
                f"with a cost such as {self._finest!r:.80}, a sum near {total:.6g} has too many "
                "digits to compare exactly",
                "scale the costs to whole numbers below 10**38, or use floats if rounding is fine",
            )
        exact = Fraction(units, self._denominator)
        # Each cost in a sum may have moved it by a float's last digit.
        drift = max(1e-12, self._rounded * sys.float_info.epsilon)
        if not math.isclose(exact, total, rel_tol=drift):
            return total  # Some of the costs were floats.
        return _as_decimal(exact) if isinstance(self._finest, Decimal) else exact


def _as_decimal(number: Fraction) -> Decimal | Fraction:
    """Made from its digits, since a division would round to the user's own precision."""
    for places in range(number.denominator.bit_length()):
        if 10**places % number.denominator == 0:
            return Decimal(f"{number * 10**places}e-{places}")
    return number
