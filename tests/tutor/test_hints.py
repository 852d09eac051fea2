"""Every hint is true, for every pair of cards that any rules can turn up."""

import re
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, product

import pytest

from tests.web.catalogues import CATALOGUES
from war.engine.rules import Rules
from war.tutor.fraction_pairs import kind_of_pair
from war.tutor.kinds import KINDS

ENGLISH = CATALOGUES["en"]
# From a low ace to a joker.
PAIRS = list(product(range(1, 16), repeat=2))
FRACTIONS = list(combinations_with_replacement(range(1, 16), 2))
HALF = Fraction(1, 2)

# What a child arrives at who does just as the English says, or False if it says something untrue.
FOLLOWED = {
    "countOn": lambda start, hops: start >= hops and start + hops,
    "double": lambda number: number + number,
    "doubleFives": lambda rest: 5 + 5 + rest + rest,
    "nearDouble": lambda number, double: double == 2 * number and double + 1,
    "makeTen": lambda start, fill, rest: start + fill == 10 and 10 + rest,
    "countBack": lambda start, hops: start - hops,
    "countUp": lambda start, end: len(range(start, end)),
    "takeAll": lambda number: number - number,
    "oneGroup": lambda each: each,
    "twoGroups": lambda each: each + each,
    "tenLessOne": lambda each, part: part == 10 * each and part - each,
    "someMore": lambda each, base, part, count: part == base * each and part + count * each,
}
# Whether a reason holds for two fractions, each a top, a bottom and the pieces missing.
HOLDS = {
    "sameBottom": lambda one, other: one[1] == other[1],
    "sameTop": lambda one, other: one[0] == other[0] and one[1] != other[1],
    "whole": lambda one, other: 0 in (one[2], other[2]),
    "half": lambda one, other: Fraction(*one[:2]) <= HALF <= Fraction(*other[:2]),
    "missingPiece": lambda one, other: one[2] == other[2] > 0 and other[1] > one[1],
    "moreAndBigger": lambda one, other: other[0] > one[0] and other[1] < one[1],
    "lessMissing": lambda one, other: other[2] < one[2] and other[1] > one[1],
    "cutAlike": lambda _one, _other: True,
}


def hint_for(kind, yours, theirs=(1, 1)):
    hint = KINDS[kind].hint(yours, theirs, KINDS[kind].rules)
    text = ENGLISH[f"hint.{hint['strategy']}"]
    assert set(re.findall(r"\{(\w+)\}", str(text))) <= hint["numbers"].keys()
    assert all(number > 0 for number in hint["numbers"].values())
    return hint


@pytest.mark.parametrize("kind", ["sums", "differences"])
def test_the_words_and_the_hops_lead_to_the_answer(kind):
    for a, b in PAIRS if kind == "sums" else [(a, b) for a, b in PAIRS if a >= b]:
        hint = hint_for(kind, (a, b))
        line, answer = hint["picture"], a + b if kind == "sums" else a - b
        stops = line["stops"]
        followed = FOLLOWED[hint["strategy"]](**hint["numbers"])
        assert followed is not False
        assert followed == line["result"] == answer
        assert answer == (len(stops) - 1 if line["countsHops"] else stops[-1])
        assert stops[0] in (0, a, b)
        assert len({later > stop for stop, later in pairwise(stops) if later != stop}) == 1
        assert 10 in line["named"]
        assert 0 <= line["start"] <= min(*stops, 10) <= max(*stops, 10) <= line["end"]


def test_the_words_and_the_groups_lead_to_the_product():
    for a, b in PAIRS:
        hint = hint_for("products", (a, b))
        each, groups = hint["picture"]["each"], hint["picture"]["groups"]
        kept = [group for group in groups if group["role"] != "removed"]
        assert sorted([each, len(kept)]) == sorted([a, b])
        assert hint["picture"]["result"] == a * b
        assert all(group["total"] in (None, n * each) for n, group in enumerate(groups, 1))
        if hint["strategy"] == "countInGroups":
            assert hint["numbers"] == {"each": each}
        else:
            assert FOLLOWED[hint["strategy"]](**hint["numbers"]) == a * b


def test_the_reason_given_for_two_fractions_holds():
    for yours, theirs in product(FRACTIONS, repeat=2):
        hint = hint_for("fractions", yours, theirs)
        bars = hint["picture"]
        rising = sorted([yours, theirs], key=lambda hand: Fraction(*hand))
        lower, higher = ((top, bottom, bottom - top) for top, bottom in rising)
        assert HOLDS[hint["strategy"]](lower, higher), (yours, theirs)
        assert [tuple(bars[side].values()) for side in ("you", "computer")] == [yours, theirs]
        assert (bars["cuts"] > 0) == (hint["strategy"] == "cutAlike")
        assert bars["cuts"] % yours[1] == bars["cuts"] % theirs[1] == 0


@pytest.mark.parametrize("rules", [Rules(), Rules(aces="low", jokers="yes"), Rules(deck=32)])
def test_the_higher_card_stands_higher_on_the_ladder(rules):
    for one, other in product(rules.cards[::3], repeat=2):
        hands = (rules.number(one),), (rules.number(other),)
        ladder = KINDS["ranks"].hint(*hands, rules)["picture"]
        assert ladder["ranks"][ladder["you"]] == str(one)[:-1]
        assert (ladder["you"] > ladder["computer"]) == rules.beats(one, other)


@pytest.mark.parametrize(
    ("kind", "yours", "theirs", "strategy"),
    [
        ("sums", (1, 9), None, "countOn"),
        ("sums", (4, 4), None, "double"),
        ("sums", (7, 7), None, "doubleFives"),
        ("sums", (7, 6), None, "nearDouble"),
        ("sums", (5, 8), None, "makeTen"),
        ("differences", (10, 10), None, "takeAll"),
        ("differences", (9, 2), None, "countBack"),
        ("differences", (9, 7), None, "countUp"),
        ("products", (7, 8), None, "someMore"),
        ("products", (6, 9), None, "tenLessOne"),
        ("fractions", (7, 8), (6, 7), "missingPiece"),
        ("fractions", (3, 8), (4, 6), "half"),
        ("fractions", (2, 3), (6, 9), "cutAlike"),
    ],
)
def test_the_strategy_suits_the_cards(kind, yours, theirs, strategy):
    assert hint_for(kind, yours, theirs)["strategy"] == strategy


def test_fractions_are_known_by_six_kinds_of_pair():
    pairs = [(2, 7, 5, 7), (2, 7, 2, 5), (1, 2, 3, 6), (2, 5, 5, 7), (3, 4, 7, 8), (2, 3, 7, 10)]
    kinds = [kind_of_pair(pair[:2], pair[2:]) for pair in pairs]
    assert kinds == ["sameBottom", "sameTop", "equal", "acrossHalf", "sameGap", "other"]
    assert sorted(kinds) == KINDS["fractions"].facts
