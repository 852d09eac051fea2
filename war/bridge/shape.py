"""A game's shape: how the lead rose and fell, and the one moment that is worth retelling."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, TypedDict

from war.engine.flips import Flip
from war.engine.records import Side

MOST_POINTS = 120
# A lead is wide once it is this share of the deck.
WIDE_LEAD = 1 / 4

Feat = Literal["comeback", "peak", "war", "lead"]


class Chart(TypedDict):
    """Each point is a round, and by how many cards you led after it. `wars` are rounds too."""

    points: list[tuple[int, int]]
    wars: list[int]


class Highlight(TypedDict):
    """Your `comeback`, your `peak` or your biggest `war`, or where the winner's `lead` began.

    `cards` is the war's stake, or else the gap between the sides. `lead` is as in a chart.
    """

    kind: Feat
    round: int
    cards: int
    lead: int


class Shape:
    def __init__(self, flips: Sequence[Flip]) -> None:
        self.flips = flips
        last_of_each_round = {flip.round: flip for flip in flips}.values()
        self.leads = [
            count_of(flip, Side.YOU) - count_of(flip, Side.COMPUTER) for flip in last_of_each_round
        ]

    def chart(self, moment: Highlight | None = None) -> Chart:
        """A long game's line skips rounds, but never the last, nor the moment's."""
        last = len(self.leads) - 1
        rounds = {*range(0, last, ceil(len(self.leads) / MOST_POINTS)), last}
        if moment:
            rounds.add(moment["round"])
        return {
            "points": [(number, self.leads[number]) for number in sorted(rounds)],
            "wars": sorted({flip.round for flip in self.flips if flip.is_tie}),
        }

    def moment(self, winner: Side) -> Highlight | None:
        """The player's own best comes first, so that a loss has something kind to say."""
        lowest, highest = min(self.leads), max(self.leads)
        wide = WIDE_LEAD * 2 * self.flips[0].you.deck
        if winner is Side.YOU and lowest <= -wide:
            return self._at("comeback", self.leads.index(lowest))
        wars = [flip for flip in self.flips if flip.winner is Side.YOU and len(flip.battles) > 1]
        if winner is Side.COMPUTER and highest > 0 and (highest >= wide or not wars):
            return self._at("peak", self.leads.index(highest))
        if wars:
            biggest = max(wars, key=stake_of)
            return self._at("war", biggest.round, stake_of(biggest))
        ahead = [lead > 0 if winner is Side.YOU else lead < 0 for lead in self.leads]
        return self._at("lead", len(ahead) - ahead[::-1].index(False)) if ahead[-1] else None

    def _at(self, kind: Feat, number: int, stake: int = 0) -> Highlight:
        lead = self.leads[number]
        return {"kind": kind, "round": number, "cards": stake or abs(lead), "lead": lead}


def stake_of(flip: Flip) -> int:
    return sum(len(lay.cards) for battle in flip.battles for lay in battle)


def count_of(flip: Flip, side: Side) -> int:
    """A side's cards, with any that it has just won."""
    piles = flip.you if side is Side.YOU else flip.computer
    return piles.deck + piles.won + (stake_of(flip) if flip.winner is side else 0)
