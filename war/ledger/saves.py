"""A player's saves: finding them, and setting aside those that can't be played."""

import json
from hashlib import sha256
from typing import Literal, cast

from war.engine.errors import RuleError, WarError
from war.ledger.book import PLAYER, SAVE, SAVES, SET_ASIDE, Book, Entry, as_found, decision
from war.ledger.claims import claim_of, save_of
from war.ledger.records import Claim, Save
from war.tutor.answers import read_tries


def saves_of(book: Book, player: str) -> list[Save]:
    """All of a player's readable saves, finished or not."""
    return [save for save in map(_readable, book.entries_of(player, SAVES)) if save]


def under_way(book: Book, player: str) -> list[Save]:
    """Those that are worth going back to."""
    entries = (entry for entry in book.entries_of(player, SAVES) if entry["isUnderWay"])
    return [save for save in map(_readable, entries) if save]


@decision(SAVE)
def remove_save(book: Book, player: str, link: str) -> None:
    """A challenge that was sent is only put away, since its link must still open this side."""
    match saves_of(book, player):
        case [{"challenge": {"role": "sent"}} as save]:
            book.put_save(save | {"isPutAway": True})
        case _:
            book.write("saves", [player, link], None)


@decision(PLAYER, SAVES, SET_ASIDE)
def check_saves(book: Book, player: str) -> Literal["save_damaged", "save_newer"] | None:
    """Take each save that can't be played out of the way, erasing none. Returns the cause."""
    cause: Literal["save_damaged", "save_newer"] | None = None
    for entry in book.entries(SAVES):
        try:
            check_save(entry)
            continue
        except RuleError:
            owner, cause = book.players[player], "save_newer"
            kept = [*owner.get("unknown", []), claim_of(entry["record"])]
            book.put_player(owner | {"unknown": kept})
        except WarError as error:
            cause = "save_newer" if error.code == "save_newer" else "save_damaged"
            set_aside(book, [as_found(entry)])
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


def claim_aside(claim: Claim) -> object:
    return as_found({"key": None, "record": claim})


def set_aside(book: Book, records: list[object]) -> None:
    """Keep records that can't be used. One that is already set aside isn't kept twice."""
    held = set(map(_digest, book.records(SET_ASIDE)))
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
            has_sound_answers = read_tries(entry["record"].get("answers", []), position) is not None
            return cast(Save, entry["record"]) if has_sound_answers else None
    return None
