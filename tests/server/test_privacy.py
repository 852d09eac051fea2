"""One account can neither read nor change another's data, even in the same browser."""

import pytest

from tests.server.players import PASSPHRASE, WINS, refusal


def acting_for(account_id):
    return {"headers": {"War-Account": account_id}}


def private_requests(browser, **options):
    return [
        browser.get("api/account", **options),
        browser.get("api/results", **options),
        browser.upload(WINS[5], **options),
        browser.change_passphrase(PASSPHRASE, "something else", **options),
        browser.delete_account(**options),
    ]


def test_private_routes_need_a_session(guest):
    assert set(map(refusal, private_requests(guest))) == {(401, "signed_out")}


@pytest.mark.parametrize("relabels_cookie", [False, True])
def test_naming_another_account_gives_nothing(ada, visit, relabels_cookie):
    ada.upload(WINS[0])
    before = ada.get("api/account").json(), ada.history()
    bob = visit("Bob")
    if relabels_cookie:
        bob = visit(cookies={f"war_session_{ada.account_id}": bob.cookies["war_session"]})
    answers = private_requests(bob, **acting_for(ada.account_id))
    assert set(map(refusal, answers)) == {(401, "signed_out")}
    bob.delete("api/session", **acting_for(ada.account_id))
    assert (ada.get("api/account").json(), ada.history()) == before


def test_history_and_cursor_show_only_ones_own_games(ada, visit):
    ada.upload(*WINS)
    bob = visit("Bob")
    bob.upload({"seed": "mine", "name": "Ada", "account": ada.account_id})
    page = bob.get("api/results", params={"account": ada.account_id}).json()
    assert ([game["seed"] for game in page["games"]], page["cursor"]) == (["mine"], 1)
    assert len(ada.history()) == len(WINS)


def test_the_board_shows_only_rank_name_and_points(ada, guest):
    ada.upload(WINS[0])
    assert guest.get("api/leaderboard").json() == {
        "players": [{"rank": 1, "name": "Ada", "points": 30}],
        "page": 1,
        "more": False,
    }


def test_two_children_share_a_browser(guest):
    ada, bob = (acting_for(guest.sign_up(name).json()["id"]) for name in ("Ada", "Bob"))
    guest.upload(WINS[0], WINS[1], **ada)
    guest.upload(WINS[2], **bob)
    assert guest.board() == [(1, "Ada", 60), (2, "Bob", 30)]

    guest.delete("api/session", **ada)
    assert refusal(guest.upload(WINS[3], **ada)) == (401, "signed_out")
    assert guest.get("api/account", **bob).json()["points"] == 30
    assert guest.get("api/account").json()["name"] == "Bob"
    guest.delete("api/session", **bob)
    assert not guest.cookies
