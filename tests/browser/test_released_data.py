"""What each earlier release stored, opened by today's page."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.child import expect_step, give, unlock
from tests.released import RELEASES, fixtures_of

FILL_STORAGE = """async ({ indexedDB: { name, version, stores }, localStorage: items }) => {
  Object.assign(localStorage, items);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [title, { keyPath, autoIncrement, indexes, entries }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(title, { keyPath, autoIncrement });
      for (const index of Object.entries(indexes)) store.createIndex(...index);
      for (const [key, record] of entries) store.put(record, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => { request.onsuccess = resolve });
  request.result.close();
}"""


def check_892e7b2(tab, otters_points):
    board = [["Otter", str(otters_points)], ["Ёжик", "60"], ["Guest", "30"], ["\u3164", "0"]]
    assert [row[1:] for row in tab.board()] == board
    tab.follow("seed=12")
    tab.expect(seed=12, round=5)


def check_79b0fc9(tab, otters_points):
    board = [["Otter", str(otters_points)], ["Ёжик", "60"], ["Cub", "0"]]
    assert [row[1:] for row in tab.board()] == board
    expect_challenge(tab, "646&seat=second", "Fox", 3)
    expect_challenge(tab, "u98y2bcyjy&pickup=winner&limit=50", "Badger", 0)
    (cub,) = (player for player in tab.stored("players") if player["name"] == "Cub")
    assert (cub["little"], cub["avatar"], cub["confusions"]["1 3"]) == (True, "panda", 3)


def check_712b5d0(tab, otters_points):
    board = [["Otter", str(otters_points)], ["Ёжик", "60"], ["Leo", "0"], ["Mia", "0"]]
    assert [row[1:] for row in tab.board()] == board
    expect_challenge(tab, "r4wg9wvpva&pickup=winner&limit=50", "Badger", 2)
    assert not any(key.endswith("lessons") for key in tab.page.evaluate("({ ...localStorage })"))

    tab.page.clock.set_fixed_time(datetime(2026, 12, 30, 4, 58, tzinfo=UTC))
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.choose("Players", "Mia")
    give(tab, "you")  # She had given this flip's value, and missed its side.
    expect_step(tab, "solved")
    tab.expect(seed=2)
    unlock(tab)
    expect(tab.panel).to_contain_text("Today: 37 of 42 right")
    tab.press("Hand back to Otter")
    tab.choose("Players", "Leo")
    expect_step(tab, "solved")
    unlock(tab)
    expect(tab.panel).to_contain_text("Today: 3 of 4 right")
    expect(tab.panel.get_by_label("This is the last game")).to_be_checked()
    tab.press("Hand back to Otter")


CHECKS = {"892e7b2": check_892e7b2, "79b0fc9": check_79b0fc9, "712b5d0": check_712b5d0}


def expect_challenge(tab, link, friend, round_number):
    tab.follow(f"seed={link}")
    tab.expect(seed=link.partition("&")[0], round=round_number)
    expect(tab.page.locator("#their-name")).to_have_text(friend)


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_device_opens_whole(release, tab):
    text = (fixtures_of(release) / "device.json").read_text(encoding="utf-8")
    device = json.loads(text.replace("war:/", "war:/games/war/"))
    tab.open("licences.txt", until=None).page.evaluate(FILL_STORAGE, device)
    tab.open("#seed=148").expect(wars=2, you_count=21, points=60)
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    CHECKS[release](tab, otters_points=60)
