"""Days by the player's own calendar, and runs of daily deals."""

from collections.abc import Container
from contextlib import suppress
from datetime import date, datetime, timedelta

from war.engine.seeds import daily_seed

_EPOCH = datetime(1970, 1, 1)
# The daily deal is Quick. It used to be Classic, and those days count too.
_PRESETS = ("quick", "classic")
# A daily deal that runs this far past midnight still belongs to its own day.
_GRACE = timedelta(hours=3)
_FURTHEST_EAST, _FURTHEST_WEST = timedelta(hours=14), timedelta(hours=12)


def day_of(seed: str, preset: str | None) -> str | None:
    """The date whose daily deal this is, such as "2027-03-28"."""
    with suppress(ValueError):
        day = date.fromisoformat(seed.removeprefix("daily-"))
        if seed == daily_seed(day) and preset in _PRESETS:
            return day.isoformat()
    return None


def day_played(finished_at: int, minutes_east: int, deals_day: str | None) -> str | None:
    """The local date that a game counts for, or None if a wrong clock put it beyond year 9999."""
    with suppress(OverflowError):
        local = _EPOCH + timedelta(milliseconds=finished_at, minutes=minutes_east)
        has_run_over = (local - _GRACE).date().isoformat() == deals_day
        return deals_day if has_run_over else local.date().isoformat()
    return None


def was_on_time(deals_day: str, day: str | None, finished_at: int) -> bool:
    """Whether a daily deal was finished on its own day.

    Games from an account or from release 1 have no `day`. For them any time zone will do.
    """
    if day:
        return day == deals_day
    since_midnight = timedelta(milliseconds=finished_at) - (
        datetime.fromisoformat(deals_day) - _EPOCH
    )
    return -_FURTHEST_EAST - _GRACE <= since_midnight < timedelta(1) + _FURTHEST_WEST + _GRACE


def days_in_a_row(days: Container[str], today: str) -> int:
    """The streak up to today or, while today's deal still waits, up to yesterday."""
    earlier = 0
    while (date.fromisoformat(today) - timedelta(earlier + 1)).isoformat() in days:
        earlier += 1
    return earlier + (today in days)
