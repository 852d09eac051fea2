"""The streak of daily deals, by the device's own calendar."""

from datetime import datetime

import pytest

from war.bridge.ledger import consult
from war.engine.links import Deal
from war.engine.rules import CLASSIC, PRESETS
from war.ledger.claims import result_of


def milliseconds(time):
    return int(datetime.fromisoformat(time).timestamp() * 1000)


def played(day, at=None, rules=CLASSIC):
    return result_of(Deal(f"daily-{day}", rules), milliseconds(at or f"{day}T12:00Z"))


def streak(results, now):
    """The days in a row, and the seed of today's deal if it is done."""
    offset = int(datetime.fromisoformat(now).utcoffset().total_seconds() / 60)
    values = {"player": "", "now": milliseconds(now), "minutes_east": offset}
    found = {"players": [], "history": [{"key": [""], "record": each} for each in results]}
    reply = consult("daily_streak", values, found, "")
    today = reply["answer"]["today"]
    return reply["answer"]["days"], today and today["seed"]


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2028-03-01T20:00Z", (3, "daily-2028-03-01")),
        ("2028-03-02T23:59Z", (3, None)),
        ("2028-03-03T00:00Z", (0, None)),
        # One instant, on two sides of midnight.
        ("2028-03-01T18:30-05:00", (3, "daily-2028-03-01")),
        ("2028-03-02T05:15+05:45", (3, None)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(now, expected):
    days = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]
    assert streak([played(day) for day in days], now) == expected


def test_a_replay_adds_no_day():
    twice = [played("2027-01-01"), played("2027-01-01", at="2027-01-01T13:00Z")]
    assert streak(twice, "2027-01-01T14:00Z") == (1, "daily-2027-01-01")


def test_a_game_that_runs_past_midnight_counts_for_its_own_day():
    late = played("2026-12-31", at="2027-01-01T00:20+13:00")
    assert streak([late], "2027-01-01T00:21+13:00") == (1, None)


@pytest.mark.parametrize(
    "result",
    [
        played("2027-01-01", at="2027-01-02T09:00Z"),
        played("2027-01-02", at="2027-01-01T09:00Z"),
        played("2027-01-02", at="2027-01-02T09:00Z", rules=PRESETS["quick"]),
    ],
    ids=["a day late", "a day early", "by other rules"],
)
def test_only_the_days_own_deal_counts(result):
    assert streak([result], "2027-01-02T10:00Z") == (0, None)
