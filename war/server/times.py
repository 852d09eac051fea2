"""When a game was finished, as milliseconds since 1970.

A device with a wrong clock must not lose its games, so every time that JavaScript can write is
accepted. Python's dates end at the year 9999, but the calendar repeats every 400 years: we move a
date into the cycle that starts in 1970, and count the cycles apart.
"""

import re
from datetime import UTC, datetime, timedelta

from war import WarError

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_CYCLE_YEARS = 400
_CYCLE_MILLISECONDS = timedelta(days=146_097) // _MILLISECOND
_JAVASCRIPT_LIMIT = 8_640_000_000_000_000
# As seconds this would be the year 5138, and as milliseconds it is 1973.
_SURELY_MILLISECONDS = 100_000_000_000
_YEAR_AND_REST = re.compile(r"([+-][0-9]{6}|[0-9]{4})([ -~]{4,40})")


def read_time(value: object) -> int:
    """From ISO 8601 text (UTC unless it says otherwise), or a Unix time."""
    milliseconds: float | None = None
    if isinstance(value, str):
        milliseconds = _from_text(value)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        milliseconds = value if abs(value) >= _SURELY_MILLISECONDS else value * 1000
    if milliseconds is None or not abs(milliseconds) <= _JAVASCRIPT_LIMIT:
        raise WarError(
            'finished_at must be a time such as "2026-01-31T18:30:00.000Z", or a Unix time',
            "time_invalid",
        )
    return round(milliseconds)


def read_milliseconds(value: object) -> int:
    if type(value) is not int or abs(value) > _JAVASCRIPT_LIMIT:
        raise WarError("finished_ms must be whole milliseconds since 1970", "time_invalid")
    return value


def write_time(milliseconds: int) -> str:
    """Exactly as JavaScript's `toISOString` writes it."""
    cycles, rest = divmod(milliseconds, _CYCLE_MILLISECONDS)
    moment = _EPOCH + rest * _MILLISECOND
    year = moment.year + cycles * _CYCLE_YEARS
    year_text = f"{year:04}" if 0 <= year <= 9999 else f"{year:+07}"
    return f"{year_text}-{moment:%m-%dT%H:%M:%S}.{rest % 1000:03}Z"


def _from_text(text: str) -> int | None:
    parts = _YEAR_AND_REST.fullmatch(text)
    if parts is None:
        return None
    cycles, years = divmod(int(parts[1]) - _EPOCH.year, _CYCLE_YEARS)
    try:
        moment = datetime.fromisoformat(f"{_EPOCH.year + years}{parts[2]}")
    except ValueError:
        return None
    since_epoch = moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH
    return since_epoch // _MILLISECOND + cycles * _CYCLE_MILLISECONDS
