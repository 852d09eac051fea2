"""A player's saves: finding them, and setting aside those that can't be played."""

import json
from hashlib import sha256
from typing import Literal, cast

from war.engine.errors import RuleError, WarError
from war.ledger.book import Book, Entry, Query
from war.ledger.claims import save_of
from war.ledger.records import Claim, Save


def saves_of(book: Book, player: str, link: str | None = None) -> list[Save]:
    """Those of the right shape."""
    query: Query = {"store": "saves", "player": player}
    entries = book.entries(query | {"link": link} if link else query)
    return [save for save in map(_readable, entries) if save]


def is_under_way(save: Save) -> bool:
    return (save["position"] > 0 or "vs" in save) and not save["finished"]


def challenge_sent(book: Book, player: str, seed: str) -> Save | None:
    """The player's own side of a challenge. People tap the link that they have just sent."""
    sent = (save for save in saves_of(book, player) if "vs" in save and save["seed"] == seed)
    return next((save for save in sent if save.get("origin") == "fresh"), None)


def claim_of(save: Save) -> Claim:
    claim: Claim = {
        "seed": save["seed"],
        "rules": save["rules"],
        "position": save["position"],
        "updatedAt": save["updatedAt"],
    }
    return claim | {"vs": save["vs"]} if "vs" in save else claim


def check_saves(book: Book, player: str) -> Literal["save_damaged", "save_newer"] | None:
    """Take each save that can't be played out of the way, erasing none. Returns the cause."""
    cause: Literal["save_damaged", "save_newer"] | None = None
    for entry in book.entries({"store": "saves", "player": player}):
        try:
            check_save(entry)
            continue
        except RuleError:
            owner, cause = book.players[player], "save_newer"
            kept = [*owner.get("unknown", []), claim_of(cast(Save, entry["record"]))]
            book.put_player(owner | {"unknown": kept})
        except WarError as error:
            cause = "save_newer" if error.code == "save_newer" else "save_damaged"
            set_aside(book, [{"version": 1, **entry}])
        book.write("saves", entry["key"], None)
    return cause


def check_save(entry: Entry) -> Save:
    match entry["record"]:
        case {"version": int(version)} if version > 1:
            raise WarError("the save comes from a newer release", "save_newer")
    save = _readable(entry)
    if not save or not (save["finished"] or save_of(claim_of(save))["link"] == save["link"]):
        raise WarError("the save is damaged", "save_damaged")
    return save


def set_aside(book: Book, records: list[object]) -> None:
    """Keep each record once."""
    held = {_digest(entry["record"]) for entry in book.entries({"store": "setAside"})}
    for record in records:
        if record is not None and _digest(record) not in held:
            book.write("setAside", _digest(record), record)


def _digest(record: object) -> str:
    return sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:20]


def _readable(entry: Entry) -> Save | None:
    match entry["record"]:
        case {
            "version": 1,
            "id": str(),
            "player": player,
            "link": link,
            "seed": str(),
            "rules": dict(),
            "position": int(position),
            "round": int(),
            "finished": bool(),
            "updatedAt": int(),
        } if position >= 0 and entry["key"] == [player, link]:
            return cast(Save, entry["record"])
    return None
