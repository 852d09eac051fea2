"""The SQLite file, shared by many threads and by the operator's commands."""

import os
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from war import WarError
from war.server.store.migrations import migrate

BUSY_SECONDS = 10.0
OWNER_ONLY = 0o600
MOST_LOG_BYTES = 4 * 1024 * 1024

_REMEDIES = {
    "SQLITE_BUSY": "another program is holding it",
    "SQLITE_CORRUPT": "restore a backup",
    "SQLITE_NOTADB": "if it once was one, restore a backup",
}


class Database:
    """Creates or upgrades the file, then lends each transaction a connection.

    `patience` is how many seconds to wait for another program's lock.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._idle: deque[Connection] = deque()
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(OWNER_ONLY)
            with closing(self._connect(BUSY_SECONDS)) as db:
                migrate(db)
                # With a write-ahead log, readers and the writer never wait for each other.
                db.execute("PRAGMA journal_mode = WAL")
        except (sqlite3.Error, OSError, WarError) as error:
            raise WarError(complaint(path, error)) from None

    @contextmanager
    def reading(self, patience: float = BUSY_SECONDS) -> Iterator[Connection]:
        """A transaction that sees the database as at one moment, whatever is written meanwhile."""
        with self._borrowed(patience) as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self, patience: float = BUSY_SECONDS) -> Iterator[Connection]:
        """A transaction that is stored whole or not at all, and is on the disk once it ends."""
        with self._write_lock(patience) as db:
            yield db
        # If the write-ahead log has grown large, move it into the file. A failure here is ignored:
        # the write itself has succeeded, and the next write will try again.
        with suppress(sqlite3.Error, OSError):
            if Path(f"{self.path.resolve()}-wal").stat().st_size > MOST_LOG_BYTES:
                self._checkpoint()

    def erase_traces(self, patience: float = BUSY_SECONDS) -> None:
        """Empty the write-ahead log, which still holds copies of deleted rows.

        Unlike `_checkpoint`, this needs no `_write_lock`: a TRUNCATE checkpoint takes it itself.
        """
        with self._borrowed(patience) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def back_up(self, target: Path) -> None:
        """Write a consistent copy to a new file, even while others write.

        It holds no sessions: restoring it would revive those that have been ended since.
        """
        target.touch(OWNER_ONLY, exist_ok=False)
        try:
            with self._borrowed(BUSY_SECONDS) as db:
                db.execute("VACUUM INTO ?", (str(target.absolute()),))
            with closing(sqlite3.connect(target)) as copy:
                copy.executescript("PRAGMA secure_delete = ON; DELETE FROM sessions")
        except BaseException:
            target.unlink()
            raise

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _checkpoint(self) -> None:
        """Move the write-ahead log into the file, holding the write lock so that nobody can write.

        SQLite's automatic checkpoints take no such lock, and before version 3.51.3 one that runs
        beside a write can corrupt the file.
        """
        with self._write_lock(patience=0), self._borrowed(patience=0) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def _write_lock(self, patience: float) -> Iterator[Connection]:
        with self._borrowed(patience) as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def _borrowed(self, patience: float) -> Iterator[Connection]:
        try:
            db = self._idle.pop()
        except IndexError:
            db = self._connect(patience)
        is_sound = True
        try:
            db.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
            yield db
        except sqlite3.Error:
            # Close this connection and don't reuse it. It might go on failing even after the
            # operator has fixed the cause.
            is_sound = False
            raise
        finally:
            if is_sound:
                self._idle.append(db)
            else:
                db.close()

    def _connect(self, patience: float) -> Connection:
        _require_writable(self.path.resolve())
        db = sqlite3.connect(self.path, patience, isolation_level=None, check_same_thread=False)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut.
        db.execute("PRAGMA secure_delete = ON")  # Deleted rows are overwritten with zeros.
        db.execute("PRAGMA wal_autocheckpoint = 0")  # See `_checkpoint`.
        db.execute(f"PRAGMA journal_size_limit = {MOST_LOG_BYTES}")
        return db


def complaint(path: Path, error: Exception) -> str:
    """A one-line message for the operator about a database error, with a remedy if one is known."""
    remedy = _REMEDIES.get(getattr(error, "sqlite_errorname", ""))
    return f"can't use the database {path}: {error}" + (f" ({remedy})" if remedy else "")


def _require_writable(path: Path) -> None:
    """Raise an error unless the database, its folder, and its -wal and -shm files are writable.

    This is checked before connecting. If SQLite opened a read-only database, it would make
    read-only -wal and -shm files, which would block writes even after the database was made
    writable.
    """
    if not path.exists():
        raise sqlite3.OperationalError("it has gone")
    for place, subject in ((path, "it"), (path.parent, "its folder")):
        if not os.access(place, os.W_OK):
            raise sqlite3.OperationalError(f"{subject} is read-only")
    for side_file in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        if side_file.exists() and not os.access(side_file, os.W_OK):
            # Another program may have left this file read-only, by opening the database while that
            # was read-only. Try giving it the database's permissions.
            with suppress(PermissionError):
                side_file.chmod(path.stat().st_mode)
            if not os.access(side_file, os.W_OK):
                raise sqlite3.OperationalError(
                    f"{side_file.name} beside it belongs to another user"
                )
