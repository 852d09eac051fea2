"""Cards, and the decks made of them."""

from dataclasses import dataclass

from war.engine.errors import CardError, excerpt

ACE = 14
SUITS = "CDHS"
RANK_NAMES = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K", ACE: "A"}


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from 2 to 14 (the ace), and a suit, which never counts."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit


FULL_DECK = tuple(Card(rank, suit) for rank in RANK_NAMES for suit in SUITS)
_BY_NAME = {str(card): card for card in FULL_DECK}


def ordered_deck(size: int) -> tuple[Card, ...]:
    """The highest `size` cards, by rising rank and then by suit."""
    return FULL_DECK[-size:]


def parse_cards(text: str) -> list[Card]:
    """Read a pile such as "AD 10h, 2C", top card first."""
    names = text.replace(",", " ").split()
    for name in names:
        if name.upper() not in _BY_NAME:
            raise CardError(
                f'"{excerpt(name)}" is not a card: write a rank (2 to 10, J, Q, K, A) '
                "and then a suit (C, D, H, S), as in 10H",
                "card_unknown",
            )
    return [_BY_NAME[name.upper()] for name in names]
