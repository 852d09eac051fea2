"""The ledger's view of a device: the records that it was brought, and the writes that it wants.

A decision reads what it needs. If that wasn't brought, it stops, and the caller fetches it and asks
again. So the caller knows nothing of which records a decision rests on, and a long history is
fetched only when it matters.
"""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict, Unpack

from war.ledger.records import Player, Result, Save, new_player

Store = Literal["players", "results", "saves", "setAside"]


class Filter(TypedDict, total=False):
    player: str
    link: str
    linkStart: str
    uploaded: int
    most: int
    newestFirst: bool


class Query(Filter):
    store: Store


class Entry(TypedDict):
    key: object
    record: object


class Found(TypedDict):
    query: Query
    entries: list[Entry]


class Write(Entry):
    """A null record deletes."""

    store: Store


class Reply(TypedDict):
    """Either a query to answer before asking again, or the writes to store and the answer."""

    needs: NotRequired[Query]
    writes: NotRequired[list[Write]]
    answer: NotRequired[object]


class _NotBroughtError(Exception):
    pass


class Book:
    def __init__(self, found: list[Found], guest: str) -> None:
        """There is always a player: on a device with none, the guest gets the id `guest`."""
        self._found = found
        self._writes: dict[tuple[Store, str], Write] = {}
        players: list[Player] = self._records({"store": "players"})
        self.players = {player["id"]: player for player in players}
        if not players:
            self.put_player(new_player(guest, None))

    def entries(self, query: Query) -> list[Entry]:
        """As they are stored: this decision's own writes don't show."""
        for found in self._found:
            if found["query"] == query:
                return found["entries"]
        raise _NotBroughtError(query)

    def results(self, **wanted: Unpack[Filter]) -> list[Result]:
        return self._records({"store": "results", **wanted})

    def write(self, store: Store, key: object, record: object) -> None:
        self._writes[store, repr(key)] = {"store": store, "key": key, "record": record}

    def put_player(self, player: Player) -> None:
        if self.players.get(player["id"]) != player:
            self.players[player["id"]] = player
            self.write("players", player["id"], player)

    def put_result(self, result: Result) -> None:
        self.write("results", [result["player"], result["finishedAt"], result["link"]], result)

    def put_save(self, save: Save) -> None:
        self.write("saves", [save["player"], save["link"]], save)

    def delete_all(self, store: Store, player: str) -> None:
        for entry in self.entries({"store": store, "player": player}):
            self.write(store, entry["key"], None)

    @property
    def writes(self) -> list[Write]:
        return list(self._writes.values())

    def _records(self, query: Query) -> list[Any]:
        return [entry["record"] for entry in self.entries(query)]


def decide(
    decision: Callable[..., object], found: list[Found], guest: str, values: dict[str, Any]
) -> Reply:
    try:
        book = Book(found, guest)
        answer = decision(book, **values)
    except _NotBroughtError as missing:
        return {"needs": missing.args[0]}
    return {"writes": book.writes, "answer": answer}
