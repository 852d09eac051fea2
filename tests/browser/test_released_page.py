"""Each earlier release's real page and data, on a device whose server is upgraded before it is."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.host import SITE
from tests.browser.test_shared_board import PASSPHRASE, expect_board, sign
from tests.released import fixtures_of, released_project
from tests.server.players import Browser, receipts
from tests.server.process import server_process

pytestmark = pytest.mark.service_worker

# 79b0fc9 can play only the last two, and 892e7b2 none.
NEWER_RULES = ["compare=sum", "deck=20", "jokers=yes", "seat=second"]
NEWER_GAMES = [{"seed": "new", "rules": dict(parse_qsl(rule))} for rule in NEWER_RULES]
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


def records(device, store):
    return [record for _, record in device["indexedDB"]["stores"][store]["entries"]]


def games_of(results):
    return {(each["player"], each["link"], each["finishedAt"]) for each in results}


@contextmanager
def updated(release, new_tab, tmp_path):
    """Otter's tab on that release's device, once it has won 30 more points and updated itself."""
    project, device = released_project(release), fixtures_of(release) / "device.json"
    device = json.loads(device.read_bytes())
    database = shutil.copy(fixtures_of(release) / "server.sqlite3", tmp_path)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE sessions SET expires_at = 1 << 40")  # Or this test would expire.
    with server_process(project / "war/site", database, project=project) as (_, url):
        tab = new_tab(url=url)
        tab.page.context.add_cookies([{"domain": "localhost"} | each for each in device["cookies"]])
        tab.open("licences.txt", until=None).page.evaluate(FILL_STORAGE, device)
        tab.open("#seed=646", until="offline").expect(points=60)

    with server_process(SITE, database, "--port", str(urlsplit(url).port)), Browser(url) as other:
        other.sign_in("Otter", PASSPHRASE)
        receipts(other.upload(*NEWER_GAMES))
        with tab.page.expect_response(lambda answer: answer.request.method == "POST"):
            tab.press("Skip to end")
        assert other.history()[-1]["seed"] == "646"
        tab.page.evaluate("location.hash = 'seed=148'")
        tab.expect(seed=148, wars=2)
        tab.page.evaluate("dispatchEvent(new Event('online'))")  # It looks for an update.
        with tab.page.expect_navigation():
            tab.press("Update")

        tab.wait_for("offline").expect(seed=148, wars=2, you_count=21, points=90)
        expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
        expect_board(tab, (1, "Otter", 90), (2, "Hedgehog", 30))
        expect(tab.panel).to_contain_text("Your rank: 1, with 90 points.")
        results, old_results = tab.stored("results"), records(device, "results")
        assert games_of(results) >= games_of(old_results)
        added = sorted(link for _, link, _ in games_of(results) - games_of(old_results))
        assert added == ["seed=646", *(f"seed=new&{rule}" for rule in NEWER_RULES)]
        assert tab.stored("setAside") == records(device, "setAside")
        yield tab

        tab.choose("Players", "Ёжик")
        tab.expect(seed="tea", round=4)
        sign(tab, "in", "Hedgehog")
        expect_board(tab, (1, "Otter", 90), (2, "Hedgehog", 60))


def test_892e7b2_updates_itself_and_loses_nothing(new_tab, tmp_path):
    with updated("892e7b2", new_tab, tmp_path) as tab:
        board = [["Otter", "90"], ["Ёжик", "60"], ["Guest", "30"], ["\u3164", "0"]]
        assert [row[1:] for row in tab.board()] == board
        tab.follow("seed=12")
        tab.expect(seed=12, round=5)


def test_79b0fc9_updates_itself_and_loses_nothing(new_tab, tmp_path):
    with updated("79b0fc9", new_tab, tmp_path) as tab:
        assert [row[1:] for row in tab.board()] == [["Otter", "90"], ["Ёжик", "60"], ["Cub", "0"]]
        for link, friend, round_number in [
            ("646&seat=second", "Fox", 3),
            ("u98y2bcyjy&pickup=winner&limit=50", "Badger", 0),
        ]:
            tab.follow(f"seed={link}")
            tab.expect(seed=link.partition("&")[0], round=round_number)
            expect(tab.page.locator("#their-name")).to_have_text(friend)
        (cub,) = (player for player in tab.stored("players") if player["name"] == "Cub")
        assert (cub["little"], cub["avatar"], cub["confusions"]["1 3"]) == (True, "panda", 3)
