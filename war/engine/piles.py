"""Piles, read as people write cards."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from itertools import islice
from typing import SupportsIndex, TypeVar

from war.engine.cards import ACE, JOKER, RANK_NAMES, Card, cards_of
from war.engine.errors import CardError, excerpt
from war.engine.links import MAX_TEXT_LENGTH
from war.engine.numbers import whole_number
from war.engine.seeds import plain

Pile = str | Iterable[Card | str | SupportsIndex]
Written = TypeVar("Written", bound=Sized)

_RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {"1": ACE, "T": 10}
_RANKS |= {"JACK": 11, "QUEEN": 12, "KING": 13, "ACE": ACE, "JOKER": JOKER, "🃏": JOKER}
_SUITS = {
    spelling: name[0]
    for name, symbols in {"CLUBS": "♣♧", "DIAMONDS": "♦♢", "HEARTS": "♥♡❤", "SPADES": "♠♤"}.items()
    for spelling in (name, name[0], *symbols)
} | {"B": "B", "R": "R"}

_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
_CARD_FORMS = (
    f"(?P<rank>{_RANK})(?P<suit>{_SUIT})",
    f"(?P<suit>{_SUIT})(?P<rank>{_RANK})",
)
_SEPARATORS = r"""[\s,;:|/\\+&()\[\]{}<>'"`‘’“”«»、。·•.–—-]+"""
_DASH = r"[ \t]*+(?:[–—-]++|\.\.++|\.(?=\w))[ \t]*+"
# Words joined by dashes or dots, such as "2-9" or "A..K".
_CHAIN = rf"(?<![\w♠-♧])[\w♠-♧]++(?:{_DASH}[\w♠-♧]++)++"
# Text in which a number may be a count and not a card, as in "3 Aces", "1 king", "3 x A" or a
# numbered list. It is refused as ambiguous.
_COUNTED = r"""(?imx) \b (?:\d++[ ])? (?: (?:ace|king|queen|jack)s | \w++['’]s ) \b
    | (?: ^ | (?<=,[ ]) ) 1 [ ] (?:ace|king|queen|jack|joker) | \b\d++ [ ] x\b | \bx [ ] \d++\b
    | ^ [ \t(*-]*+ \d++ [ ]? [.):] (?: [ \t]++ [\w♠-♧] | [a-z♠-♧] ) \S*
    | ^ [^\w\n]*+ 1 \b [^\w\n]++ \w .*+ (?= \s++ [^\w\n]*+ 2 \b [^\w\n]++ \w )"""


def parse_cards(text: Pile) -> list[Card]:
    """Read a pile such as "AD 10h, ♠2 K", top card first.

    A rank without a suit gets one that no other card of that rank in the pile has.
    """
    return _suited(list(_written(text)))


def read_piles(you: Pile, computer: Pile) -> tuple[list[Card], list[Card]]:
    """Two piles that could come from one deck."""
    yours, theirs = list(_written(you)), list(_written(computer))
    for whose, pile in (("your", yours), ("the computer's", theirs)):
        if not pile:
            raise CardError(f"{whose} pile is empty: each side needs a card", "pile_empty")
    cards = _suited(yours + theirs)
    card, copies = Counter(cards).most_common(1)[0]
    if copies > 1:
        raise CardError(f"{card} appears {copies} times: cards must differ", "card_repeated")
    return cards[: len(yours)], cards[len(yours) :]


def _written(pile: Pile) -> Iterator[Card]:
    """The cards as they were given. A rank that came without a suit has the suit ""."""
    if isinstance(pile, str):
        yield from _in_text(pile)
        return
    if not isinstance(pile, Iterable) or isinstance(pile, bytes | Set | Mapping):
        message = f'a pile is text such as "AD KC", or a list of cards, not {excerpt(pile, repr)}'
        raise CardError(message, "pile_type")
    for item in _within_limit(list(islice(pile, MAX_TEXT_LENGTH + 1))):
        if isinstance(item, str):
            yield from _in_text(item)
        elif isinstance(item, Card) and item.rank in RANK_NAMES and item in cards_of(item.rank):
            yield item
        elif (rank := whole_number(item)) and 1 <= rank <= ACE:
            yield Card(ACE if rank == 1 else rank, "")
        else:
            raise _not_a_card(excerpt(item, repr))


def _in_text(text: str) -> Iterator[Card]:
    # A letter at a time: normalising a long run of accents at once takes quadratic time.
    text = "".join(map(plain, _within_limit(text)))
    text = re.sub(rf"(?i)(?<!\s)\s++of\s++(?={_SUIT})", "", text)
    spans = filter(_may_be_a_span, re.findall(_CHAIN, text))
    for doubtful in [*re.findall(_COUNTED, text), *spans]:
        message = f'"{excerpt(doubtful)}" is ambiguous: write only the cards, with spaces between'
        raise CardError(message, "card_unknown")
    words = [word for word in re.split(_SEPARATORS, text) if word]
    if any(word.upper() in _SUITS for word in words) and (cards := _spaced(words)):
        yield from cards
        return
    for word in words:
        yield from _in_word(word)


def _within_limit(pile: Written) -> Written:
    if len(pile) > MAX_TEXT_LENGTH:
        message = f"the pile is too long: the most is {MAX_TEXT_LENGTH} characters or items"
        raise CardError(message, "pile_long")
    return pile


def _may_be_a_span(chain: str) -> bool:
    """Whether cards joined by a dash might mean a range: "2-9" may be two cards or eight.

    "A-K", "2C-9H" and "2-9-4" can only be lists.
    """
    ends = re.split(_DASH, chain)
    if len(ends) > 2 or any(end.upper() in _SUITS for end in ends):
        return False
    one, other = _in_word(ends[0])[-1], _in_word(ends[1])[0]
    is_one_suit = one.suit == other.suit or not (one.suit and other.suit)
    return is_one_suit and (ends[0].isdigit() or abs(one.rank - other.rank) > 1)


def _spaced(words: list[str]) -> list[Card] | None:
    """Read cards with a space between rank and suit, as in "A ♠ 10 ♥" or "♠ A ♥ 10".

    Gives None unless every rank has a suit. Otherwise there is no telling which rank a suit belongs
    to.
    """
    names = [word.upper() for word in words]
    for ranks, suits in ((names[::2], names[1::2]), (names[1::2], names[::2])):
        if len(ranks) == len(suits) and {*ranks} <= _RANKS.keys() and {*suits} <= _SUITS.keys():
            return list(map(_card, ranks, suits))
    return None


def _in_word(word: str) -> list[Card]:
    """A bare rank, a card, or whole cards run together, as in "AsKh"."""
    name = word.upper()
    if name in _RANKS:
        return [Card(_RANKS[name], "")]
    for form in _CARD_FORMS:
        if not re.sub(form, "", name):
            return [_card(found["rank"], found["suit"]) for found in re.finditer(form, name)]
    raise _not_a_card(word)


def _card(rank: str, suit: str) -> Card:
    card = Card(_RANKS[rank], _SUITS[suit])
    if card not in cards_of(card.rank):
        raise _not_a_card(rank + suit)
    return card


def _suited(cards: list[Card]) -> list[Card]:
    """Give each card that has no suit the first one that its rank has left."""
    taken = set(cards)

    def free(rank: int) -> Card:
        for card in cards_of(rank):
            if card not in taken:
                taken.add(card)
                return card
        copies = sum(card.rank == rank for card in cards)
        message = f"{RANK_NAMES[rank]} appears {copies} times: a deck has {len(cards_of(rank))}"
        raise CardError(message, "card_repeated")

    return [card if card.suit else free(card.rank) for card in cards]


def _not_a_card(text: str) -> CardError:
    return CardError(
        f'"{excerpt(text)}" is not a card: write a rank (2 to 10, J, Q, K, A), with or without '
        "a suit (C, D, H, S), as in 10H. The jokers are XB and XR",
        "card_unknown",
    )
