"""Two fractions to compare: what kind of pair they are, and how a teacher would go about it."""

from math import lcm
from typing import Literal

from war.engine.rules import Rules
from war.tutor.hints import Bar, Bars, Hand, Hint

PairKind = Literal["sameBottom", "sameTop", "equal", "acrossHalf", "sameGap", "other"]
# One of each kind, the easiest first, to stand for it in an album.
EXAMPLES: dict[str, tuple[Hand, Hand]] = {
    "sameBottom": ((2, 5), (4, 5)),
    "sameTop": ((1, 3), (1, 6)),
    "acrossHalf": ((2, 7), (3, 4)),
    "equal": ((1, 2), (3, 6)),
    "sameGap": ((3, 4), (7, 8)),
    "other": ((3, 5), (7, 10)),
}


def kind_of_pair(one: Hand, other: Hand) -> PairKind:
    """A pair that is of two kinds goes under the one that is tried first here."""
    (top, bottom), (other_top, other_bottom) = one, other
    if bottom == other_bottom:
        return "sameBottom"
    if top == other_top:
        return "sameTop"
    if top * other_bottom == other_top * bottom:
        return "equal"
    if _beyond_half(one) * _beyond_half(other) < 0:
        return "acrossHalf"
    return "sameGap" if bottom - top == other_bottom - other_top else "other"


def fraction_hint(yours: Hand, theirs: Hand, _rules: Rules) -> Hint:
    strategy = _strategy(yours, theirs)
    cuts = lcm(yours[1], theirs[1]) if strategy == "cutAlike" else 0
    picture = Bars(
        kind="bars",
        you=Bar(filled=yours[0], parts=yours[1]),
        computer=Bar(filled=theirs[0], parts=theirs[1]),
        cuts=cuts,
        marksMissing=strategy in ("missingPiece", "lessMissing"),
    )
    return Hint(strategy=strategy, numbers={"cuts": cuts} if cuts else {}, picture=picture)


def _strategy(one: Hand, other: Hand) -> str:
    """The simplest reason that settles this pair. Cutting both alike settles any."""
    (top, bottom), (other_top, other_bottom) = one, other
    gap, other_gap = bottom - top, other_bottom - other_top
    if bottom == other_bottom:
        return "sameBottom"
    if top == other_top:
        return "sameTop"
    if gap == 0 or other_gap == 0:
        return "whole"
    if _beyond_half(one) * _beyond_half(other) <= 0:
        return "half"
    if gap == other_gap:
        return "missingPiece"
    if (top > other_top) == (bottom < other_bottom):
        return "moreAndBigger"
    if (gap < other_gap) == (bottom > other_bottom):
        return "lessMissing"
    return "cutAlike"


def _beyond_half(fraction: Hand) -> int:
    """Above 0 for more than a half, and below 0 for less."""
    top, bottom = fraction
    return 2 * top - bottom
