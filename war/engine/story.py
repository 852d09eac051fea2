"""What makes one game worth retelling."""

from itertools import pairwise
from typing import NamedTuple

from war.engine.records import Side
from war.engine.table import Table


class Story(NamedTuple):
    """The game so far.

    `your_counts` is your cards after each round, from the deal on. `biggest_war` is the most cards
    on the table in one war. `comeback` is the most cards by which the leader has ever trailed.
    """

    your_counts: tuple[int, ...]
    biggest_war: int
    lead_changes: int
    comeback: int


def tell_story(table: Table) -> Story:
    # The computer holds every card that you don't, so your count gives the lead. The last round is
    # the exception, since cards stay on the table if a side has too few for a war.
    leads = [2 * count - table.total for count in table.your_counts[:-1]]
    leads.append(len(table.you) - len(table.computer))
    you_lead = [lead > 0 for lead in leads if lead]
    deficit = -min(leads) if table.leader is Side.YOU else max(leads)
    return Story(
        your_counts=tuple(table.your_counts),
        biggest_war=table.biggest_war,
        lead_changes=sum(before != after for before, after in pairwise(you_lead)),
        comeback=max(deficit, 0),
    )
