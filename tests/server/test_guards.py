"""Origins, cookies, proxies and rate limits."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from anyio.from_thread import start_blocking_portal

from tests.server.players import PASSPHRASE, WINS, Browser, refusal
from war.server import rate_limits, services
from war.server.api import accounts as account_routes
from war.server.listening import web_server
from war.server.rate_limits import household
from war.server.services import HASHES_AT_ONCE
from war.server.store import accounts

RATE_LIMITED = (429, "rate_limited")


def forwarded_for(address):
    return {"headers": {"X-Forwarded-For": address}}


def cookie_attributes(response):
    cookies = response.headers.get_list("set-cookie")
    (shared,) = {frozenset(cookie.lower().split("; ")[1:]) for cookie in cookies}
    return shared


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_writes_from_another_origin_are_refused(ada, headers):
    answers = [
        ada.sign_up("Bob", headers=headers),
        ada.sign_in("Ada", headers=headers),
        ada.upload(WINS[0], headers=headers),
        ada.change_passphrase(PASSPHRASE, "something else", headers=headers),
        ada.delete_account(headers=headers),
        ada.delete("api/session", headers=headers),
    ]
    assert set(map(refusal, answers)) == {(403, "cross_origin")}
    assert ada.history() == []
    assert ada.get("", headers=headers).status_code == 200


def test_writes_from_our_own_page_are_allowed(ada, stage, restart):
    assert ada.upload(headers={"Origin": stage.url.rstrip("/")}).status_code == 200
    host_rewritten = {"Origin": "https://games.example"}
    assert ada.upload(headers=host_rewritten | {"Sec-Fetch-Site": "same-origin"}).status_code == 200
    restart(public_url="https://Games.example:443/war/")
    assert ada.upload(headers=host_rewritten).status_code == 200


def test_two_cookies_hold_one_token_out_of_scripts_reach(guest):
    response = guest.sign_up("Ada")
    token = guest.cookies["war_session"]
    own_cookie = f"war_session_{response.json()['id']}"
    assert dict(guest.cookies) == {"war_session": token, own_cookie: token}
    assert cookie_attributes(response) == {"httponly", "samesite=strict", "max-age=15552000"}


@pytest.mark.parametrize(
    ("options", "is_secure"),
    [
        ({}, False),
        ({"trusted_proxies": ["192.0.2.1"]}, False),
        ({"trusted_proxies": ["127.0.0.0/8"]}, True),
        ({"public_url": "https://games.example/"}, True),
    ],
)
def test_cookies_are_secure_under_https(guest, restart, options, is_secure):
    restart(**options)
    response = guest.sign_up("Ada", headers={"X-Forwarded-Proto": "https"})
    assert ("secure" in cookie_attributes(response)) == is_secure


def test_a_school_can_sign_up_but_no_more(guest, clock):
    for number in range(300):
        claimed = forwarded_for(f"192.0.2.{number % 250}")
        assert guest.sign_up(f"pupil {number}", **claimed).is_success
    clock.advance(minutes=4)
    clock.now -= timedelta(hours=1)  # Someone sets the server's time back.
    response = guest.sign_up("one more", **forwarded_for("192.0.2.99"))
    assert refusal(response) == RATE_LIMITED
    assert response.headers["retry-after"] == "360"
    assert response.json()["error"]["details"] == {"seconds": 360}
    clock.advance(seconds=360)
    assert guest.sign_up("one more").status_code == 201


def test_only_accounts_that_are_made_spend_the_allowance(guest, database, restart, monkeypatch):
    monkeypatch.setattr(rate_limits, "SIGN_UPS_PER_ADDRESS", 30)
    restart()
    # Each pair has found its name free before either takes it: the latest that a refusal comes.
    both_hashing = threading.Barrier(2, timeout=30)
    with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
        patch.setattr(account_routes, "hash_passphrase", lambda _: str(both_hashing.wait()))
        for name in "ABCDE":
            answers = pool.map(guest.sign_up, [name, name])
            assert sorted(answer.status_code for answer in answers) == [201, 409]
    with ThreadPoolExecutor(30) as pool:
        answers = pool.map(guest.sign_up, [f"pupil {number}" for number in range(30)])
    assert sorted(answer.status_code for answer in answers) == [201] * 25 + [429] * 5
    with database.reading() as db:
        assert len(accounts.names(db)) == 30


def test_a_class_can_mistype_and_still_sign_in(ada, guest):
    for number in range(150):
        assert guest.sign_in(f"pupil {number % 30}", "wrong horse").status_code == 401
    assert guest.sign_in("Ada").status_code == 200


def test_sign_ins_are_limited_for_each_address(ada, restart, monkeypatch):
    monkeypatch.setattr(rate_limits, "PASSPHRASE_CHECKS_PER_ADDRESS", 20)
    restart()
    assert [ada.sign_in("Ada").status_code for _ in range(21)] == [200] * 20 + [429]


def test_guessing_locks_out_only_the_guesser(ada, visit, guest, restart):
    visit("Bob")
    restart(trusted_proxies=["127.0.0.1"])
    for number in range(10):
        # The proxy appends the true address to whatever the visitor claimed.
        claimed = forwarded_for(f"198.51.100.{number}, 192.0.2.1")
        assert guest.sign_in("aDa", "wrong horse", **claimed).status_code == 401
    assert refusal(guest.sign_in("Ada", **forwarded_for("192.0.2.1"))) == RATE_LIMITED
    assert guest.sign_in("Bob", **forwarded_for("192.0.2.1")).status_code == 200
    assert guest.sign_in("Ada", **forwarded_for("192.0.2.2")).status_code == 200


def test_guesses_sent_together_are_all_counted(ada):
    with ThreadPoolExecutor(15) as pool:
        answers = pool.map(ada.delete_account, ["wrong horse"] * 15)
    assert sorted(answer.status_code for answer in answers) == [403] * 10 + [429] * 5


def test_right_passphrases_sent_together_are_no_guesses(ada):
    with ThreadPoolExecutor(15) as pool:
        assert {answer.status_code for answer in pool.map(ada.sign_in, ["Ada"] * 15)} == {200}


def test_hashing_queues_while_the_board_still_answers(guest, monkeypatch):
    entered, go_on = threading.Semaphore(0), threading.Event()

    def slow_hash(passphrase):
        entered.release()
        go_on.wait(30)
        return "hash"

    monkeypatch.setattr(account_routes, "hash_passphrase", slow_hash)
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(guest.sign_up, "ABCDEF")
        assert all(entered.acquire(timeout=30) for _ in range(HASHES_AT_ONCE))
        board, one_too_many = guest.board(), entered.acquire(blocking=False)
        go_on.set()
    assert (board, one_too_many) == ([], False)
    assert [answer.status_code for answer in answers] == [201] * 6


def test_an_idle_server_forgets_addresses_once_their_limits_end(ada, stage, clock, monkeypatch):
    monkeypatch.setattr(services, "FORGET_EVERY_SECONDS", 0)
    shared = stage.app.state.services
    limits = (shared.sign_ups, shared.passphrase_checks, shared.wrong_guesses)

    async def keys_after_idling(minutes):
        async with stage.app.router.lifespan_context(stage.app):
            clock.advance(minutes=minutes)
            for _ in range(3):
                await asyncio.sleep(0)  # One turn of the event loop.
        return [key for limit in limits for key in limit.windows]

    ada.sign_in("Ada", "wrong horse")
    # In a thread of its own, since Playwright may be running a loop in this one.
    with start_blocking_portal() as portal:
        assert portal.call(keys_after_idling, 9) == ["127.0.0.1", "127.0.0.1", "127.0.0.1 ada"]
        assert portal.call(keys_after_idling, 1) == []


def test_an_ipv6_home_counts_as_one_visitor():
    assert household("2001:db8::1") == household("2001:db8::2") != household("2001:db8:0:1::1")
    assert household("::ffff:192.0.2.1") == household("192.0.2.1") != household("::ffff:192.0.2.2")


def test_an_ipv4_proxy_is_trusted_on_an_ipv6_socket(stage, restart):
    restart(trusted_proxies=["127.0.0.1/32", "10.0.0.0/8"])
    app, peers = (
        stage.app,
        {"::ffff:127.0.0.1": True, "::ffff:10.1.2.3": True, "::ffff:11.0.0.1": False},
    )
    for number, (peer, is_trusted) in enumerate(peers.items()):
        stage.app = lambda scope, *rest, peer=peer: app(scope | {"client": (peer, 1)}, *rest)
        with Browser(stage.url) as browser:
            response = browser.sign_up(f"Ada {number}", headers={"X-Forwarded-Proto": "https"})
        assert ("secure" in cookie_attributes(response)) == is_trusted


def test_idle_connections_outlast_caddys_two_minutes(stage):
    assert web_server(stage).config.timeout_keep_alive > 120
