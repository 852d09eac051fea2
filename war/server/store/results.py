"""Storing finished games: each once, and only so many a day."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from war import Deal
from war.ledger.scoring import earned
from war.server.store import boards
from war.server.store.accounts import Account

# Replaying a deal proves who wins it, but not that anyone played it: a program could search for
# winning seeds. This daily limit caps the points that such a search can gain.
GAMES_A_DAY = 100


class Upload(NamedTuple):
    deal: Deal
    finished_at: int | None


class Status(StrEnum):
    RECORDED = "recorded"
    DUPLICATE = "duplicate"
    DEFERRED = "deferred"


class Receipt(NamedTuple):
    status: Status
    points: int = 0


def sort_out(
    db: Connection, account: Account, uploads: Sequence[Upload], now: datetime
) -> list[Status]:
    """What would become of each upload, without storing any."""
    allowance = GAMES_A_DAY - _received_today(db, account, now)
    accepted: set[Upload] = set()
    statuses = []
    for upload in uploads:
        if upload in accepted or _is_stored(db, account, upload):
            statuses.append(Status.DUPLICATE)
        elif allowance <= 0:
            statuses.append(Status.DEFERRED)
        else:
            statuses.append(Status.RECORDED)
            allowance -= 1
            # A later game in this batch is a duplicate if it has the same time, or no time.
            accepted |= {_dated(upload, now), Upload(upload.deal, None)}
    return statuses


def record(
    db: Connection,
    account: Account,
    uploads: Sequence[Upload],
    worth: Mapping[Deal, int],
    now: datetime,
) -> list[Receipt]:
    """Store what is new. `worth` holds the points of the deals that have been replayed."""
    receipts = []
    # Decided again under the write lock, since another request may have stored games meanwhile.
    for upload, status in zip(uploads, sort_out(db, account, uploads, now), strict=True):
        if status is not Status.RECORDED:
            receipts.append(Receipt(status))
        elif upload.deal not in worth:
            # It wasn't replayed, because it wasn't going to be stored when the batch was first
            # sorted out. The client will send it again.
            receipts.append(Receipt(Status.DEFERRED))
        else:
            is_replay = _is_stored(db, account, Upload(upload.deal, None))
            points = earned(worth[upload.deal], is_replay)
            _insert(db, account, _dated(upload, now), points, now)
            receipts.append(Receipt(status, points))
    if total := sum(receipt.points for receipt in receipts):
        boards.award(db, account, total, now)
    return receipts


def _received_today(db: Connection, account: Account, now: datetime) -> int:
    query = "SELECT count(*) FROM results WHERE account = ? AND received_on = ?"
    return int(db.execute(query, (account.number, now.date().isoformat())).fetchone()[0])


def _is_stored(db: Connection, account: Account, upload: Upload) -> bool:
    query = (
        "SELECT 1 FROM results WHERE account = :account AND seed = :seed AND rules = :rules "
        "AND (:finished_at IS NULL OR finished_at = :finished_at)"
    )
    return db.execute(query, _columns(account, upload)).fetchone() is not None


def _insert(db: Connection, account: Account, upload: Upload, points: int, now: datetime) -> None:
    db.execute(
        "INSERT INTO results VALUES ("
        "    :account,"
        "    (SELECT coalesce(max(position), 0) + 1 FROM results WHERE account = :account),"
        "    :seed, :rules, :finished_at, :received_on, :points)",
        _columns(account, upload) | {"received_on": now.date().isoformat(), "points": points},
    )


def _columns(account: Account, upload: Upload) -> dict[str, object]:
    return {
        "account": account.number,
        "seed": upload.deal.seed,
        "rules": json.dumps(upload.deal.rules.changes(), sort_keys=True),
        "finished_at": upload.finished_at,
    }


def _dated(upload: Upload, now: datetime) -> Upload:
    if upload.finished_at is None:
        return Upload(upload.deal, int(now.timestamp() * 1000))
    return upload
