"""The shape of a hint, and the hints for games with one card a side.

A hint names a strategy, and has a picture of it. The page words the strategy, and shows the
picture's result only after a second miss.
"""

from typing import Literal, TypedDict

from war.engine.cards import RANK_NAMES
from war.engine.rules import Rules

# The numbers on one side's cards, as they are read.
Hand = tuple[int, ...]


class Pips(TypedDict):
    """Two rows of pips to count, on a grid that is `longest` wide."""

    kind: Literal["pips"]
    longest: int
    you: int
    computer: int


class Ladder(TypedDict):
    """The ranks in force, rising, and the index of each side's."""

    kind: Literal["ladder"]
    ranks: list[str]
    you: int
    computer: int


class Line(TypedDict):
    """A number line from `start` to `end`, with a hop from each of the `stops` to the next.

    The `result` is the last stop or, if the line `countsHops`, the number of hops. The `named`
    numbers are written under the line.
    """

    kind: Literal["line"]
    start: int
    end: int
    stops: list[int]
    named: list[int]
    countsHops: bool
    result: int


class Group(TypedDict):
    """`total` is what this group and those before it make, if the strategy says so."""

    role: Literal["first", "added", "removed"]
    total: int | None


class Groups(TypedDict):
    """Groups with `each` dots. Those that aren't removed make the `result`."""

    kind: Literal["groups"]
    each: int
    groups: list[Group]
    result: int


class Bar(TypedDict):
    filled: int
    parts: int


class Bars(TypedDict):
    """Two bars of one length. `cuts` is a number of finer pieces that fits both, or else 0."""

    kind: Literal["bars"]
    you: Bar
    computer: Bar
    cuts: int
    marksMissing: bool


class Hint(TypedDict):
    """`numbers` go into the strategy's words."""

    strategy: str
    numbers: dict[str, int]
    picture: Pips | Ladder | Line | Groups | Bars


def pips_hint(yours: Hand, theirs: Hand, rules: Rules) -> Hint:
    longest = max(map(rules.number, rules.cards))
    picture = Pips(kind="pips", longest=longest, you=yours[0], computer=theirs[0])
    return Hint(strategy="count", numbers={}, picture=picture)


def ladder_hint(yours: Hand, theirs: Hand, rules: Rules) -> Hint:
    numbers = sorted(set(map(rules.number, rules.cards)))
    picture = Ladder(
        kind="ladder",
        ranks=[RANK_NAMES[rank] for rank in rules.ranks],
        you=numbers.index(yours[0]),
        computer=numbers.index(theirs[0]),
    )
    return Hint(strategy="ladder", numbers={}, picture=picture)
