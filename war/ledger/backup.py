"""The export file's shape, and reading one. `match` checks it, and costs the page no download."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from war.engine.errors import WarError
from war.ledger.accounts import Identity
from war.ledger.names import MAX_NAME_LENGTH
from war.ledger.records import Choices, Claim

FORMAT = "war-backup"
VERSION = 1
MAX_MEGABYTES = 20
LATEST_TIME = 8_640_000_000_000_000  # JavaScript's, in milliseconds.

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


class Profile(Choices):
    id: str
    name: str | None
    account: Identity | None
    confusions: NotRequired[dict[str, int]]


class BackupPlayer(Profile):
    games: list[Claim]
    saves: list[Claim]


class Backup(TypedDict):
    format: str
    version: int
    players: list[BackupPlayer]
    settings: object
    setAside: list[object]


def check_backup_size(size: int) -> None:
    """Asked before a file is read into memory."""
    if size > MAX_MEGABYTES * 1_000_000:
        raise WarError(f"the file is over {MAX_MEGABYTES} MB", "file_large", most=MAX_MEGABYTES)


def read_backup(file: bytes) -> Backup:
    """Check a whole file's shape. An error names the place, such as `players[0].games[2]`."""
    check_backup_size(len(file))
    match _parsed(file):
        case {"format": "war-backup", "version": int(version)} if version > VERSION:
            raise WarError("the file comes from a newer release", "file_newer")
        case {"format": "war-backup", **backup}:
            if backup.get("version") != VERSION:
                raise _damaged("version")
            players = _items(backup.get("players"), "players")
            return {
                "format": FORMAT,
                "version": VERSION,
                "players": [_read_player(player, where) for player, where in players],
                "settings": backup.get("settings"),
                "setAside": [record for record, _ in _items(backup.get("setAside"), "setAside")],
            }
    raise _not_a_backup()


def _parsed(file: bytes) -> Any:
    try:
        return json.loads(file, parse_float=_number, parse_constant=int)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() not in file.replace(b"\0", b""):
            raise _not_a_backup() from None
        if isinstance(error, UnicodeDecodeError) and error.end < len(error.object):
            raise WarError("the file's text is not Unicode", "file_encoding") from None
        raise WarError("the file is cut off, or is not JSON", "file_cut") from None


def _number(text: str) -> float:
    """Some editors write a time as 1.798e12."""
    return int(float(text)) if float(text).is_integer() else float(text)


def _read_player(player: object, where: str) -> BackupPlayer:
    match player:
        case {"id": str(key), "name": name, "account": account, **rest} if key:
            games = _items(rest.get("games"), f"{where}.games")
            saves = _items(rest.get("saves"), f"{where}.saves")
            read: BackupPlayer = {
                "id": key,
                "name": _read_name(name, f"{where}.name"),
                "account": _read_account(account, f"{where}.account"),
                "games": [_read_game(*item) for item in games],
                "saves": [_read_save(*item) for item in saves],
            }
            read.update(choices_in(rest))
            return read
    raise _damaged(where)


def _read_name(name: object, where: str) -> str | None:
    """Not held to today's rule for names: whatever a release has stored, stays."""
    if name is None:
        return None
    tidy = _UNPRINTABLE.sub(" ", name).strip() if isinstance(name, str) else ""
    if not 0 < len(tidy) <= MAX_NAME_LENGTH:
        raise _damaged(where)
    return tidy


def _read_account(account: object, where: str) -> Identity | None:
    match account:
        case None:
            return None
        # The id is sent in a header.
        case {"id": str(key), "name": str(name)} if re.fullmatch("[0-9a-f]+", key):
            return {"id": key, "name": name}
    raise _damaged(where)


def choices_in(player: Mapping[Any, Any]) -> Any:
    """A player's optional keys. None is worth refusing a file for."""
    kinds = {"avatar": str, "little": bool, "confusions": dict}
    choices = {key: player[key] for key, kind in kinds.items() if isinstance(player.get(key), kind)}
    if "confusions" in choices:
        pairs = choices["confusions"].items()
        choices["confusions"] = {pair: times for pair, times in pairs if type(times) is int}
    return choices


def _read_game(game: object, where: str) -> Claim:
    match game:
        case {"seed": str(seed), "rules": dict(rules), "finishedAt": time} if _is_time(time):
            return {"seed": seed, "rules": rules, "finishedAt": time}
    raise _damaged(where)


def _read_save(save: object, where: str) -> Claim:
    match save:
        case {
            "seed": str(seed),
            "rules": dict(rules),
            "position": int(position),
            "updatedAt": time,
            **rest,
        } if 0 <= position < 2**31 and _is_time(time):
            claim = Claim(seed=seed, rules=rules, position=int(position), updatedAt=time)
            if friend := _read_name(rest.get("vs"), f"{where}.vs"):
                claim["vs"] = friend
            return claim
    raise _damaged(where)


def _is_time(time: Any) -> bool:
    return type(time) is int and abs(time) <= LATEST_TIME


def _items(items: object, where: str) -> Iterator[tuple[object, str]]:
    if not isinstance(items, list):
        raise _damaged(where)
    return ((item, f"{where}[{index}]") for index, item in enumerate(items))


def _damaged(where: str) -> WarError:
    return WarError(f"the file is damaged at {where}", "file_damaged", where=where)


def _not_a_backup() -> WarError:
    return WarError("the file is not an export from War", "file_wrong")
