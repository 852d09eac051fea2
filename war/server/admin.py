"""What the operator can do to a database. `war admin` is the way in."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from war import WarError
from war.engine.seeds import NEW_SEED_ALPHABET
from war.ledger.names import bare_letters, clean_name
from war.server.passphrases import hash_passphrase
from war.server.store import accounts, blocked_words, sessions
from war.server.store.accounts import Account
from war.server.store.database import Database


def block(database: Database, words: Sequence[str]) -> list[str]:
    """Keep the words out of new names. Returns the existing names that hold one of them."""
    with database.writing() as db:
        for word in words:
            blocked_words.block(db, word)
    with database.reading() as db:
        names = accounts.names(db)
    unwanted = [bare_letters(word) for word in words]
    letters = {name: bare_letters(name) for name in names}
    return [name for name in names if any(word in letters[name] for word in unwanted)]


def unblock(database: Database, words: Sequence[str]) -> None:
    with database.writing() as db:
        for word in words:
            blocked_words.unblock(db, word)


def blocked(database: Database) -> list[str]:
    with database.reading() as db:
        return blocked_words.listed(db)


def named(database: Database, text: str) -> Account:
    name = clean_name(text)
    with database.reading() as db:
        account = accounts.find(db, name)
    if account is None:
        raise WarError(f'no account is called "{name}"')
    return account


def remove(database: Database, account: Account) -> None:
    with database.writing() as db:
        accounts.delete(db, account)
    database.erase_traces()


def reset(database: Database, account: Account) -> str:
    """Signs the account out everywhere, and returns a passphrase that a child can copy out."""
    groups = ("".join(secrets.choice(NEW_SEED_ALPHABET) for _ in range(4)) for _ in range(3))
    passphrase = "-".join(groups)
    passphrase_hash = hash_passphrase(passphrase)
    with database.writing() as db:
        accounts.set_passphrase(db, account, passphrase_hash)
        sessions.end_all(db, account)
    return passphrase


def back_up(database: Database, target: Path) -> None:
    try:
        database.back_up(target)
    except FileExistsError:
        raise WarError(f"{target} already exists: name a new file for the copy") from None
    except OSError as error:
        raise WarError(f"can't write {target}: {error.strerror}") from None
