"""Cursors and checks: what a device is told after a restore."""

from contextlib import closing

import pytest

from tests.server.players import WINS, receipts
from war.server.store import history
from war.server.store.database import Database

START = {"cursor": 0, "check": ""}


def read_on(browser, page, **options):
    query = {"after": page["cursor"], "check": page["check"]}
    return browser.get("api/results", params=query, **options).json()


def summary(page):
    return [game["seed"] for game in page["games"]], page["cursor"], page["restarted"]


def test_a_check_follows_the_history_from_page_to_page(ada, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    empty = read_on(ada, START)
    ada.upload("a", "b", "c")
    first = read_on(ada, empty)
    second = read_on(ada, first)
    assert summary(empty) == ([], 0, False)
    assert (summary(first), first["more"]) == ((["a", "b"], 2, False), True)
    assert (summary(second), second["more"]) == ((["c"], 3, False), False)
    assert read_on(ada, second) == second | {"games": []}


@pytest.mark.parametrize("since", ["", "x", "xy", "xyz", "xc"])
def test_a_restored_backup_is_noticed_whatever_came_since(ada, database, restart, tmp_path, since):
    ada.upload("a")
    before_backup = read_on(ada, START)
    database.back_up(tmp_path / "backup.db")
    ada.upload("b", "c")
    after_backup = read_on(ada, before_backup)
    with closing(Database(tmp_path / "backup.db")) as restored:
        restart(restored)
        ada.sign_in("Ada")
        ada.upload(*since)
        assert summary(read_on(ada, after_backup)) == (["a", *since], 1 + len(since), True)
        assert summary(read_on(ada, before_backup)) == ([*since], 1 + len(since), False)


def test_a_cursor_that_nothing_vouches_for_starts_again(ada):
    ada.upload("a", "b")
    assert summary(ada.get("api/results?after=2").json()) == ([], 2, False)
    for query in ("after=3", "after=1&check=", "after=1&check=%00%ff", f"after={10**15 - 1}"):
        assert summary(ada.get(f"api/results?{query}").json()) == (["a", "b"], 2, True)


def test_milliseconds_are_never_taken_for_seconds(ada):
    times = [0, 1, -1, 1_772_445_600_001, 8_640_000_000_000_000]
    ada.upload(*({"seed": WINS[0], "finished_ms": time} for time in times))
    games = ada.history()
    assert [game["finished_ms"] for game in games] == times
    assert games[1]["finished_at"] == "1970-01-01T00:00:00.001Z"
    assert receipts(ada.upload(*games)) == [("duplicate", 0)] * len(times)
    for bad in (1.5, "1", True, 8_640_000_000_000_001):
        error = ada.upload({"seed": "1", "finished_ms": bad}).json()["error"]
        assert error["details"] == {"index": 0, "cause": "time_invalid"}
