"""Whose game is whose, and keeping in step with the real server."""

import json
import sqlite3
from contextlib import closing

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
    assert asked == [{"giver": "Anna", "taker": "Ben", "games": 1}]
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
    assert (device.points, board(device)) == ({"Fox": 60, "Anna": 0}, {"Fox": 60})
    assert "646" in [save["seed"] for save in device.records("saves")]


def test_an_answer_doesnt_hold_for_more_games_than_were_shown(device):
    device.play("1600")
    values = {"player": device.current, "account": {"id": "a1", "name": "Fox"}, "new_id": "new"}
    consent = {"question": device.ask("sign_in", **values)["question"], "yes": True}
    device.play("12")
    assert device.ask("sign_in", consent=consent, **values)["question"]["games"] == 2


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


def test_a_game_under_unknown_rules_doesnt_stop_the_rest(new_device, monkeypatch):
    newer, older = new_device(), new_device()
    newer.sign("up", "Otter")
    newer.play("12", jokers="yes")
    newer.play("1600")
    newer.sync()
    older.sign("in", "Otter", no)
    with monkeypatch.context() as patch:
        patch.delitem(house_rules.ALLOWED, "jokers")
        older.sync()
    assert (len(older.games()), len(older.player["unknown"])) == (1, 1)
    older.ask("open_ledger")
    older.sync()
    assert (older.games(), older.player["unknown"], waiting(older)) == (newer.games(), [], 0)
