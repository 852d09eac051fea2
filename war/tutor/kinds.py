"""The kinds of maths game, from the easiest to the hardest. Each is described here and only here.

docs/contributing.md has the recipe for a new one.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Literal

from war.engine.chosen import Chosen
from war.engine.rules import COMPARES, PRESETS, Compare, Rules
from war.tutor.arithmetic import difference_hint, product_hint, sum_hint
from war.tutor.fraction_pairs import fraction_hint, kind_of_pair
from war.tutor.hints import Hand, Hint, ladder_hint, pips_hint

# What a child may know: two numbers, the smaller first, or the name of a kind of pair.
Fact = tuple[int, ...] | str
# What a child who takes a shortcut makes of one side's cards.
Score = Callable[[Hand], float]
# How an album lays out the facts: in rows and columns, as pairs of pip cards, or by their names.
Looks = Literal["table", "pips", "names"]


def _both_cards(yours: Hand, theirs: Hand) -> Fact:
    return tuple(sorted(yours + theirs))


def _own_cards(yours: Hand, _theirs: Hand) -> Fact:
    return tuple(sorted(yours))


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind:
    """One kind of game.

    `fact_in` takes the child's cards and the opponent's, and gives the fact that the flip asks
    about. `hint` takes the same. Each of the `shortcuts` has one or more ways to score a side.
    `tile` is the cards that stand for the game in a list. The tutor suggests a game only if it
    `is_step`. Where a child `knows_tables`, the lock asks a harder multiplication.
    """

    name: str
    preset: str
    from_age: int
    tile: str
    fact_in: Callable[[Hand, Hand], Fact]
    hint: Callable[[Hand, Hand, Rules], Hint]
    shortcuts: Mapping[str, list[Score]] = field(default_factory=dict)
    looks: Looks = "table"
    is_step: bool = True
    knows_tables: bool = False

    @property
    def rules(self) -> Rules:
        return PRESETS[self.preset]

    @property
    def compare(self) -> Compare:
        return COMPARES[self.rules.compare]

    @cached_property
    def hands(self) -> list[Hand]:
        """All that one side can turn up."""
        cards = {card.rank: card for card in self.rules.cards}.values()
        laid = product(cards, repeat=self.rules.face_up)
        return sorted({tuple(self.rules.numbers(each)) for each in laid})

    @cached_property
    def facts(self) -> list[Fact]:
        """Every fact that the game can ask about."""
        return sorted({self.fact_in(*hands) for hands in product(self.hands, repeat=2)})


_ALL = [
    Kind(
        name="fives",
        preset="fives",
        from_age=3,
        tile="3 5",
        fact_in=_both_cards,
        hint=pips_hint,
        looks="pips",
    ),
    Kind(
        name="numbers",
        preset="numbers",
        from_age=4,
        tile="7 10",
        fact_in=_both_cards,
        hint=pips_hint,
        looks="pips",
    ),
    Kind(
        name="ranks",
        preset="quick",
        from_age=5,
        tile="Q K A",
        fact_in=_both_cards,
        hint=ladder_hint,
        shortcuts={"aceIsOne": [lambda hand: 1 if hand[0] == 14 else hand[0]]},
        is_step=False,
    ),
    Kind(
        name="sums",
        preset="sums",
        from_age=6,
        tile="3 + 4",
        fact_in=_own_cards,
        hint=sum_hint,
        shortcuts={"biggestCard": [max], "firstCard": [lambda hand: hand[0]]},
    ),
    Kind(
        name="differences",
        preset="differences",
        from_age=7,
        tile="9 − 2",
        fact_in=_own_cards,
        hint=difference_hint,
        shortcuts={"adding": [sum], "biggestCard": [max]},
    ),
    Kind(
        name="products",
        preset="products",
        from_age=8,
        tile="6 × 7",
        fact_in=_own_cards,
        hint=product_hint,
        shortcuts={"adding": [sum], "biggestCard": [max]},
        knows_tables=True,
    ),
    Kind(
        name="fractions",
        preset="fractions",
        from_age=9,
        tile="3 / 4",
        fact_in=kind_of_pair,
        hint=fraction_hint,
        shortcuts={
            "biggerNumbers": [sum, max, math.prod],
            "topAlone": [lambda hand: hand[0]],
            "smallerBottom": [lambda hand: -hand[1]],
            "smallerGap": [lambda hand: hand[0] - hand[1]],
        },
        looks="names",
        knows_tables=True,
    ),
]
KINDS: Mapping[str, Kind] = {kind.name: kind for kind in _ALL}


def kind_of(rules: Rules, chosen: Chosen | None = None) -> Kind:
    """What a game practises. Any mix of rules is one of the kinds."""
    alike = [kind for kind in _ALL if kind.rules.compare == (chosen or rules).compare]
    return next((kind for kind in alike if _highest(rules) <= _highest(kind.rules)), alike[-1])


def _highest(rules: Rules) -> int:
    return max(map(rules.number, rules.cards))
