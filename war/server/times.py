"""When a game was finished: milliseconds since 1970, or ISO 8601 text.

A device with a wrong clock must not lose its games, so every time that JavaScript can hold is
kept. Python's dates end at the year 9999, and so do those of every date library lighter than
NumPy. But the calendar repeats every 400 years, so a nearby year can stand in for a far one.
"""

import re
from datetime import UTC, datetime, timedelta

JAVASCRIPT_LIMIT = 8_640_000_000_000_000

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_FOUR_CENTURIES = timedelta(days=146_097) // _MILLISECOND
# A Unix time from this number up is read as milliseconds, and a smaller one as seconds. As seconds
# this number would be in the year 5138, and as milliseconds it is in 1973.
_SURELY_MILLISECONDS = 100_000_000_000


def read_time(time: object) -> float:
    """Milliseconds since 1970, from a Unix time or ISO 8601 text. Raises ValueError.

    Text is taken as UTC unless it has an offset.
    """
    if isinstance(time, int | float) and not isinstance(time, bool):
        return time if abs(time) >= _SURELY_MILLISECONDS else time * 1000
    _, year, rest = re.split(r"^([+-][0-9]{6}|[0-9]{4})", str(time))
    cycles, years = divmod(int(year) - _EPOCH.year, 400)
    moment = datetime.fromisoformat(f"{_EPOCH.year + years}{rest}")
    since_epoch = moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH
    return since_epoch // _MILLISECOND + cycles * _FOUR_CENTURIES


def write_time(milliseconds: int) -> str:
    """The time as ISO 8601 text, exactly as JavaScript's `toISOString` writes it."""
    cycles, rest = divmod(milliseconds, _FOUR_CENTURIES)
    moment = _EPOCH + rest * _MILLISECOND
    year = moment.year + cycles * 400
    year_text = f"{year:04}" if 0 <= year <= 9999 else f"{year:+07}"
    return f"{year_text}-{moment:%m-%dT%H:%M:%S}.{rest % 1000:03}Z"
