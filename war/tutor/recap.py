"""The end of a child's game: what to ask once more, and what can truly be said of it."""

from itertools import islice
from operator import itemgetter
from typing import Literal, TypedDict

from war.engine.cards import RANK_NAMES
from war.engine.chosen import Chosen
from war.engine.rules import Rules
from war.tutor.answers import Comparison, FirstTry, Question, Tap, comparisons
from war.tutor.hints import Hand

MOST_ASKED_AGAIN = 3
# Guessing between two sides is right half of the time, so it takes more to have done well.
_WELL = 2 / 3


class Miss(TypedDict):
    """A question that was missed at the first try. `you` and `computer` are each side's ranks."""

    position: int
    question: Question
    you: list[str]
    computer: list[str]
    right: Tap | int


class Recap(TypedDict):
    """A child who earned no other `praise` has still "finished"."""

    praise: Literal["perfect", "well", "finished"]
    missed: list[Miss]


def recap(seed: str, rules: Rules, tries: list[FirstTry], chosen: Chosen | None = None) -> Recap:
    flips = dict(enumerate(comparisons(seed, rules, chosen), 1))
    misses = [
        (each["position"], _question_of(each))
        for each in tries
        if each["given"] != flips[each["position"]].right_for(_question_of(each))
    ]
    # A value is a fact, and so comes before a side. The latest misses are the least mended.
    misses.sort(key=lambda miss: (miss[1] != "value", -miss[0]))
    by_cards: dict[tuple[Hand, ...], Miss] = {}
    for position, question in misses:
        flip = flips[position]
        # An upset is a house rule's surprise, and no fact to learn. Nor is 5 x 6 = 5 x 6.
        is_plain_copy = question == "side" and rules.face_up == 2 and flip.yours == flip.theirs
        if not (flip.is_upset or is_plain_copy):
            by_cards.setdefault(_cards_asked(flip, question), _miss(position, question, flip))
    # They are asked in the game's order, or the last flip's answer could simply be copied.
    missed = sorted(islice(by_cards.values(), MOST_ASKED_AGAIN), key=itemgetter("position"))
    if not misses:
        return Recap(praise="perfect", missed=missed)
    is_well = len(tries) - len(misses) >= _WELL * len(tries)
    return Recap(praise="well" if is_well else "finished", missed=missed)


def ranks_of(hand: Hand) -> list[str]:
    """One card goes by its rank, where a low ace is a 1. Two go by what they count for."""
    if len(hand) == 1:
        return [RANK_NAMES.get(hand[0], "1")]
    return [str(number) for number in hand]


def _question_of(first_try: FirstTry) -> Question:
    return "value" if isinstance(first_try["given"], int) else "side"


def _cards_asked(flip: Comparison, question: Question) -> tuple[Hand, ...]:
    """The same for 7 x 8 as for 8 x 7, and whichever side holds which cards."""
    hands = [flip.yours] if question == "value" else [flip.yours, flip.theirs]
    return tuple(sorted(tuple(sorted(hand)) for hand in hands))


def _miss(position: int, question: Question, flip: Comparison) -> Miss:
    return {
        "position": position,
        "question": question,
        "you": ranks_of(flip.yours),
        "computer": ranks_of(flip.theirs),
        "right": flip.right_for(question),
    }
