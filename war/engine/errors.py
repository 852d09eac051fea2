"""What the engine says about bad input."""

from collections.abc import Callable


class WarError(ValueError):
    """Bad input, with a message in English.

    The page doesn't show that message. It builds a translated one from `code` and `details`.
    """

    def __init__(self, message: str, code: str = "invalid", **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class SeedError(WarError):
    """The text can't name a deal."""


class CardError(WarError):
    """The cards can't make a game."""


class RuleError(WarError):
    """A house rule is unknown, or its value is out of range."""


class LinkError(WarError):
    """The link doesn't name exactly one game."""


class GameOverError(WarError):
    """A round was asked of a game that has ended."""


def excerpt(value: object, write: Callable[[object], str] = str, most: int = 40) -> str:
    """Enough of someone's input to recognise it, on one printable line."""
    try:
        text = write(value)
    except ValueError:  # Python refuses to write out thousands of digits.
        text = "a huge number"
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:most])
    return shown + "…" if len(text) > most else shown
