"""Whole numbers, as people write them and as programs pass them."""

import operator
import re
from typing import Any

from war.engine.seeds import plain

# One mark throughout, before groups of exactly three digits: "1.5" and "10,00" are not numbers.
_DIGITS = re.compile(r"\d{1,12}|(?!0)\d{1,3}([ ,.'’_٬])\d{3}(?:\1\d{3}){0,2}")


def read_number(text: str) -> int | None:
    """The number in "10000", "10,000", "10 000" or "10.000", or None."""
    number = plain(text).strip()
    return int(re.sub(r"\D", "", number)) if _DIGITS.fullmatch(number) else None


def whole_number(value: Any) -> int | None:
    """An int, NumPy's too, or None. True and 1.0 equal 1, but nobody means that by them."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
