"""Accounts: a nickname and the hash of a passphrase."""

import secrets
from http import HTTPStatus
from sqlite3 import Connection
from typing import NamedTuple

from war import WarError
from war.ledger.names import name_key
from war.server.errors import RefusalError, SignedOutError
from war.server.store import blocked_words


class Account(NamedTuple):
    number: int
    id: str
    name: str
    passphrase_hash: str


COLUMNS = ", ".join(Account._fields)


def find(db: Connection, name: str) -> Account | None:
    query = f"SELECT {COLUMNS} FROM accounts WHERE name_key = ?"
    row = db.execute(query, (name_key(name),)).fetchone()
    return Account(*row) if row else None


def require_available(db: Connection, name: str) -> None:
    if blocked_words.occur_in(db, name):
        raise WarError("the name holds a word that this server doesn't allow", "name_blocked")
    if find(db, name):
        raise RefusalError(HTTPStatus.CONFLICT, "the name is taken", "name_taken")


def create(db: Connection, name: str, passphrase_hash: str) -> Account:
    require_available(db, name)
    (row,) = db.execute(
        "INSERT INTO accounts (id, name, name_key, passphrase_hash) VALUES (?, ?, ?, ?) "
        f"RETURNING {COLUMNS}",
        (secrets.token_hex(16), name, name_key(name), passphrase_hash),
    )
    return Account(*row)


def require_unchanged(db: Connection, account: Account) -> None:
    """Refuse if the account has been deleted, or given a new passphrase, since it was read.

    That can happen while a request waits for a slow step, such as a hash or a replay.
    """
    query = "SELECT 1 FROM accounts WHERE number = ? AND passphrase_hash = ?"
    if db.execute(query, (account.number, account.passphrase_hash)).fetchone() is None:
        raise SignedOutError


def set_passphrase(db: Connection, account: Account, passphrase_hash: str) -> None:
    require_unchanged(db, account)
    db.execute(
        "UPDATE accounts SET passphrase_hash = ? WHERE number = ?",
        (passphrase_hash, account.number),
    )


def delete(db: Connection, account: Account) -> None:
    """Delete the account. ON DELETE CASCADE removes its sessions, results and scores too."""
    require_unchanged(db, account)
    db.execute("DELETE FROM accounts WHERE number = ?", (account.number,))


def names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM accounts ORDER BY name_key")]
