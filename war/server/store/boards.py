"""The leaderboards. Equal points share a rank: one more than the number of accounts ahead."""

from datetime import datetime, timedelta
from sqlite3 import Connection
from typing import NamedTuple, TypedDict

from war.ledger.scoring import ranks
from war.server.store.accounts import Account

ALL_TIME = "all"
PAGE_SIZE = 25


class Standing(NamedTuple):
    points: int
    rank: int | None


class Player(TypedDict):
    rank: int
    name: str
    points: int


def week_of(now: datetime) -> str:
    """A week's board is named after its Monday."""
    return (now.date() - timedelta(days=now.weekday())).isoformat()


def award(db: Connection, account: Account, points: int, now: datetime) -> None:
    db.executemany(
        "INSERT INTO scores VALUES (?, ?, ?) "
        "ON CONFLICT (account, board) DO UPDATE SET points = points + excluded.points",
        [(account.number, board, points) for board in (ALL_TIME, week_of(now))],
    )


def standing(db: Connection, account: Account, board: str) -> Standing:
    query = "SELECT points FROM scores WHERE account = ? AND board = ?"
    row = db.execute(query, (account.number, board)).fetchone()
    return Standing(row[0], _rank(db, board, row[0])) if row else Standing(0, None)


def page(db: Connection, board: str, number: int) -> tuple[list[Player], bool]:
    """The players on that page, counting from 1, and whether another page follows."""
    start = _score_at(db, board, place=(number - 1) * PAGE_SIZE)
    if start is None:
        return [], False
    top_points, equals_to_skip = start
    rows = db.execute(
        "SELECT name, points FROM ("
        "    SELECT account, points FROM scores WHERE board = ? AND points <= ?"
        "    ORDER BY points DESC, account LIMIT ? OFFSET ?"
        ") JOIN accounts ON number = account ORDER BY points DESC, account",
        (board, top_points, PAGE_SIZE + 1, equals_to_skip),
    ).fetchall()
    shown, first_place = rows[:PAGE_SIZE], (number - 1) * PAGE_SIZE + 1
    ranked = ranks([points for _, points in shown], first_place, first_place - equals_to_skip)
    players = [
        Player(rank=rank, name=name, points=points)
        for rank, (name, points) in zip(ranked, shown, strict=True)
    ]
    return players, len(rows) > PAGE_SIZE


def _rank(db: Connection, board: str, points: int) -> int:
    query = "SELECT total(accounts) FROM score_counts WHERE board = ? AND points > ?"
    (ahead,) = db.execute(query, (board, points)).fetchone()
    return int(ahead) + 1


def _score_at(db: Connection, board: str, place: int) -> tuple[int, int] | None:
    """The points at that place (0 is the top), and how many with those points are listed above."""
    query = "SELECT points, accounts FROM score_counts WHERE board = ? ORDER BY points DESC"
    for points, accounts in db.execute(query, (board,)):
        if place < accounts:
            return points, place
        place -= accounts
    return None
