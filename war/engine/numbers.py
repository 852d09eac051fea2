"""Whole numbers, as people write them and as programs pass them."""

import operator
import re
from typing import Any

from war.engine.seeds import plain

# Plain digits, or digits with a thousands separator. The separator must be the same throughout, and
# be followed by exactly three digits, so "1.5" and "10,00" are refused.
_DIGITS = re.compile(r"\d{1,12}|(?!0)\d{1,3}([ ,.'’_٬])\d{3}(?:\1\d{3}){0,2}")


def read_number(text: str) -> int | None:
    """The number in "10000", "10,000", "10 000" or "10.000", or None."""
    number = plain(text).strip()
    return int(re.sub(r"\D", "", number)) if _DIGITS.fullmatch(number) else None


def whole_number(value: Any) -> int | None:
    """The value as an int if it is an integer of any type, such as NumPy's, or else None.

    True and 1.0 give None. They equal 1, but someone who passes one has probably made a mistake.
    """
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
