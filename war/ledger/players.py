"""The players who share a device. The caller makes their ids: the ledger has no randomness."""

from collections import Counter
from itertools import chain, count
from typing import TypedDict

from war.engine.errors import WarError
from war.ledger.book import ALL_PLAYERS, HISTORY, PLAYER, SAVES, Book, decision, player_of
from war.ledger.names import MAX_NAME_LENGTH, clean_name, is_same_name, name_key
from war.ledger.records import Choices, Player, new_player
from war.ledger.scoring import ranks

# What the page calls the guest, in each of its languages. Nobody else can be given such a name.
GUEST_WORDS = ("Guest", "Gast", "Invitado", "Invité", "Гость")


class Place(TypedDict):
    rank: int
    id: str
    name: str | None
    avatar: str
    points: int


class Named(TypedDict):
    """The player who has the name that was typed for a child."""

    player: str
    isChild: bool


@decision(ALL_PLAYERS)
def add_player(book: Book, new_id: str, name: str, animals: list[str]) -> None:
    book.put_player(with_animal(book, new_player(new_id, _free_name(book, name, new_id)), animals))


@decision(ALL_PLAYERS)
def add_child(book: Book, new_id: str, name: str, animals: list[str]) -> Named:
    """Add a little player, unless someone has this name. That player is left as they are."""
    name = clean_name(name)
    for key, player in book.players.items():
        if is_same_name(player["name"], name):
            return {"player": key, "isChild": bool(player.get("little"))}
    add_player(book, new_id, name, animals)
    prefer(book, new_id, {"little": True})
    return {"player": new_id, "isChild": True}


@decision(ALL_PLAYERS)
def make_child(book: Book, player: str, guest_id: str) -> None:
    """Make an existing player a child. The page asks for confirmation first."""
    prefer(book, player, {"little": True})
    keep_a_grown_up(book, guest_id)


@decision(ALL_PLAYERS)
def rename_player(book: Book, player: str, name: str) -> None:
    stored = player_of(book, player)
    # A stored name stays, even if today's rule would refuse it.
    if name != stored["name"]:
        book.put_player(stored | {"name": _free_name(book, name, player)})


@decision(ALL_PLAYERS, HISTORY, SAVES)
def remove_player(book: Book, player: str, guest_id: str) -> None:
    """Delete a player, with all their games and answers."""
    erase(book, player)
    keep_a_grown_up(book, guest_id)


@decision(PLAYER)
def prefer(book: Book, player: str, choices: Choices) -> None:
    book.put_player({**player_of(book, player), **choices})


@decision(ALL_PLAYERS)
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


def keep_a_grown_up(book: Book, guest_id: str) -> None:
    """If only children are left, add a guest, so that the lock has someone to hand back to.

    Release 1 let the guest be a little player. A device has only one guest, so none is added then.
    """
    if all(player["name"] and player.get("little") for player in book.players.values()):
        book.put_player(new_player(guest_id, None))


def erase(book: Book, player: str) -> None:
    for read in (HISTORY, SAVES):
        for entry in book.entries_of(player, read):
            book.write(read["store"], entry["key"], None)
    book.players.pop(player, None)
    book.write("players", player, None)


def with_animal(book: Book, player: Player, animals: list[str]) -> Player:
    """Give a new player the animal that fewest others have. Having none counts as the first."""
    taken = Counter(other.get("avatar", animals[0]) for other in book.players.values())
    animal = min(animals, key=taken.__getitem__)
    return player | {"avatar": animal, "dealt": animal}


def unused_name(book: Book, name: str) -> str:
    """The name itself or, if it is in use, the name with a number."""
    names = [player["name"] for player in book.players.values()]
    taken = {name_key(each) for each in [*names, *(GUEST_WORDS if None in names else ())] if each}
    numbered = (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)


def _free_name(book: Book, text: str, own_id: str) -> str:
    name = clean_name(text)
    if any(is_same_name(word, name) for word in GUEST_WORDS):
        raise WarError("that is what the player with no name is called", "name_guest")
    others = (player for player in book.players.values() if player["id"] != own_id)
    if any(is_same_name(player["name"], name) for player in others):
        raise WarError("that name is taken", "name_taken")
    return name
