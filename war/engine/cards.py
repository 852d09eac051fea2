"""Cards, and the decks made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

ACE = 14
JOKER = 15
SUITS = "CDHS"
RANK_NAMES = {rank: str(rank) for rank in range(2, 11)}
RANK_NAMES |= {11: "J", 12: "Q", 13: "K", ACE: "A", JOKER: "X"}


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from 2 to 14 (the ace) or 15 (a joker), and a suit, which never counts."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit


def cards_of(rank: int) -> tuple[Card, ...]:
    """The four cards of a rank, or the black and the red joker."""
    return tuple(Card(rank, suit) for suit in ("BR" if rank == JOKER else SUITS))


def _deck(ranks: Sequence[int]) -> tuple[Card, ...]:
    return tuple(card for rank in (*ranks, ACE) for card in cards_of(rank))


JOKERS = cards_of(JOKER)
# The decks by their number of cards. Each is in the order that the shuffle starts from.
DECKS: Mapping[int, tuple[Card, ...]] = {
    52: _deck(range(2, ACE)),
    40: _deck(range(2, 11)),
    36: _deck(range(6, ACE)),
    32: _deck(range(7, ACE)),
    20: _deck(range(2, 6)),
}
