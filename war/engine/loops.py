"""Finding out whether a game went round in circles.

Remembering every position would cost several times the game itself. But only a game that reaches
the limit can have looped, and if it did, playing on from its last position leads back there.
"""

from collections.abc import Callable

from war.engine.records import Loop, Reason
from war.engine.table import Table


def find_loop(finished: Table, deal_again: Callable[[], Table]) -> Loop | None:
    if finished.ending is not Reason.LIMIT or finished.rules.pickup == "shuffle":
        return None
    period = _rounds_to_come_back(finished)
    if period is None:
        return None
    early, late = deal_again(), deal_again()
    for _ in range(period):
        late.play_round()
    while not _same_ranks(early, late):
        early.play_round()
        late.play_round()
    # A circle that would only have closed after the limit doesn't count.
    return Loop(since=early.rounds, period=period) if late.rounds <= finished.rounds else None


def _rounds_to_come_back(finished: Table) -> int | None:
    onward = Table(list(finished.you), list(finished.computer), finished.rules, finished.seed)
    while onward.ending is None:
        onward.play_round()
        if onward.ending is not Reason.SHORT and _same_ranks(onward, finished):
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
