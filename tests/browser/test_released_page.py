"""The last release's real page, on a device whose server is upgraded before it is."""

from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.host import SITE
from tests.browser.test_shared_board import PASSPHRASE, expect_board, sign
from tests.released import released_project
from tests.server.players import Browser, receipts
from tests.server.process import server_process
from war import PRESETS, Game, Side

pytestmark = pytest.mark.service_worker

NUMBERS = PRESETS["numbers"]
NEW_RULES = [
    {"deck": 40},
    {"jokers": "yes"},
    {"aces": "low"},
    {"turnover": "shuffle"},
    {"seat": "second"},
]


def seeds_on(tab):
    return sorted(result["seed"] for result in tab.stored("results"))


def test_it_syncs_around_new_rules_and_gets_those_games_once_updated(new_tab, tmp_path):
    project, database = released_project(), tmp_path / "war.sqlite3"
    with server_process(project / "war/site", database, project=project) as (_, url):
        tab = new_tab(url=url).open("#seed=1600", until="offline")
        tab.finish()
        sign(tab, "up", "Otter")
        expect_board(tab, (1, "Otter", 30))

    won = next(n for n in count() if Game.from_seed(n, NUMBERS).finish().winner is Side.YOU)
    new_games = [{"seed": str(won), "rules": NUMBERS.changes()}]
    new_games += [{"seed": "new", "rules": rules} for rules in NEW_RULES]
    port = str(urlsplit(url).port)
    with server_process(SITE, database, "--port", port), Browser(url) as other_device:
        other_device.sign_in("Otter", PASSPHRASE)
        receipts(other_device.upload(*new_games[:3], "12", *new_games[3:]))
        tab.finish("646")
        expect_board(tab, (1, "Otter", 120))
        expect(tab.panel).to_contain_text("Your rank: 1, with 120 points.")
        tab.expect(points=90)
        assert seeds_on(tab) == ["12", "1600", "646"]

        tab.follow("seed=148")
        tab.expect(seed=148)
        tab.flip(2)
        tab.page.evaluate("dispatchEvent(new Event('online'))")  # It looks for an update.
        with tab.page.expect_navigation():
            tab.press("Update")
        tab.expect(seed=148, wars=2, points=120)
        history = other_device.history()
        assert len(history) == 3 + len(new_games)
        assert seeds_on(tab) == sorted(game["seed"] for game in history)
