import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.players import LOSS, PASSPHRASE, WINS, refusal
from war.server.api import accounts as account_routes
from war.server.passphrases import matches

SIGNED_OUT = (401, "signed_out")


def stored_bytes(database):
    return b"".join(file.read_bytes() for file in database.path.parent.glob("war.sqlite3*"))


def test_signing_up_signs_in(guest):
    assert refusal(guest.get("api/account")) == SIGNED_OUT
    response = guest.sign_up("  Ada   L ")
    account = response.json()
    assert response.status_code == 201
    assert response.headers["cache-control"] == "no-store"
    assert guest.get("api/account").json() == account
    assert re.fullmatch("[0-9a-f]{32}", account.pop("id"))
    nothing_yet = {"points": 0, "rank": None}
    assert account == {"name": "Ada L", **nothing_yet, "week": nothing_yet}


def test_a_second_device_gets_the_points_and_history(ada, guest):
    ada.upload(WINS[0], LOSS)
    response = guest.sign_in("ADA")
    assert (response.status_code, response.json()["points"]) == (200, 30)
    assert [game["seed"] for game in guest.history()] == [WINS[0], LOSS]


@pytest.mark.parametrize(
    ("name", "passphrase"),
    [("Ada", "wrong horse"), ("Bob", PASSPHRASE), ("", ""), ("Ada", "x" * 5000)],
    ids=["passphrase", "name", "empty", "long"],
)
def test_every_wrong_sign_in_gets_the_same_answer(ada, guest, name, passphrase):
    assert refusal(guest.sign_in(name, passphrase)) == (401, "wrong_credentials")
    assert not guest.cookies


def test_sign_up_says_what_is_wrong_with_a_name(ada, guest):
    assert refusal(guest.sign_up(" ")) == (400, "name_empty")
    for name, reason in {"A\u200bda": "hidden", "!!!": "no_letter", "\u0301a": "accents"}.items():
        error = guest.sign_up(name).json()["error"]
        assert (error["code"], error["details"]) == ("name_invalid", {"reason": reason})
    assert refusal(guest.sign_up("ａＤＡ")) == (409, "name_taken")
    assert guest.sign_up("x" * 25).json()["error"] == {
        "code": "name_long",
        "message": "The name is too long: the most is 24 characters.",
        "details": {"most": 24},
    }


def test_passphrases_have_8_to_256_characters(guest):
    short, long = (guest.sign_up("Ada", "x" * length).json()["error"] for length in (7, 257))
    assert (short["code"], short["details"]) == ("passphrase_short", {"least": 8})
    assert (long["code"], long["details"]) == ("passphrase_long", {"most": 256})
    assert guest.sign_up("Ada", "x" * 8).status_code == 201
    assert guest.sign_up("Bob", "x" * 256).status_code == 201


def test_a_passphrase_works_however_the_keyboard_composes_accents(guest):
    guest.sign_up("Ada", "caf\u00e9 au lait")
    assert guest.sign_in("Ada", "cafe\u0301 au lait").status_code == 200


def test_of_simultaneous_sign_ups_one_gets_the_name(visit):
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda browser: browser.sign_up("Ada"), [visit() for _ in range(6)])
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5


def test_signing_out_ends_the_session_on_the_server(ada, visit):
    copied = visit(cookies=dict(ada.cookies))
    assert copied.get("api/account").status_code == 200
    assert ada.delete("api/session").status_code == 204
    assert not ada.cookies
    assert refusal(copied.get("api/account")) == SIGNED_OUT
    assert ada.delete("api/session").status_code == 204


def test_sessions_expire(ada, clock):
    clock.advance(days=179)
    assert ada.get("api/account").status_code == 200
    clock.advance(days=1)
    assert refusal(ada.get("api/account")) == SIGNED_OUT


def test_only_hashes_are_stored(ada, database):
    stored = stored_bytes(database)
    assert b"$argon2id$" in stored
    assert PASSPHRASE.encode() not in stored
    assert ada.cookies["war_session"].encode() not in stored


def test_a_new_passphrase_ends_the_other_sessions(ada, guest):
    guest.sign_in("Ada")
    assert refusal(ada.change_passphrase("wrong horse", "new staple")) == (403, "wrong_passphrase")
    assert refusal(ada.change_passphrase(PASSPHRASE, "short")) == (400, "passphrase_short")
    assert ada.change_passphrase(PASSPHRASE, "new staple").status_code == 204
    assert ada.get("api/account").status_code == 200
    assert refusal(guest.get("api/account")) == SIGNED_OUT
    assert guest.sign_in("Ada").status_code == 401
    assert guest.sign_in("Ada", "new staple").status_code == 200


def test_a_sign_in_under_way_does_not_outlive_the_passphrase(ada, guest, monkeypatch):
    checking, changed = threading.Event(), threading.Event()

    def first_check_is_slow(*arguments):
        if not checking.is_set():
            checking.set()
            changed.wait(30)
        return matches(*arguments)

    monkeypatch.setattr(account_routes, "matches", first_check_is_slow)
    with ThreadPoolExecutor(1) as pool:
        late = pool.submit(guest.sign_in, "Ada")
        assert checking.wait(30)
        assert ada.change_passphrase(PASSPHRASE, "new staple").status_code == 204
        changed.set()
    assert late.result().status_code == 401


def test_deleting_an_account_leaves_no_trace(visit, database):
    player, other = visit("Wilhelmina"), visit("Bob")
    player.upload(WINS[0], WINS[1], "my-best-friend")
    other.upload(WINS[0])
    assert refusal(player.delete_account("wrong horse")) == (403, "wrong_passphrase")
    assert b"my-best-friend" in stored_bytes(database)

    assert player.delete_account().status_code == 204
    assert not player.cookies
    assert other.board() == other.board(period="week") == [(1, "Bob", 30)]
    assert other.get("api/account").json()["rank"] == 1
    for trace in ("wilhelmina", "my-best-friend", player.account_id):
        assert trace.encode() not in stored_bytes(database).lower()

    successor = visit("Wilhelmina")
    assert successor.account_id != player.account_id
    assert successor.history() == []
