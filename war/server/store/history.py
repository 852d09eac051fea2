"""Reading an account's games back, and noticing when a restored backup has changed them."""

import hashlib
import json
from sqlite3 import Connection
from typing import NamedTuple

from war.server.store.accounts import Account

PAGE_SIZE = 500


class Result(NamedTuple):
    seed: str
    rules: dict[str, int | str]
    finished_ms: int


class Page(NamedTuple):
    games: list[Result]
    cursor: int
    more: bool
    check: str
    restarted: bool


def page(db: Connection, account: Account, after: int, check: str | None) -> Page:
    """One page of an account's games, starting after the first `after` of them.

    Restoring a backup takes games away, and other games may have filled their places since. So the
    client also sends `check`, the hash that it was given of those first games. If that no longer
    matches, the page starts from the first game, and is marked `restarted`.
    """
    earlier = _rows(db, account, after=0, most=after)
    is_same = len(earlier) == after and check in (None, _check_of(earlier))
    restarted = after > 0 and not is_same
    if restarted:
        earlier = []
    later = _rows(db, account, after=len(earlier), most=PAGE_SIZE + 1)
    given = earlier + later[:PAGE_SIZE]
    games = [Result(seed, json.loads(rules), time) for seed, rules, time in later[:PAGE_SIZE]]
    return Page(games, len(given), len(later) > PAGE_SIZE, _check_of(given), restarted)


def _rows(db: Connection, account: Account, after: int, most: int) -> list[tuple[str, str, int]]:
    return db.execute(
        "SELECT seed, rules, finished_at FROM results "
        "WHERE account = ? AND position > ? ORDER BY position LIMIT ?",
        (account.number, after, most),
    ).fetchall()


def _check_of(rows: list[tuple[str, str, int]]) -> str:
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:32]
