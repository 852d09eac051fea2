"""Words that the operator keeps out of new nicknames."""

from sqlite3 import Connection

from war import WarError
from war.engine.errors import excerpt
from war.ledger.names import bare_letters


def block(db: Connection, word: str) -> None:
    letters = bare_letters(word)
    if not letters:
        raise WarError(f'"{excerpt(word)}" has no letter, digit or emoji to block')
    shown = excerpt(word, most=len(word))
    db.execute("INSERT OR IGNORE INTO blocked_words VALUES (?, ?)", (letters, shown))


def unblock(db: Connection, word: str) -> None:
    deleted = db.execute("DELETE FROM blocked_words WHERE letters = ?", (bare_letters(word),))
    if not deleted.rowcount:
        raise WarError(f'"{excerpt(word)}" is not blocked')


def listed(db: Connection) -> list[str]:
    return [word for (word,) in db.execute("SELECT word FROM blocked_words ORDER BY letters")]


def occur_in(db: Connection, name: str) -> bool:
    query = "SELECT 1 FROM blocked_words WHERE instr(?, letters)"
    return db.execute(query, (bare_letters(name),)).fetchone() is not None
