"""No input gives a 500."""

import json
import socket

import pytest

from tests.server.players import PASSPHRASE, refusal
from war.server.api import inputs

ROUTES_WITH_BODIES = [
    ("POST", "api/accounts"),
    ("POST", "api/session"),
    ("PUT", "api/account/passphrase"),
    ("DELETE", "api/account"),
    ("POST", "api/results"),
]
BAD_BODIES = [
    b"",
    b"{",
    b"[]",
    b"null",
    b"\xff\xfe\xfd",
    b"[" * 100_000,
    b"9" * 5000,
    b'{"a": NaN}',
]
ODD_JSON = [
    *("null", "true", "-1", "1.5", "1e999", "9" * 4000, "[]", "{}", "[" * 900 + "]" * 900, '""'),
    *(r'"\ud800 and more"', r'"\u0000 and more"', r'{"\udfff": "\ud800"}', '"' + "é" * 5000 + '"'),
]
TEMPLATES = [
    ("POST", "api/accounts", {"name": "@", "passphrase": PASSPHRASE}),
    ("POST", "api/accounts", {"name": "Bob", "passphrase": "@"}),
    ("POST", "api/session", {"name": "@", "passphrase": PASSPHRASE}),
    ("POST", "api/session", {"name": "Ada", "passphrase": "@"}),
    ("PUT", "api/account/passphrase", {"passphrase": "@", "new_passphrase": PASSPHRASE}),
    ("PUT", "api/account/passphrase", {"passphrase": PASSPHRASE, "new_passphrase": "@"}),
    ("DELETE", "api/account", {"passphrase": "@"}),
    ("POST", "api/results", {"games": "@"}),
    ("POST", "api/results", {"games": ["@"]}),
    ("POST", "api/results", {"games": [{"seed": "@"}]}),
    ("POST", "api/results", {"games": [{"seed": "1", "rules": "@"}]}),
    ("POST", "api/results", {"games": [{"seed": "1", "rules": {"limit": "@"}}]}),
    ("POST", "api/results", {"games": [{"seed": "1", "finished_at": "@"}]}),
]


@pytest.mark.parametrize(("method", "path"), ROUTES_WITH_BODIES)
def test_a_body_must_be_a_json_object(ada, method, path):
    for body in BAD_BODIES:
        assert refusal(ada.request(method, path, content=body)) == (400, "body_invalid")
    assert refusal(ada.request(method, path, json={})) == (400, "field_invalid")


@pytest.mark.parametrize(("method", "path", "template"), TEMPLATES)
def test_any_value_in_any_field_gets_an_answer(ada, method, path, template):
    for value in ODD_JSON:
        response = ada.request(method, path, content=json.dumps(template).replace('"@"', value))
        assert response.status_code < 500, value[:40]
        assert response.is_success or 10 < len(response.json()["error"]["message"]) < 200
    assert ada.get("api/results").status_code == 200


def test_a_body_may_fill_128_kb_and_no_more(ada):
    full = b'{"games": []}'.ljust(128 * 1024)
    assert ada.post("api/results", content=full).status_code == 200
    assert refusal(ada.post("api/results", content=full + b" ")) == (413, "body_large")
    chunked = iter([full, b" "])
    assert refusal(ada.post("api/results", content=chunked)) == (413, "body_large")


@pytest.mark.parametrize(("length", "status"), [(10**12, b"413"), (50, b"408")])
def test_a_body_that_never_comes_is_not_waited_for(stage, restart, monkeypatch, length, status):
    monkeypatch.setattr(inputs, "BODY_SECONDS", 0.01)
    start = f"POST /api/session HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{{"
    with socket.create_connection(stage.address, timeout=30) as connection:
        connection.sendall(start.encode())
        assert connection.recv(100).split()[1] == status


def test_bad_queries_name_the_field(ada):
    for path in ("api/leaderboard?page=", "api/leaderboard?period=", "api/results?after="):
        for value in ("", "-1", "1.5", "x", "²", "%00", "%ff", "9" * 5000):
            error = ada.get(path + value).json()["error"]
            assert f"?{error['details']['field']}=" in path
    assert ada.board(page=10**15 - 1) == []


def test_garbled_cookies_and_headers_mean_signed_out(guest):
    for value in (b"\xff\xfe", b'"\\377;=', b"x" * 5000):
        headers = {b"Cookie": b"war_session_" + value + b"=; war_session=" + value}
        assert refusal(guest.get("api/account", headers=headers)) == (401, "signed_out")
        headers[b"War-Account"] = value
        assert refusal(guest.get("api/account", headers=headers)) == (401, "signed_out")
        assert guest.delete("api/session", headers=headers).status_code == 204


def test_unknown_routes_and_methods_are_answered_in_json(guest):
    assert refusal(guest.get("api/nothing")) == (404, "not_found")
    assert refusal(guest.get("api/leaderboard/")) == (404, "not_found")
    assert refusal(guest.post("")) == (405, "wrong_method")
    for method in ("GET", "OPTIONS", "DISPATCH", "SCOPE"):
        response = guest.request(method, "api/session")
        assert refusal(response) == (405, "wrong_method")
        assert response.headers["allow"] == "POST, DELETE"
