"""The page against a real server whose clock the test moves."""

import json

from playwright.sync_api import expect

from tests.browser.host import SITE
from tests.browser.test_shared_board import expect_board, sign
from tests.server.conftest import clock, database, stage  # noqa: F401
from tests.server.players import WINS
from war.server.app import create_app
from war.server.store.sessions import LIFETIME


def export_file(games):
    player = {"id": "keen", "name": "Otter", "account": None, "games": games, "saves": []}
    export = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    return json.dumps(export).encode()


def expect_week(tab, *cells):
    tab.press("This week")
    expect(tab.page.get_by_test_id("shared-board").locator("td")).to_have_text([*map(str, cells)])


def test_a_day_a_week_and_a_session_each_come_to_an_end(new_tab, stage, database, clock):  # noqa: F811
    stage.app = create_app(SITE, database, clock=clock)
    tab = new_tab(url=stage.url).open()
    # The day's allowance ends with the first win, and two more follow it.
    deals = [(f"filler-{n}", {"limit": 1}) for n in range(99)] + [(seed, {}) for seed in WINS[:3]]
    games = [
        {"seed": seed, "rules": rules, "finishedAt": n} for n, (seed, rules) in enumerate(deals)
    ]
    tab.import_file(export_file(games))
    expect(tab.message).to_contain_text("102 games added")
    tab.choose("Players", "Otter")
    sign(tab, "up", "Otter", "102 games", "Yes")
    expect_board(tab, (1, "Otter", 30))
    expect(tab.panel).to_contain_text("2 games are waiting to be sent. The server takes 100 games")

    clock.advance(days=1)
    expect_board(tab, (1, "Otter", 90))
    expect(tab.panel).not_to_contain_text("waiting")
    expect_week(tab, 1, "Otter", 90)

    clock.advance(days=3, hours=12)  # Monday has begun.
    tab.choose("Players", "Leaderboard")
    tab.press("This week")
    expect(tab.panel).to_contain_text("Nobody has scored yet.")
    expect(tab.panel).not_to_contain_text("Your rank")
    tab.finish(WINS[3])
    expect_board(tab, (1, "Otter", 120))
    expect_week(tab, 1, "Otter", 30)
    expect(tab.panel).to_contain_text("Your rank: 1, with 30 points.")

    clock.now += LIFETIME
    tab.finish(WINS[4])
    expect(tab.notice).to_contain_text("Otter has been signed out.")
    expect_board(tab, (1, "Otter", 120))
    expect(tab.panel).to_contain_text("1 game is waiting to be sent. Sign in to send them.")
    expect(tab.panel).not_to_contain_text("Your rank")
    sign(tab, "in", "Otter")
    expect_board(tab, (1, "Otter", 150))
    tab.expect(points=150)
