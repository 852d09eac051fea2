"""Finding out whether a game went round in circles.

Remembering every position would cost several times as much as playing the game. So a loop is looked
for afterwards, and only in a game that reached the round limit, since no other can have looped. If
it did loop, then playing on from its last position leads back to that position.
"""

from collections.abc import Callable

from war.engine.records import Loop, Reason
from war.engine.table import Table


def find_loop(finished: Table, deal_again: Callable[[], Table]) -> Loop | None:
    if finished.ending is not Reason.LIMIT or finished.rules.shuffles:
        return None
    period = _rounds_to_come_back(finished)
    if period is None:
        return None
    # To find where the loop begins, play the game twice more, one copy `period` rounds ahead of the
    # other. It begins where the two first hold the same ranks.
    early, late = deal_again(), deal_again()
    early_rounds = early.play()
    for _ in late.play():
        if late.rounds > period:
            next(early_rounds)
        if late.rounds >= period and _same_ranks(early, late):
            return Loop(since=early.rounds, period=period)
    # The cards would first have repeated after the round limit, so this game never looped.
    return None


def _rounds_to_come_back(finished: Table) -> int | None:
    onward = Table(list(finished.you), list(finished.computer), finished.rules, finished.seed)
    for taker, _, _ in onward.play():
        if taker is not None and _same_ranks(onward, finished):
            return onward.rounds
    return None


def _same_ranks(one: Table, other: Table) -> bool:
    if one.your_counts[-1] != other.your_counts[-1]:
        return False
    for hand, twin in ((one.you, other.you), (one.computer, other.computer)):
        for card, its_twin in zip(hand, twin, strict=True):
            if card.rank != its_twin.rank:
                return False
    return True
