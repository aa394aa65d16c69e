"""A user's way to read a text, as the native half calls it."""

import warnings
from collections.abc import Callable

from . import mistakes
from .rules import Rules


class Reader:
    """Turns a text into the rules of each instance in it.

    The first text is the user's own. Later ones are parts of it, or levels that were edited. Only
    the first one's warnings are shown, and only if it is read whole.
    """

    def __init__(
        self, read: Callable[[str], object], rules: Callable[[object], Rules] = Rules
    ) -> None:
        self._read, self._rules, self.has_read = read, rules, False

    def __call__(self, text: str) -> list[Rules]:
        is_the_first, self.has_read = not self.has_read, True
        try:
            with warnings.catch_warnings(record=True) as doubts:
                made = self._read(text)
                found = [self._rules(one) for one in (made if isinstance(made, list) else [made])]
        except mistakes.InputError:
            raise
        except Exception as error:
            raise mistakes.InputError(mistakes.in_words(error)) from error
        for doubt in doubts if is_the_first else []:
            warnings.showwarning(doubt.message, doubt.category, doubt.filename, doubt.lineno)
        return found
