"""The streak of daily deals, by the calendar of wherever each was played."""

from datetime import datetime, timedelta

import pytest

from tests.ledger.device import Device, call

QUICK = {"pickup": "winner", "limit": 50}


def play(device, at, day=None, rules=QUICK):
    """Finish a day's deal at a local time. Returns the streak that its ending tells."""
    time = datetime.fromisoformat(at)
    minutes_east = time.utcoffset() // timedelta(minutes=1)
    seed = f"daily-{day or time.date()}"
    return device.play(seed, int(time.timestamp() * 1000), None, minutes_east, **rules).get(
        "streak"
    )


def streak(device, day):
    """The days in a row, and whether that day's deal is done."""
    link = call("deal", seed=f"daily-{day}", rules=QUICK)["link"]
    answer = device.ask("daily_streak", player=device.current, day=day, link=link)
    return answer["days"], answer["today"] is not None


def test_a_streak_lasts_until_a_whole_day_is_missed(device):
    days = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]
    assert [play(device, f"{day}T12:00Z") for day in days] == [1, 1, 2, 3]
    assert [streak(device, f"2028-03-0{day}") for day in "123"] == [
        (3, True),
        (3, False),
        (0, False),
    ]


@pytest.mark.parametrize("keeps_days", [True, False], ids=["this release", "an earlier one"])
def test_a_streak_survives_a_journey_and_an_export(device, keeps_days):
    times = [f"2027-01-0{day}T19:30-08:00" for day in "456"]
    for at in [*times, "2027-01-07T07:00-08:00", "2027-01-08T12:00Z"]:
        play(device, at)
    if not keeps_days:
        device.player["counted"] = {"games": 5, "until": device.player["counted"]["until"]}
        for result in device.records("results"):
            del result["day"]
    other = Device()
    other.import_file(device.export())
    assert streak(device, "2027-01-08") == streak(other, "2027-01-08") == (5, True)


def test_classic_days_and_quick_days_make_one_streak_and_a_replay_adds_none(device):
    play(device, "2027-01-01T12:00Z", rules={})
    assert [play(device, f"2027-01-02T{hour}:00Z") for hour in (12, 13)] == [2, 2]


def test_a_game_that_runs_past_midnight_counts_for_its_own_day(device):
    assert play(device, "2027-01-01T00:20+13:00", "2026-12-31") == 1
    assert streak(device, "2027-01-01") == (1, False)


@pytest.mark.parametrize(
    ("at", "day", "rules"),
    [
        ("2027-01-02T09:00Z", "2027-01-01", QUICK),
        ("2027-01-01T23:00Z", "2027-01-02", QUICK),
        ("2027-01-02T09:00Z", "2027-01-02", {"pickup": "winner"}),
    ],
    ids=["a day late", "a day early", "by other rules"],
)
def test_only_the_days_own_deal_counts(device, at, day, rules):
    assert play(device, at, day, rules) is None
    assert streak(device, "2027-01-02") == (0, False)
