"""Real browsers and a real `war serve`. tests/ledger covers whose game is whose."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.child import set_up, unlock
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
        return self


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "war.sqlite3") as server:
        yield server


def sign(tab, how, name, question=None, reply=None):
    tab.choose("Players", f"Sign {how}")
    tab.submit(name=name, passphrase=PASSPHRASE)
    if question:
        tab.answer(question, reply)
    expect(tab.message).to_contain_text(f"Signed in as {name}.")


def expect_board(tab, *lines):
    tab.choose("Players", "Leaderboard")
    cells = tab.page.get_by_test_id("shared-board").locator("td")
    expect(cells).to_have_text([str(cell) for line in lines for cell in line])


def test_two_children_two_devices_and_a_server_that_comes_and_goes(new_tab, server):
    tablet = new_tab(url=server.start().url).open()
    tablet.finish("1600")
    tablet.choose("Players", "Sign up")
    expect(tablet.panel).to_contain_text("Ask a grown-up first, and don't use your real name.")
    tablet.panel.get_by_label("Show passphrase").check()
    expect(tablet.panel.locator("[name=passphrase]")).to_have_attribute("type", "text")
    tablet.submit(name="Otter", passphrase="short")
    expect(tablet.message).to_have_text("The passphrase needs at least 8 characters.")
    sign(tablet, "up", "<i>Otter</i>", "1 game", "Yes")
    expect_board(tablet, (1, "<i>Otter</i>", 30))
    expect(tablet.panel).to_contain_text("Your rank: 1, with 30 points.")

    server.close()
    tablet.finish("12")
    expect_board(tablet, (1, "<i>Otter</i>", 30))
    expect(tablet.panel).to_contain_text("1 game is waiting to be sent. The server can't be")
    expect(tablet.panel).to_contain_text("Updated now.")
    tablet.choose("Players")
    tablet.press("Delete <i>Otter</i>")
    expect(tablet.panel).to_contain_text("1 win has not reached it, and will be lost.")
    tablet.choose("Players", "Account", "Sign out")
    expect(tablet.row("Sign in")).to_be_visible()
    server.start()
    tablet.choose("Players", "Leaderboard")
    expect(tablet.panel).to_contain_text("Sign in to send them.")
    expect(tablet.panel).not_to_contain_text("Your rank")
    sign(tablet, "in", "<i>Otter</i>")

    phone = new_tab(url=server.url).open()
    phone.finish("646")
    sign(phone, "in", "<i>Otter</i>", "2 games", "No")
    phone.expect(points=60)
    assert phone.board() == [["1", "<i>Otter</i>", "60"], ["2", "Guest", "30"]]
    phone.choose("Players", "Account", "Change passphrase")
    phone.submit(old=PASSPHRASE, new="five blue kettles")
    expect(phone.message).to_have_text("Passphrase changed.")

    tablet.finish("4")
    expect(tablet.notice).to_contain_text("<i>Otter</i> has been signed out.")
    tablet.choose("Players", "Sign in", "Forget this account")
    tablet.press("Forget this account")
    tablet.row("Sign in").click()
    expect(tablet.panel.locator("[name=name]")).to_have_value("")
    expect(tablet.row("Forget this account")).to_have_count(0)

    phone.row("Delete account").click()
    phone.submit(passphrase=PASSPHRASE)
    expect(phone.message).to_contain_text("isn't the right passphrase")
    phone.submit(passphrase="five blue kettles")
    expect(phone.message).to_have_text("Account deleted.")
    phone.choose("Players", "Leaderboard")
    expect(phone.panel).to_contain_text("Nobody has scored yet.")
    phone.expect(points=60)


def test_a_slow_line_holds_nothing_up_and_moves_nobody(new_tab, server):
    tab = new_tab(url=server.start().url).open("#seed=1600")
    held = []
    tab.page.route("**/api/accounts", lambda route: held.append(route))
    tab.choose("Players", "Sign up")
    with tab.page.expect_request("**/api/accounts"):
        tab.submit(name="Otter", passphrase=PASSPHRASE)
    expect(tab.message).to_have_text("Waiting for the server…")
    tab.choose("Players")
    tab.submit(name="Anna")
    expect(tab.page.locator("#your-name")).to_have_text("Anna")
    tab.finish("12")
    tab.follow("seed=1600")
    tab.expect(seed=1600)
    tab.flip(2)
    held[0].continue_()
    expect(tab.notice).to_contain_text("Signed in as Otter.")
    tab.expect(seed=1600, round=2, points=30)
    tab.press("Continue")
    expect(tab.panel).to_contain_text("Are these two the same person?")
    tab.close_panel()  # No answer: the account is signed in, and has nothing of Anna's.
    expect(tab.page.locator("#your-name")).to_have_text("Otter")
    tab.expect(points=0)
    expect(tab.notice).to_contain_text("Signed in as Otter. Earlier games here are kept apart")
    tab.press("Continue")
    tab.answer("Account: Otter", "Yes")
    tab.expect(seed=1600, round=2, points=30)
    expect_board(tab, (1, "Otter", 30))

    tab.close_panel()
    tab.page.context.set_offline(True)
    tab.finish()
    tab.choose("Players", "Leaderboard")
    expect(tab.panel).to_contain_text("1 game is waiting to be sent. The server can't be")
    tab.page.context.set_offline(False)  # The open board follows the upload by itself.
    expect(tab.page.get_by_test_id("shared-board")).to_contain_text("60")
    for stale in ("waiting", "can't be reached"):
        expect(tab.panel).not_to_contain_text(stale)

    tab.page.route("**/api/**", lambda route: held.append(route))
    expect_board(tab, (1, "Otter", 60))
    expect(tab.panel).to_contain_text("Updated now.")

    tab.choose("Players", "Account", "Change passphrase")
    with tab.page.expect_request("**/api/account/passphrase"):
        tab.submit(old="not the right one", new="five blue kettles")
    tab.close_panel()
    next(route for route in held if route.request.method == "PUT").continue_()
    expect(tab.notice).to_contain_text("Change passphrase: That isn't the right passphrase.")


def test_an_offer_to_join_two_players_ends_with_the_seat(new_tab, server):
    tab = new_tab(url=server.start().url).open("#seed=1600")
    tab.finish()
    tab.choose("Players", "Sign up")
    tab.submit(name="Otter", passphrase=PASSPHRASE)
    expect(tab.panel).to_contain_text("Are these two the same person?")
    tab.close_panel()
    expect(tab.notice).to_contain_text("Signed in as Otter.")
    set_up(tab, "Mia", "fives")
    tab.expect(you_count=10)
    expect(tab.notice).to_be_hidden()
    unlock(tab)
    tab.press("Hand back to a grown-up")
    tab.expect(points=30)
    expect(tab.notice).to_be_hidden()


def test_a_board_that_cannot_be_reached_says_so_and_is_not_waited_for(new_tab, server):
    tab = new_tab(url=server.start().url).open(until="engine")
    tab.choose("Players")
    tab.page.context.set_offline(True)
    tab.row("Leaderboard").click()
    expect(tab.message).to_have_text("The server can't be reached just now.")
    expect(tab.panel).not_to_contain_text("Waiting")
