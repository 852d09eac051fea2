"""Whose game is whose, and keeping in step with the real server."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.ledger.device import no, yes
from war.engine import rules as house_rules


def board(device):
    return {name: points for _, name, points in device.browser.board()}


def waiting(device):
    return sum(not result["uploaded"] for result in device.records("results"))


def test_a_deleted_accounts_games_dont_go_to_the_next_to_sign_in(new_device):
    tablet, phone = new_device(), new_device()
    phone.sign("up", "Ben")
    tablet.sign("up", "Anna")
    tablet.play("1600")
    tablet.sync()
    tablet.delete_account()
    asked = []
    tablet.sign("in", "Ben", asked.append)
    tablet.sync()
    assert [(each["giver"]["name"], each["taker"]["account"]) for each in asked] == [
        ("Anna", "Ben")
    ]
    assert (tablet.points, board(tablet)) == ({"Anna": 30, "Ben": 0}, {})


def test_yes_adds_the_games_even_if_the_account_has_a_player_here(new_device):
    device = new_device()
    device.sign("up", "Fox")
    device.play("1600")
    device.add("Anna")
    device.play("12")
    device.begin("646")
    device.sign("in", "Fox", yes)
    device.sync()
    assert (device.points, board(device)) == ({"Anna": 60}, {"Fox": 60})
    assert "646" in [save["seed"] for save in device.records("saves")]


@pytest.mark.parametrize(
    "leave_a_trace",
    [
        lambda device: device.play("1600"),
        lambda device: device.begin("1600"),
        lambda device: device.choose(avatar="panda"),
        lambda device: device.choose(little=True),
        lambda device: device.rename("Anna"),
        lambda device: device.learn(1),
    ],
    ids=["a game", "a save", "an animal", "little", "a name", "answers"],
)
def test_nothing_of_a_players_goes_to_an_account_unasked(new_device, leave_a_trace):
    device = new_device()
    leave_a_trace(device)
    guest, asked = device.player, []
    device.sign("up", "Otter", asked.append)  # No answer, as when the question is closed.
    assert (len(asked), device.players[guest["id"]]) == (1, guest)
    assert device.player["account"]["signedIn"]
    assert (device.player["name"], device.records("saves")) == ("Otter", [])
    device.play("12")
    device.sync()
    assert board(device) == {"Otter": 30}


def test_a_player_with_only_the_accounts_name_isnt_asked(new_device):
    device = new_device()
    device.add("Otter")
    otter = device.current
    device.sign("up", "otter")
    assert (device.current, len(device.players)) == (otter, 2)


def test_a_visitor_who_signs_in_gets_a_player(new_device):
    device = new_device()
    device.current = "visitor"
    device.sign("up", "Otter")
    assert (list(device.points), device.player["name"]) == ([None, "Otter"], "Otter")


@pytest.mark.parametrize(
    ("name", "stays", "leaves"),
    [(None, "Otter", None), ("Otter", "Otter", "Otter 2"), ("Anna", "Anna", "Otter")],
)
def test_the_question_says_truly_who_will_leave_the_list(new_device, name, stays, leaves):
    device = new_device()
    if name:
        device.rename(name)
    device.play("1600")
    asked = []
    device.sign("up", "Otter", lambda doubt: not asked.append(doubt))
    assert (asked[0]["stays"], asked[0]["leaves"]) == (stays, leaves)
    assert list(device.points) == [stays]


def test_the_question_tells_namesakes_apart(new_device):
    device = new_device()
    device.add("Otter")
    device.play("1600", at=5)
    device.begin("12", at=7)
    asked = []
    device.sign("up", "Otter", lambda doubt: not asked.append(doubt))
    facts = ("avatar", "account", "games", "saves", "lastPlayed")
    giver, taker = ([asked[0][side][fact] for fact in facts] for side in ("giver", "taker"))
    assert (giver, taker) == (["cat", None, 1, 1, 7], [None, "Otter", 0, 0, None])
    assert (device.player["name"], device.player["avatar"], len(device.players)) == (
        "Otter",
        "cat",
        2,
    )


def test_a_signed_out_players_games_wait_for_their_own_account(new_device):
    device = new_device()
    device.sign("up", "Otter")
    otter = device.current
    device.ask("sign_out", account=device.player["account"]["id"])
    device.play("1600")
    device.sign("up", "Heron")
    device.sync()
    assert (device.points, board(device)) == ({"Otter": 30, "Heron": 0}, {})
    device.sign("in", "Otter")
    device.sync()
    assert (device.current, board(device)) == (otter, {"Otter": 30})


def test_an_imported_account_claims_no_waiting_games_until_it_has_looked(new_device):
    one, other = new_device(), new_device()
    one.sign("up", "Otter")
    one.play("1600")
    one.sync()
    other.import_file(one.export())
    assert list(other.points) == ["Otter"]
    assert not other.player["account"].get("caughtUp")
    other.sign("in", "Otter")
    other.sync()
    assert (other.player["account"]["caughtUp"], waiting(other)) == (True, 0)


def test_an_ended_session_is_marked_and_loses_its_rank(new_device, clock):
    device = new_device()
    device.sign("up", "Otter")
    device.play("1600")
    device.sync()
    assert device.player["account"]["standing"]["all"] == {"points": 30, "rank": 1}
    clock.advance(days=181)
    device.sync()
    ended = {"signedIn": False, "wasEnded": True, "standing": {}}
    assert device.player["account"].items() >= ended.items()


def test_the_board_heals_after_a_restore_though_others_fill_the_gap(new_device, database):
    tablet, phone = new_device(), new_device()
    tablet.sign("up", "Otter")
    phone.sign("in", "Otter")
    with closing(sqlite3.connect(database.path)) as live, closing(sqlite3.connect("")) as backup:
        live.backup(backup)
        tablet.play("1600")
        tablet.sync()
        backup.backup(live)
    phone.play("12")
    for device in (phone, tablet, phone):
        device.sync()
    assert tablet.points == phone.points == board(phone) == {"Otter": 60}


def test_games_over_the_days_allowance_arrive_tomorrow_and_an_echo_is_cheap(new_device, clock):
    device = new_device()
    games = [{"seed": str(n), "rules": {"limit": 1}, "finishedAt": n} for n in range(103)]
    player = {"id": "keen", "name": None, "account": None, "games": games, "saves": []}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    device.import_file(json.dumps(backup).encode())
    device.sign("up", "Otter", yes)
    device.sync()
    assert waiting(device) == 3
    clock.advance(days=1)
    device.consulted.clear()
    device.sync()
    assert waiting(device) == 0
    assert not any("history" in found for _, found in device.consulted)


def test_a_cursor_without_a_check_reads_the_history_from_its_start(new_device):
    tablet, phone = new_device(), new_device()
    tablet.sign("up", "Otter")
    tablet.play("1600")
    tablet.sync()
    phone.sign("in", "Otter")
    phone.player["account"]["cursor"] = 1  # As the first release left it.
    phone.sync()
    assert phone.games() == tablet.games()


def test_a_game_under_unknown_rules_doesnt_stop_the_rest(new_device, monkeypatch):
    newer, older = new_device(), new_device()
    newer.sign("up", "Otter")
    newer.play("12", jokers="yes")
    newer.play("1600")
    newer.sync()
    older.sign("in", "Otter", no)
    with monkeypatch.context() as patch:
        patch.setitem(house_rules.ALLOWED, "jokers", ("no",))
        older.sync()
    assert (len(older.games()), len(older.player["unknown"])) == (1, 1)
    older.start()
    older.sync()
    assert (older.games(), older.player["unknown"], waiting(older)) == (newer.games(), [], 0)
