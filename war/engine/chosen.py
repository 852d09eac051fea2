"""Practising chosen numbers, as classrooms do with one fixed card.

At each flip one of the numbers lies in the middle, and each side's card is multiplied by it, or
added to it. The same number serves both sides, so the higher card still wins. That is why the
choice is no part of a deal, and the rest of the engine knows nothing of it.
"""

import re
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from war.engine.errors import LinkError, excerpt
from war.engine.rules import CLASSIC, PRESETS, Rules


class Choosable(NamedTuple):
    """The numbers that can be chosen, and the way of `compare` that they practise."""

    numbers: range
    compare: str


# By their key in a link.
CHOOSABLE = {"times": Choosable(range(2, 11), "product"), "plus": Choosable(range(1, 11), "sum")}
# The game that is played with them, unless a link has rules of its own.
USUAL_RULES = replace(PRESETS["numbers"], limit=15)


class Chosen(NamedTuple):
    """A key of CHOOSABLE, and its numbers, rising."""

    key: str
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        """As links and saves hold it, such as "times=3,4,8"."""
        return f"{self.key}={','.join(map(str, self.numbers))}"

    @property
    def compare(self) -> str:
        return CHOOSABLE[self.key].compare

    def middle(self, seed: str, position: int) -> int:
        """The number in the middle at a flip. Each has a turn before any has another."""
        turn, place = divmod(position - 1, len(self.numbers))
        order = sorted(self.numbers, key=lambda n: sha256(f"{seed} {turn} {n}".encode()).digest())
        return order[place]

    def keys_beside(self, rules: Rules) -> str:
        """What to add to a deal's link. Classic is spelled out, or the usual rules would apply."""
        return f"deck={rules.deck}&{self}" if rules == CLASSIC else str(self)


def read_chosen(text: str, rules: Rules = USUAL_RULES) -> Chosen:
    """Read "times=3,4,8", in any order, for a game with these rules."""
    key, _, listed = text.partition("=")
    if key not in CHOOSABLE:
        raise LinkError(f"the link's {excerpt(key)} is garbled", "link_broken", key=excerpt(key))
    allowed = CHOOSABLE[key].numbers
    parts = re.split(r"[,;+\s]+", listed.strip(" ,.;:!?)'*_"))
    if not all(part.isdecimal() and len(part) < 4 and int(part) in allowed for part in parts):
        least, most, value = allowed[0], allowed[-1], excerpt(listed)
        message = f'{key} can\'t be "{value}": it takes numbers from {least} to {most}, with commas'
        raise LinkError(message, "link_numbers", key=key, value=value, least=least, most=most)
    if rules.face_up > 1:
        message = f"{key} needs one card a side, but compare={rules.compare} turns up two"
        raise LinkError(message, "link_numbers_rules", key=key, compare=rules.compare)
    return Chosen(key, tuple(sorted(set(map(int, parts)))))


def chosen_in(stored: object, rules: Rules) -> Chosen | None:
    """The same for a save or a call, where there may be none."""
    return read_chosen(str(stored), rules) if stored else None
