"""A database that is locked, read-only or damaged."""

import logging
import os
import socket
import sqlite3
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.server.players import PASSPHRASE, WINS, Browser, receipts, refusal
from war import WarError
from war.server import work
from war.server.api import accounts as account_routes
from war.server.store import accounts, boards
from war.server.store.database import MOST_LOG_BYTES, Database

UNAVAILABLE = (503, "unavailable")
NOBODY = 65534


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def contents(database):
    with closing(sqlite3.connect(database.path)) as db:
        return list(db.iterdump())


def test_writers_to_a_locked_database_share_no_wait_and_change_nothing(ada, database, monkeypatch):
    monkeypatch.setattr(work, "REQUEST_SECONDS", 0.5)
    writes = [
        *(lambda number=number: ada.sign_up(f"pupil {number}") for number in range(20)),
        lambda: ada.sign_in("Ada"),
        lambda: ada.upload(WINS[0]),
        lambda: ada.change_passphrase(PASSPHRASE, "new staple"),
        lambda: ada.delete("api/session"),
        ada.delete_account,
    ]
    before = contents(database)
    with locked(database), ThreadPoolExecutor(len(writes)) as pool:
        # Waiting one after another, the last would be answered after 12 seconds.
        answers = list(pool.map(lambda write: write(), writes, timeout=6))
        monkeypatch.setattr(work, "REQUEST_SECONDS", 10)
        assert ada.board() == []
    assert set(map(refusal, answers)) == {UNAVAILABLE}
    # This write queues behind any that was left over.
    assert receipts(ada.upload()) == []
    assert contents(database) == before
    assert [ada.sign_up(f"pupil {number}").status_code for number in range(20)] == [201] * 20


def test_a_sign_up_that_its_visitor_gave_up_is_not_made(stage, guest, monkeypatch):
    hashing, gone, answered = threading.Event(), threading.Event(), threading.Event()
    app = stage.app

    async def watched(scope, receive, send):
        await app(scope, receive, send)
        if scope["method"] == "POST":
            answered.set()

    def slow_hash(passphrase):
        hashing.set()
        return str(gone.wait(30))

    stage.app = watched
    monkeypatch.setattr(account_routes, "hash_passphrase", slow_hash)
    body = f'{{"name": "Ada", "passphrase": "{PASSPHRASE}"}}'
    head = f"POST /api/accounts HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    with socket.create_connection(stage.address, timeout=30) as connection:
        connection.sendall(f"{head}\r\n\r\n{body}".encode())
        assert hashing.wait(30)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(1) == b""  # The server has noticed, and hung up too.
    gone.set()
    assert answered.wait(30)
    assert guest.sign_up("Ada").status_code == 201


def test_a_deletion_is_answered_as_done_though_a_reader_holds_the_log(ada, database, monkeypatch):
    monkeypatch.setattr(account_routes, "seconds_left", lambda request: 0)
    with database.reading() as backup_in_progress:
        assert accounts.names(backup_in_progress) == ["Ada"]
        assert ada.delete_account().status_code == 204


def test_a_deletion_empties_the_log_in_the_writers_turn(ada, stage, database, monkeypatch):
    threads = []
    monkeypatch.setattr(database, "erase_traces", lambda _: threads.append(threading.get_ident()))
    ada.delete_account()
    assert threads == [stage.app.state.services.writing.submit(threading.get_ident).result()]


def test_the_log_stays_short_and_nobody_can_write_beside_a_checkpoint(tmp_path, monkeypatch):
    path, connect, refusals = tmp_path / "war.db", sqlite3.connect, []

    def write_beside(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(path, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    refusals.append(None)
                except sqlite3.OperationalError as error:
                    refusals.append(error.sqlite_errorname)

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(write_beside)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    with closing(Database(path)) as database:
        for number in range(40):
            with database.writing() as db:
                assert db.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
                db.execute("INSERT INTO blocked_words VALUES (?, zeroblob(500000))", (number,))
            assert Path(f"{path}-wal").stat().st_size < MOST_LOG_BYTES + 600_000
    assert set(refusals) == {"SQLITE_BUSY"}


@pytest.fixture
def folder():
    """A folder of an ordinary user, as whom the test runs: file modes don't stop root."""
    is_root = os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        Database(Path(name, "war.db")).close()
        if is_root:
            for path in (name, Path(name, "war.db")):
                os.chown(path, NOBODY, -1)
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            yield Path(name)
        finally:
            if is_root:
                os.setresuid(0, 0, 0)


def write_to(database):
    with database.writing() as db:
        db.execute("INSERT INTO blocked_words VALUES ('turnip', 'turnip')")


@pytest.mark.parametrize(("name", "cause"), [("war.db", "it is"), ("", "its folder is")])
def test_a_read_only_database_is_named_and_works_once_cured(folder, name, cause):
    (folder / name).chmod(0o500)
    with pytest.raises(WarError, match=f"{cause} read-only"):
        Database(folder / "war.db")
    assert [path.name for path in folder.iterdir()] == ["war.db"]
    (folder / name).chmod(0o700)
    with closing(Database(folder / "war.db")) as database:
        write_to(database)


def test_side_files_that_were_left_read_only_are_mended(folder):
    path = folder / "war.db"
    path.chmod(0o400)
    with closing(sqlite3.connect(path)) as db:
        db.execute("SELECT * FROM accounts")
    path.chmod(0o600)
    assert not os.access(folder / "war.db-shm", os.W_OK)
    with closing(Database(path)) as database:
        write_to(database)


def test_a_running_server_recovers_from_a_spell_of_read_only(folder):
    with closing(Database(folder / "war.db")) as database:
        database.path.chmod(0o400)
        with pytest.raises(sqlite3.OperationalError, match="read-only"):
            write_to(database)
        database.path.chmod(0o600)
        write_to(database)


@pytest.mark.parametrize(("start", "cause"), [(4096, "malformed"), (0, "not a database")])
def test_a_damaged_database_gets_the_apis_error_and_a_line_in_the_log(
    ada, database, caplog, start, cause
):
    database.close()
    whole = database.path.read_bytes()
    database.path.write_bytes(whole[:start].ljust(len(whole), b"?"))
    for answer in (ada.get("api/leaderboard"), ada.upload(WINS[0]), ada.sign_up("Bob")):
        assert refusal(answer) == UNAVAILABLE
    (line,) = set(caplog.messages)
    assert line.startswith(f"war: can't use the database {database.path}: ")
    assert cause in line
    assert "restore a backup" in line
    assert ada.get("").status_code == 200


def test_even_a_bug_is_answered_in_the_apis_shape(stage, restart, monkeypatch):
    monkeypatch.setattr(boards, "page", None)
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "disabled", True)
    with Browser(stage.url) as browser:
        assert refusal(browser.get("api/leaderboard")) == (500, "server_fault")
