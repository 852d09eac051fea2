"""A child's album: a card for each fact, which turns silver and then gold, and never turns back.

The record of answers forgets, so what has been earned is stored apart from it. Merging two albums
keeps the better of each card, so nothing is ever counted twice. The animals follow from the count.
"""

from collections.abc import Iterable
from typing import Literal, TypedDict

from war.tutor.answers import answers_in
from war.tutor.kinds import KINDS, Fact, Kind
from war.tutor.knowledge import Child, grasps, question_for_facts
from war.tutor.record import Learning
from war.tutor.square import FactCard, Square, fact_card, square

CARDS_FOR_AN_ANIMAL = 10

Metal = Literal["silver", "gold"]


class Album(TypedDict):
    """For each kind of game, the cards that have turned, by names such as "7 8" or "sameTop"."""

    version: Literal[1]
    kinds: dict[str, dict[str, Metal]]


class Earned(TypedDict):
    """What one game brought. Animals are numbered from 0, in the order in which they come."""

    cards: list[FactCard]
    animals: list[int]


def read(stored: object) -> Album:
    """The sound part of a stored album."""
    match stored:
        case {"version": 1, "kinds": dict(kinds)}:
            return _album(
                (kind, fact, metal)
                for kind in KINDS.values()
                if isinstance(cards := kinds.get(kind.name), dict)
                for fact in kind.facts
                if (metal := cards.get(_name(fact))) in ("silver", "gold")
            )
    return _album([])


def merged(*albums: Album) -> Album:
    kinds: dict[str, dict[str, Metal]] = {}
    for album in albums:
        for kind, cards in album["kinds"].items():
            held = kinds.setdefault(kind, {})
            held.update({name: metal for name, metal in cards.items() if held.get(name) != "gold"})
    return {"version": 1, "kinds": kinds}


def silver_in(learning: Learning) -> Album:
    """A card for each fact that has been right at a first try."""
    return _album(
        (kind, kind.fact_in(answer.to.yours, answer.to.theirs), "silver")
        for kind in KINDS.values()
        for answer in answers_in(learning["kinds"].get(kind.name, []), kind)
        if answer.is_right(question_for_facts(kind))
    )


def with_todays(album: Album, child: Child, kinds: Iterable[Kind]) -> Album:
    """Add what the child's answers show today. Gold is slow to judge, so only in these kinds."""
    gold = _album(
        (kind, fact, "gold")
        for kind in kinds
        for fact, grasp in grasps(child, kind).items()
        if grasp.is_known
    )
    return merged(album, silver_in(child.learning), gold)


def turned(album: Album) -> int:
    return sum(map(len, album["kinds"].values()))


def animals(album: Album, learning: Learning) -> int:
    """One comes with the first game, however it went."""
    return bool(learning["kinds"]) + turned(album) // CARDS_FOR_AN_ANIMAL


def cards_turned_since(before: Album, after: Album, kind: Kind) -> list[FactCard]:
    """Gold comes first."""
    cards = [
        fact_card(fact, kind, metal)
        for fact in kind.facts
        if (metal := _metal(after, kind, fact)) and metal != _metal(before, kind, fact)
    ]
    return sorted(cards, key=lambda card: card["state"] != "gold")


def square_of(album: Album, kind: Kind) -> Square:
    return square(kind, lambda fact: _metal(album, kind, fact) or "faceDown")


def _album(cards: Iterable[tuple[Kind, Fact, Metal]]) -> Album:
    """House rules bring facts that have no card, such as 7 x 13. They are left out."""
    kinds: dict[str, dict[str, Metal]] = {}
    for kind, fact, metal in cards:
        if fact in kind.facts:
            kinds.setdefault(kind.name, {})[_name(fact)] = metal
    return {"version": 1, "kinds": kinds}


def _metal(album: Album, kind: Kind, fact: Fact) -> Metal | None:
    return album["kinds"].get(kind.name, {}).get(_name(fact))


def _name(fact: Fact) -> str:
    return fact if isinstance(fact, str) else " ".join(map(str, fact))
