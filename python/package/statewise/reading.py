"""A user's way to read a text, as the native half calls it."""

import warnings
from collections.abc import Callable

from . import mistakes
from .rules import Rules


class Reader:
    """Turns a text into the rules of each instance in it.

    The first text is the user's own. Later ones are parts of it, or levels that were edited, so
    their warnings are not shown.
    """

    def __init__(
        self, read: Callable[[str], object], rules: Callable[[object], Rules] = Rules
    ) -> None:
        self._read, self._rules, self.has_read = read, rules, False

    def __call__(self, text: str) -> list[Rules]:
        try:
            with warnings.catch_warnings():
                if self.has_read:
                    warnings.simplefilter("ignore")
                made = self._read(text)
                return [self._rules(one) for one in (made if isinstance(made, list) else [made])]
        except mistakes.InputError:
            raise
        except Exception as error:
            raise mistakes.InputError(mistakes.in_words(error)) from error
        finally:
            self.has_read = True
