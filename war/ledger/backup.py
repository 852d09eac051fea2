"""The export file's shape, and reading one.

It is checked with `match`, since a validation library would add to the page's download.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import starmap
from typing import Any, TypedDict, get_args

from war.engine.errors import WarError
from war.engine.links import MATCH_ID
from war.ledger.names import MAX_NAME_LENGTH
from war.ledger.records import Claim, Identity, Origin, Traits
from war.ledger.unread import Unread, unread_in
from war.tutor import album, record
from war.tutor.answers import read_tries

FORMAT = "war-backup"
VERSION = 1
MAX_MEGABYTES = 20
MAX_GAMES = 50_000
GAMES_A_PART = 100

_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


class Profile(Traits):
    id: str
    name: str | None
    aliases: list[str]
    account: Identity | None


class BackupPlayer(Profile):
    games: list[Claim]
    saves: list[Claim]


class Backup(TypedDict):
    format: str
    version: int
    players: list[BackupPlayer]
    settings: object
    setAside: list[object]


class Part(TypedDict):
    """Some of the games of the profile with this index. `done` counts those before it."""

    profile: int
    done: int
    claims: list[Claim]


class Contents(TypedDict):
    """A file that has been checked. `games` counts the claims of all the parts.

    What is `unread` is also among the records to set `aside`.
    """

    profiles: list[Profile]
    parts: list[Part]
    games: int
    settings: object
    aside: list[object]
    unread: list[Unread]


def check_backup_size(size: int) -> None:
    """Asked before a file is read into memory."""
    if size > MAX_MEGABYTES * 1_000_000:
        raise WarError(f"the file is over {MAX_MEGABYTES} MB", "file_large", most=MAX_MEGABYTES)


def read_backup(file: bytes) -> Contents:
    """Check a whole file's shape. An error names the place, such as `players[0].games[2]`."""
    check_backup_size(len(file))
    match _parsed(file):
        case {"format": "war-backup", "version": int(version)} if version > VERSION:
            raise WarError("the file comes from a newer release", "file_newer")
        case {"format": "war-backup", **backup}:
            if backup.get("version") != VERSION:
                raise _damaged("version")
            return _contents(backup)
    raise _not_a_backup()


def _contents(backup: dict[Any, Any]) -> Contents:
    listed = list(_items(backup.get("players"), "players"))
    if sum(_games_in(player) for player, _ in listed) > MAX_GAMES:
        raise WarError(f"the file has over {MAX_GAMES} games", "file_long", most=MAX_GAMES)
    players = list(starmap(_read_player, listed))
    parts, done = [], 0
    for index, (_, claims) in enumerate(players):
        for start in range(0, len(claims), GAMES_A_PART):
            some = claims[start : start + GAMES_A_PART]
            parts.append(Part(profile=index, done=done, claims=some))
            done += len(some)
    unread = [
        each
        for (found, where), (profile, claims) in zip(listed, players, strict=True)
        for each in unread_in(found, where, profile, claims)
    ]
    return {
        "profiles": [profile for profile, _ in players],
        "parts": parts,
        "games": done,
        "settings": backup.get("settings"),
        "aside": [kept for kept, _ in _items(backup.get("setAside"), "setAside")] + unread,
        "unread": unread,
    }


def _games_in(player: object) -> int:
    match player:
        case {"games": list(games), "saves": list(saves)}:
            return len(games) + len(saves)
    return 0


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


def _read_player(player: object, where: str) -> tuple[Profile, list[Claim]]:
    match player:
        case {"id": str(key), "name": name, "account": account, **rest} if key:
            games = _items(rest.get("games"), f"{where}.games")
            saves = _items(rest.get("saves"), f"{where}.saves")
            aliases = _items(rest.get("aliases", []), f"{where}.aliases")
            profile: Profile = {
                "id": key,
                "name": _read_name(name, f"{where}.name"),
                "aliases": [alias for alias, _ in aliases if isinstance(alias, str)],
                "account": _read_account(account, f"{where}.account"),
            }
            profile.update(traits_in(rest))
            return profile, [*starmap(_read_game, games), *starmap(_read_save, saves)]
    raise _damaged(where)


def _read_name(name: object, where: str) -> str | None:
    """Today's rule for names isn't applied, since a name that any release stored must import."""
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


def traits_in(player: Mapping[Any, Any]) -> Any:
    """A player's optional keys. A bad one is left out, and the file isn't refused for it."""
    kinds = {"avatar": str, "dealt": str, "little": bool, "voice": bool, "confusions": dict}
    traits = {key: player[key] for key, kind in kinds.items() if isinstance(player.get(key), kind)}
    if player.get("little") == "value":
        traits["little"] = "value"
    if "confusions" in traits:
        pairs = traits["confusions"].items()
        traits["confusions"] = {pair: times for pair, times in pairs if type(times) is int}
    if learning := record.read(player.get("learning")):
        traits["learning"] = learning
    if (cards := album.read(player.get("album")))["kinds"]:
        traits["album"] = cards
    return traits


def _read_game(game: object, where: str) -> Claim:
    match game:
        case {"seed": str(seed), "rules": dict(rules), "finishedAt": time, **rest} if _is_time(
            time
        ):
            return _with_facts({"seed": seed, "rules": rules, "finishedAt": time}, rest, where)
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
            answers = read_tries(rest.get("answers", []), position)
            if answers is None:
                raise _damaged(f"{where}.answers")
            if "chosen" in rest:
                claim["chosen"] = str(rest["chosen"])
            if answers:
                claim["answers"] = answers
            return _with_facts(claim, rest, where)
    raise _damaged(where)


def _with_facts(claim: Claim, facts: dict[Any, Any], where: str) -> Claim:
    """Add a game's optional keys."""
    match facts.get("challenge"):
        case {"role": "sent" | "received" as role, "friend": friend, "sender": sender, **rest}:
            claim["challenge"] = {
                "role": role,
                "friend": _read_name(friend, f"{where}.challenge.friend"),
                "sender": _read_name(sender, f"{where}.challenge.sender"),
            }
            if isinstance(match := rest.get("match"), str) and re.fullmatch(MATCH_ID, match):
                claim["challenge"]["match"] = match
            if isinstance(time := rest.get("at"), int) and _is_time(time):
                claim["challenge"]["at"] = time
        case other if other is not None:
            raise _damaged(f"{where}.challenge")
    if name := _read_name(facts.get("vs"), f"{where}.vs"):
        claim["vs"] = name
    if isinstance(day := facts.get("day"), str) and _DAY.fullmatch(day):
        claim["day"] = day
    if facts.get("origin") in get_args(Origin):
        claim["origin"] = facts["origin"]
    if facts.get("little") is True:
        claim["little"] = True
    return claim


def _is_time(time: Any) -> bool:
    return type(time) is int and abs(time) <= record.LATEST_TIME


def _items(items: object, where: str) -> Iterator[tuple[object, str]]:
    if not isinstance(items, list):
        raise _damaged(where)
    return ((item, f"{where}[{index}]") for index, item in enumerate(items))


def _damaged(where: str) -> WarError:
    return WarError(f"the file is damaged at {where}", "file_damaged", where=where)


def _not_a_backup() -> WarError:
    return WarError("the file is not an export from War", "file_wrong")
