"""The SQLite file, shared by many threads and by the operator's commands."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from war import WarError
from war.server.store.migrations import migrate

BUSY_SECONDS = 10
OWNER_ONLY = 0o600


class Database:
    """Creates or upgrades the file, then lends each transaction a connection."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._idle: list[Connection] = []
        self._idle_lock = threading.Lock()
        # SQLite makes a second writer sleep and try again. A lock lets ours follow on at once.
        self._write_lock = threading.Lock()
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(OWNER_ONLY)
            with closing(self._connect()) as db:
                migrate(db)
                # With a write-ahead log, readers and the writer never wait for each other.
                db.execute("PRAGMA journal_mode = WAL")
            with self.writing() as db:
                # Changes nothing, but finds a read-only file now and not at the first sign-up.
                db.execute("DELETE FROM sessions WHERE 0")
        except (sqlite3.Error, OSError, WarError) as error:
            raise WarError(f"can't use the database {path}: {error}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, whatever is written meanwhile."""
        with self._borrowed() as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on the disk by the end of the block."""
        with self._write_lock, self._borrowed() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def erase_traces(self) -> None:
        """Empty the write-ahead log, which still holds copies of deleted rows."""
        with self._write_lock, self._borrowed() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def back_up(self, target: Path) -> None:
        """Write a consistent copy to a new file, even while others write."""
        target.touch(OWNER_ONLY, exist_ok=False)
        try:
            with self._borrowed() as db:
                db.execute("VACUUM INTO ?", (str(target.absolute()),))
        except BaseException:
            target.unlink()
            raise

    def close(self) -> None:
        with self._idle_lock:
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def _borrowed(self) -> Iterator[Connection]:
        with self._idle_lock:
            db = self._idle.pop() if self._idle else self._connect()
        try:
            yield db
        finally:
            with self._idle_lock:
                self._idle.append(db)

    def _connect(self) -> Connection:
        db = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut.
        db.execute("PRAGMA secure_delete = ON")  # Deleted rows are overwritten with zeros.
        return db
