"""Sign-in sessions. Only a token's hash is stored, so a stolen database signs nobody in."""

import hashlib
import secrets
from datetime import datetime, timedelta
from sqlite3 import Connection

from war.server.store import accounts
from war.server.store.accounts import Account

LIFETIME = timedelta(days=180)


def start(db: Connection, account: Account, now: datetime) -> str:
    """Returns the new session's token."""
    accounts.require_unchanged(db, account)
    db.execute("DELETE FROM sessions WHERE expires_at <= ?", (now.timestamp(),))
    token = secrets.token_urlsafe(32)
    expires_at = int((now + LIFETIME).timestamp())
    db.execute("INSERT INTO sessions VALUES (?, ?, ?)", (_hash(token), account.number, expires_at))
    return token


def owner(db: Connection, token: str, now: datetime) -> Account | None:
    row = db.execute(
        f"SELECT {accounts.COLUMNS} FROM sessions JOIN accounts ON number = account "
        "WHERE token_hash = ? AND expires_at > ?",
        (_hash(token), now.timestamp()),
    ).fetchone()
    return Account(*row) if row else None


def end(db: Connection, token: str) -> None:
    db.execute("DELETE FROM sessions WHERE token_hash = ?", (_hash(token),))


def end_all(db: Connection, account: Account, except_token: str = "") -> None:
    db.execute(
        "DELETE FROM sessions WHERE account = ? AND token_hash != ?",
        (account.number, _hash(except_token)),
    )


def _hash(token: str) -> bytes:
    # A fast hash is enough: 256 random bits can't be guessed the way a passphrase can.
    return hashlib.sha256(token.encode()).digest()
