"""Each earlier release's real page and data, on a device whose server is upgraded before it is."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.host import SITE
from tests.browser.test_released_data import CHECKS, FILL_STORAGE
from tests.browser.test_shared_board import PASSPHRASE, expect_board, sign
from tests.released import RELEASES, fixtures_of, released_project
from tests.server.players import Browser, receipts
from tests.server.process import server_process

pytestmark = [pytest.mark.service_worker, pytest.mark.thorough]

# 892e7b2 can play none of these, 79b0fc9 the last two, and 712b5d0 all.
NEWER_RULES = ["compare=sum", "deck=20", "jokers=yes", "seat=second"]
NEWER_GAMES = [{"seed": "new", "rules": dict(parse_qsl(rule))} for rule in NEWER_RULES]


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


@pytest.mark.parametrize("release", RELEASES)
def test_a_release_updates_itself_and_loses_nothing(release, new_tab, tmp_path):
    with updated(release, new_tab, tmp_path) as tab:
        CHECKS[release](tab, otters_points=90)
