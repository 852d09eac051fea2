"""The daily deal's streak."""

from datetime import date, timedelta
from typing import TypedDict

from war.engine.links import Deal
from war.engine.seeds import daily_seed
from war.ledger.book import HISTORY, Book, decision
from war.ledger.records import Result

HOUR = 3_600_000
# For a game that runs past midnight, and for summer time and short journeys.
GRACE = 3 * HOUR


class Streak(TypedDict):
    """`days` in a row up to today or, while today's deal still waits, up to yesterday."""

    days: int
    today: Result | None


@decision(HISTORY)
def daily_streak(book: Book, player: str, now: int, minutes_east: int) -> Streak:
    """A day counts if its own deal was finished on it, by the device's calendar."""
    plays: dict[str, list[Result]] = {}
    for result in book.history(player):
        plays.setdefault(result["link"], []).append(result)
    offset = minutes_east * 60_000

    def play_on(day: int) -> Result | None:
        link = Deal(daily_seed(date(1970, 1, 1) + timedelta(day))).link
        midnight = day * 24 * HOUR - offset
        on_time = range(midnight - GRACE, midnight + 24 * HOUR + GRACE)
        return next((play for play in plays.get(link, []) if play["finishedAt"] in on_time), None)

    today = (now + offset) // (24 * HOUR)
    earlier = 0
    while play_on(today - earlier - 1):
        earlier += 1
    return {"days": earlier + bool(play_on(today)), "today": play_on(today)}
