"""Seeds: the text that names a deal, and the shuffle that it drives."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from datetime import date
from typing import TypeVar

# Unicode 3.2's tables are the same in every Python. The current tables change from one Python to
# the next, and could make the same text give a different deal.
from unicodedata import ucd_3_2_0 as unicode

from war.engine.errors import SeedError, excerpt

MAX_SEED_LENGTH = 64
MAX_RAW_LENGTH = 1000
NEW_SEED_LENGTH = 10
NEW_SEED_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")

Item = TypeVar("Item")


def clean_seed(text: str) -> str:
    """The one spelling of a seed: "Grandma's 80th!" becomes "grandma-s-80th"."""
    if not isinstance(text, str):
        raise SeedError(f"only text can be cleaned, not {excerpt(text, repr)}", "not_text")
    if len(text) > MAX_RAW_LENGTH:
        raise _too_long(len(text), MAX_RAW_LENGTH)
    folded = unicode.normalize("NFKC", "".join(map(_folded, plain(text))))
    dashed = "".join("-" if is_separator(letter) else letter for letter in folded)
    seed = re.sub("-+", "-", dashed).strip("-")
    if not seed:
        raise SeedError(
            f'the seed "{excerpt(text)}" has no letter, digit or emoji in it',
            "seed_empty",
            seed=excerpt(text),
        )
    if len(seed) > MAX_SEED_LENGTH:
        raise _too_long(len(seed), MAX_SEED_LENGTH)
    return seed


def plain(text: str) -> str:
    """The text without invisible characters, and with variants such as full-width made ordinary."""
    return unicode.normalize("NFKC", _INVISIBLE.sub("", text))


def is_separator(letter: str) -> bool:
    """Whether a character is a space, a mark of punctuation or a control."""
    if letter.isascii():
        return not letter.isalnum()
    category = unicode.category(letter)
    return category[0] in "ZP" or category in ("Cc", "Cs")


def new_seed() -> str:
    """A fresh seed from the system's secure source, with no look-alike characters."""
    return "".join(secrets.choice(NEW_SEED_ALPHABET) for _ in range(NEW_SEED_LENGTH))


def daily_seed(day: date) -> str:
    """The seed that everyone plays on that calendar date."""
    if not isinstance(day, date):
        raise SeedError(f"a daily seed takes a date, not {excerpt(day, repr)}", "not_date")
    return f"daily-{day.year:04}-{day.month:02}-{day.day:02}"


def shuffled(items: Iterable[Item], key: str) -> list[Item]:
    """Fisher-Yates driven by SHA-256, since `random.shuffle` may change between Pythons."""
    result = list(items)
    number = int.from_bytes(hashlib.sha256(f"war1:{key}".encode()).digest(), "big")
    for index in range(len(result) - 1, 0, -1):
        number, other = divmod(number, index + 1)
        result[index], result[other] = result[other], result[index]
    return result


def _folded(letter: str) -> str:
    """The letter without its case. One that Unicode 3.2 lacks ("Cn") is left as it is.

    `casefold` uses the current tables, so for newer letters it could differ between Pythons.
    """
    return letter if unicode.category(letter) == "Cn" else letter.casefold()


def _too_long(length: int, most: int) -> SeedError:
    return SeedError(
        f"the seed is too long: {length} characters, and the most is {most}",
        "seed_long",
        length=length,
        most=most,
    )
