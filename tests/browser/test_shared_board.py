"""Real browsers and a real `war serve`."""

import json
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.host import SITE
from tests.server.process import server_process

PASSPHRASE = "four green teapots"


class Server(ExitStack):
    def __init__(self, database):
        super().__init__()
        self.database = database
        self.url = "http://localhost:0/"

    def start(self):
        port = str(urlsplit(self.url).port)
        _, self.url = self.enter_context(server_process(SITE, self.database, "--port", port))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "war.sqlite3") as server:
        server.start()
        yield server


@pytest.fixture
def device(new_tab, server):
    return lambda: new_tab(url=server.url).open(until="offline")


def sign(tab, how, name):
    tab.choose("Players", f"Sign {how}")
    tab.submit(name=name, passphrase=PASSPHRASE)
    expect(tab.message).to_have_text(f"Signed in as {name}.")


def expect_board(tab, *lines):
    tab.choose("Leaderboard")
    cells = tab.page.get_by_test_id("shared-board").locator("td")
    expect(cells).to_have_text([str(cell) for line in lines for cell in line])


def test_two_browsers_see_each_other(device):
    one, other = device(), device()
    one.finish("1600")
    one.finish("12")
    sign(one, "up", "<i>Otter</i>")
    expect_board(one, (1, "<i>Otter</i>", 60))
    sign(other, "up", "Ёжик")
    other.finish("1600")
    for tab in (other, one):
        expect_board(tab, (1, "<i>Otter</i>", 60), (2, "Ёжик", 30))
    expect(other.panel).to_contain_text("Your rank: 2, with 30 points.")
    assert one.logged == []

    other.choose("Players", "Account", "Sign out")
    sign(other, "in", "<i>Otter</i>")
    other.expect(points=60)


def test_an_offline_win_arrives_later(device, server):
    tab = device()
    sign(tab, "up", "Otter")
    tab.finish("1600")
    expect_board(tab, (1, "Otter", 30))
    server.close()
    tab.reload().finish("12")
    expect_board(tab, (1, "Otter", 30))
    expect(tab.panel).to_contain_text("1 game is waiting to be sent. The server can't be reached")
    expect(tab.panel).to_contain_text("Updated now.")

    server.start()
    expect_board(tab, (1, "Otter", 60))
    expect(tab.panel).not_to_contain_text("waiting")


def test_on_a_shared_device_games_reach_only_their_own_account(device):
    tab = device()
    sign(tab, "up", "Otter")
    tab.choose("Players", "Account", "Sign out")
    expect(tab.row("Sign in")).to_be_visible()
    tab.finish("1600")
    tab.finish("12")
    sign(tab, "up", "Heron")  # While Otter, with two games waiting, is still the player.
    tab.finish("646")
    expect_board(tab, (1, "Heron", 30))

    tab.choose("Players", "Otter")
    sign(tab, "in", "Otter")
    tab.choose("Players", "Heron")
    tab.finish("1600")
    expect_board(tab, (1, "Otter", 60), (1, "Heron", 60))


def test_games_over_the_daily_limit_wait(device):
    tab = device()
    games = [{"seed": str(n), "rules": {"limit": 1}, "finishedAt": n} for n in range(103)]
    player = {"id": "keen", "name": None, "account": None, "games": games, "saves": []}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    tab.choose("Players", "Export and import")
    file = {"name": "b.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    tab.page.set_input_files("#backup-file", file)
    expect(tab.message).to_contain_text("103 games added")
    sign(tab, "up", "Otter")
    tab.choose("Leaderboard")
    expect(tab.panel).to_contain_text(
        "3 games are waiting to be sent. The server takes 100 games a day"
    )
    assert len(tab.stored("results")) == 103


def test_looking_after_an_account(device):
    tab = device()
    tab.finish("1600")
    tab.choose("Players", "Sign up")
    expect(tab.panel).to_contain_text("Ask a grown-up first, and don't use your real name.")
    tab.submit(name="Otter", passphrase="short")
    expect(tab.message).to_have_text("The passphrase needs at least 8 characters.")
    sign(tab, "up", "Otter")
    expect_board(tab, (1, "Otter", 30))

    tab.choose("Players", "Account", "Change passphrase")
    tab.submit(old=PASSPHRASE, new="five blue kettles")
    expect(tab.message).to_have_text("Passphrase changed.")
    tab.row("Delete account").click()
    tab.submit(passphrase=PASSPHRASE)
    expect(tab.message).to_contain_text("isn't the right passphrase")
    tab.submit(passphrase="five blue kettles")
    expect(tab.message).to_have_text("Account deleted.")
    tab.choose("Leaderboard")
    expect(tab.panel).to_contain_text("Nobody has scored yet.")
    tab.expect(points=30)
