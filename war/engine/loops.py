"""Finding out whether a game went round in circles.

Remembering every position would cost several times the game itself. But only a game that reaches
the limit can have looped, and if it did, it has stood in its last position before.
"""

from collections.abc import Callable

from war.engine.records import Loop, Reason
from war.engine.table import Table


def find_loop(finished: Table, deal_again: Callable[[], Table]) -> Loop | None:
    if finished.ending is not Reason.LIMIT or finished.rules.pickup == "shuffle":
        return None
    period = _rounds_since_last_visit(finished, deal_again())
    if period is None:
        return None
    early, late = deal_again(), deal_again()
    for _ in range(period):
        late.play_round()
    while not _same_ranks(early, late):
        early.play_round()
        late.play_round()
    return Loop(since=early.rounds, period=period)


def _rounds_since_last_visit(finished: Table, replay: Table) -> int | None:
    *earlier_counts, last_count = finished.your_counts
    distance = None
    for number, count in enumerate(earlier_counts):
        if count == last_count:
            for _ in range(number - replay.rounds):
                replay.play_round()
            if _same_ranks(replay, finished):
                distance = finished.rounds - number
    return distance


def _same_ranks(one: Table, other: Table) -> bool:
    if one.your_counts[-1] != other.your_counts[-1]:
        return False
    for hand, twin in ((one.you, other.you), (one.computer, other.computer)):
        for card, its_twin in zip(hand, twin, strict=True):
            if card.rank != its_twin.rank:
                return False
    return True
