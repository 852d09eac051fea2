import json
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.released import fixtures_of
from tests.server.players import WINS, receipts, refusal
from war import WarError
from war.server.store import migrations
from war.server.store.database import Database

# A database as the first release wrote it. Never regenerate it: it stands for files in the wild.
VERSION_1 = Path(__file__).with_name("version_1.sql").read_text("utf-8")


def write_database(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


def schema_version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_version_1_database_still_works(tmp_path, restart, guest):
    with closing(Database(write_database(tmp_path / "old.db", VERSION_1))) as old:
        restart(old)
        assert guest.board() == [(1, "Zoë", 60), (2, "Bob", 30)]
        assert guest.sign_in("ZOË").status_code == 200
        first = guest.history()[0]
        assert (first["seed"], first["finished_at"]) == ("1600", "2026-03-02T10:00:00.001Z")
        assert receipts(guest.upload(first, WINS[9])) == [("duplicate", 0), ("recorded", 30)]
        assert refusal(guest.sign_up("Turnip")) == (400, "name_blocked")


@contextmanager
def left_by(release, folder):
    """That release's database, and the cookies of a device that was signed in to it."""
    device = json.loads((fixtures_of(release) / "device.json").read_bytes())
    path = Path(shutil.copy(fixtures_of(release) / "server.sqlite3", folder))
    with closing(Database(path)) as database:
        yield database, {cookie["name"]: cookie["value"] for cookie in device["cookies"]}


def test_the_database_of_79b0fc9_opens_whole(tmp_path, restart, visit, clock):
    clock.now = datetime(2026, 12, 30, tzinfo=UTC)
    with left_by("79b0fc9", tmp_path) as (old, cookies):
        restart(old)
        otter = visit(cookies=cookies)
        assert otter.board(period="week") == [(1, "Otter", 60), (2, "Hedgehog", 30)]
        games = otter.history()
        assert [game["seed"] for game in games] == ["1600", "46", "4", "daily-2026-12-29", "46"]
        assert (games[4]["rules"], games[4]["finished_ms"]) == ({"seat": "second"}, 1798583807028)
        assert receipts(otter.upload(*games)) == [("duplicate", 0)] * 5
        # The check that the device holds still fits, so it need not read its history again.
        page = otter.get("api/results?after=5&check=de1c6fa449a137c8892c8fe0be4598bb").json()
        assert (page["games"], page["restarted"]) == ([], False)
        assert visit().sign_in("Hedgehog", "four green teapots").json()["points"] == 30


def test_the_database_of_892e7b2_opens_whole(tmp_path, restart, visit, clock):
    clock.now = datetime(2026, 12, 27, tzinfo=UTC)
    with left_by("892e7b2", tmp_path) as (old, cookies):
        restart(old)
        otter = visit(cookies=cookies)
        assert (
            otter.board() == otter.board(period="week") == [(1, "Otter", 60), (2, "Hedgehog", 30)]
        )
        games = otter.history()
        assert [game["seed"] for game in games] == ["1600", "46", "1600", "1", "4"]
        assert games[3]["rules"] == {"pickup": "shuffle"}
        assert games[3]["finished_at"] == "2026-12-26T04:47:53.237Z"
        assert receipts(otter.upload(*games)) == [("duplicate", 0)] * 5
        assert receipts(otter.upload({"seed": "4", "finished_ms": 1}, "12")) == [
            ("recorded", 0),
            ("recorded", 30),
        ]
        hedgehog = visit()
        assert hedgehog.sign_in("HEDGEHOG", "four green teapots").json()["points"] == 30
        assert [game["seed"] for game in hedgehog.history()] == ["646"]


def test_a_migration_runs_once_and_whole_or_not_at_all(database, tmp_path, monkeypatch):
    step, before = tmp_path / "next.sql", len(migrations.STEPS)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])
    step.write_text("ALTER TABLE accounts ADD colour TEXT; NONSENSE;")
    with pytest.raises(WarError, match="NONSENSE"):
        Database(database.path)
    assert schema_version(database.path) == before
    step.write_text("ALTER TABLE accounts ADD colour TEXT;")
    for _ in range(2):
        Database(database.path).close()
    assert schema_version(database.path) == before + 1


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (VERSION_1 + "PRAGMA user_version = 99;", "a newer War wrote it"),
        ("CREATE TABLE recipes (name);", "another program"),
    ],
    ids=["newer", "foreign"],
)
def test_a_database_that_we_cannot_read_is_left_alone(tmp_path, script, cause):
    path = write_database(tmp_path / "other.db", script)
    before = path.read_bytes()
    with pytest.raises(WarError, match=cause):
        Database(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_only_its_owner_can_read_the_file(database):
    assert database.path.stat().st_mode & 0o777 == 0o600
