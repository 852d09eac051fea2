"""The players who share a device. The caller makes their ids: the ledger has no randomness."""

from collections import Counter
from itertools import chain, count
from typing import TypedDict

from war.engine.errors import WarError
from war.ledger.book import (
    ALL_HISTORY,
    ALL_SAVES,
    HISTORY,
    SAVES,
    SET_ASIDE,
    Book,
    decision,
    rarely,
)
from war.ledger.claims import replay
from war.ledger.counting import counted, is_counted
from war.ledger.history import add_games
from war.ledger.names import MAX_NAME_LENGTH, clean_name, is_same_name, name_key
from war.ledger.records import Choices, Player, new_player
from war.ledger.saves import claim_aside, set_aside
from war.ledger.scoring import ranks
from war.tutor import record


class Place(TypedDict):
    rank: int
    id: str
    name: str | None
    avatar: str
    points: int


@decision(rarely(ALL_HISTORY), rarely(ALL_SAVES), rarely(SET_ASIDE))
def open_ledger(book: Book) -> None:
    """Run at every start, to catch up earlier releases' records."""
    for player in list(book.players.values()):
        games = replay(player.get("unknown", []))
        if games["unknown"] != player.get("unknown", []):
            # The server may have these games already, behind the cursor: read from the start.
            link = player["account"]
            account = link and link | {"cursor": 0, "check": "", "caughtUp": False}
            add_games(book, player | {"unknown": [], "account": account}, games)
            set_aside(book, list(map(claim_aside, games["damaged"])))
        elif not is_counted(player):
            _recount(book, player)


@decision(ALL_HISTORY)
def recount(book: Book) -> None:
    for player in list(book.players.values()):
        _recount(book, player)


def _recount(book: Book, stored: Player) -> None:
    history = book.history(stored["id"])
    # Games are never taken from a history, so a shorter one is only out of reach.
    if len(history) >= stored["totals"]["games"]:
        book.put_player(counted(stored, history))


@decision()
def add_player(book: Book, new_id: str, name: str, animals: list[str]) -> None:
    book.put_player(with_animal(book, new_player(new_id, _free_name(book, name, new_id)), animals))


@decision()
def add_child(book: Book, new_id: str, name: str, animals: list[str]) -> str:
    """Make a little player of whoever has this name, or of someone new. Returns their id."""
    name = clean_name(name)
    key = next(
        (key for key, one in book.players.items() if is_same_name(one["name"], name)), new_id
    )
    if key not in book.players:
        add_player(book, key, name, animals)
    prefer(book, key, {"little": book.players[key].get("little") or True})
    return key


@decision()
def rename_player(book: Book, player: str, name: str) -> None:
    stored = player_of(book, player)
    # A stored name stays, even if today's rule would refuse it.
    if name != stored["name"]:
        book.put_player(stored | {"name": _free_name(book, name, player)})


@decision(HISTORY, SAVES)
def remove_player(book: Book, player: str, guest_id: str) -> None:
    """With all their games. The last grown-up to go leaves a guest, to hand the device back to."""
    erase(book, player)
    if all(is_named_child(one) for one in book.players.values()):
        book.put_player(new_player(guest_id, None))


@decision()
def prefer(book: Book, player: str, choices: Choices) -> None:
    book.put_player({**player_of(book, player), **choices})


@decision()
def note_learning(book: Book, player: str, learning: record.Learning) -> None:
    """Add a little player's first tries to their record. Those that it has count only once."""
    stored = player_of(book, player)
    merged = record.merged(record.read(stored.get("learning")), learning)
    book.put_player(stored | {"learning": merged})


@decision()
def device_board(book: Book) -> list[Place]:
    players = sorted(
        book.players.values(),
        key=lambda player: (-player["totals"]["points"], name_key(player["name"] or "")),
    )
    points = [player["totals"]["points"] for player in players]
    return [
        Place(rank=rank, id=one["id"], name=one["name"], avatar=one.get("avatar", ""), points=own)
        for rank, one, own in zip(ranks(points), players, points, strict=True)
    ]


def is_named_child(player: Player) -> bool:
    """A guest can't be one, even in Little player: a device has only one guest."""
    return bool(player["name"] and player.get("little"))


def player_of(book: Book, player: str) -> Player:
    if player not in book.players:
        raise WarError("that player is no longer on this device", "player_gone")
    return book.players[player]


def erase(book: Book, player: str) -> None:
    for read in (HISTORY, SAVES):
        for entry in book.entries_of(player, read):
            book.write(read["store"], entry["key"], None)
    book.players.pop(player, None)
    book.write("players", player, None)


def with_animal(book: Book, player: Player, animals: list[str]) -> Player:
    """Deal a new player the animal that fewest others have. Who has none shows as the first."""
    taken = Counter(other.get("avatar", animals[0]) for other in book.players.values())
    animal = min(animals, key=taken.__getitem__)
    return player | {"avatar": animal, "dealt": animal}


def unused_name(book: Book, name: str) -> str:
    """The name itself or, if it is in use, the name with a number."""
    taken = {name_key(player["name"] or "") for player in book.players.values()}
    numbered = (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)


def _free_name(book: Book, text: str, own_id: str) -> str:
    name = clean_name(text)
    others = (player for player in book.players.values() if player["id"] != own_id)
    if any(is_same_name(player["name"], name) for player in others):
        raise WarError("that name is taken", "name_taken")
    return name
