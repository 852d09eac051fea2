"""Decisions: the functions of the ledger that the page calls by name.

A decision declares what it reads. The page fetches that, and calls it with a Book, which holds
those records and collects its writes. The page then stores the writes.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from war.engine.errors import WarError
from war.ledger.records import Player, Result, Save, StandIn, new_player
from war.ledger.scoring import NO_TOTALS, Ending

Store = Literal["players", "results", "saves", "setAside"]
Decide = TypeVar("Decide", bound=Callable[..., object])


class Query(TypedDict):
    store: Store
    player: NotRequired[str]
    link: NotRequired[str]
    uploaded: NotRequired[int]
    most: NotRequired[int]
    newestFirst: NotRequired[bool]


class Read(Query):
    """A query that a decision declares.

    Each field named in `by` is filled in from the call's arguments, or from its `save` argument.
    """

    name: str
    by: list[str]
    isRare: NotRequired[bool]


class Entry(TypedDict):
    """A record and its key.

    The page says whether a save `isUnderWay`, since it has to know that before Python is up.
    """

    key: Any
    record: Any
    isUnderWay: NotRequired[bool]


class Write(Entry):
    """A record to store under a key. With a null record, the key is deleted."""

    store: Store


class Reply(TypedDict):
    writes: list[Write]
    answer: Any


PLAYER = Read(name="players", store="players", by=["player"])
ALL_PLAYERS = Read(name="players", store="players", by=[])
SAVE = Read(name="saves", store="saves", by=["player", "link"])
SAVES = Read(name="saves", store="saves", by=["player"])
ALL_SAVES = Read(name="saves", store="saves", by=[])
PLAYS = Read(name="plays", store="results", by=["player", "link"])
HISTORY = Read(name="history", store="results", by=["player"])
ALL_HISTORY = Read(name="history", store="results", by=[])
SET_ASIDE = Read(name="setAside", store="setAside", by=[])


def rarely(read: Read) -> Read:
    """Fetched only when the decision turns out to need it, at the cost of asking twice."""
    return read | {"isRare": True}


class _NotBroughtError(Exception):
    pass


class Book:
    """The records that were brought to a decision, and the writes that it wants.

    Reads give the records as they were before the decision. The exception is `players`, which
    `put_player` updates.
    """

    def __init__(self, found: dict[str, list[Entry]], stand_ins: list[StandIn]) -> None:
        """`stand_ins` become players. The page sends them if its store is new or unreadable."""
        self._found = found
        self._by_player: dict[str, dict[object, list[Entry]]] = {}
        self._writes: dict[tuple[Store, str], Write] = {}
        self.players: dict[str, Player] = {}
        for entry in found.get("players", []):
            self._open_player(entry)
        for each in stand_ins:
            self.put_player({**new_player(each["id"], each["name"]), **each})

    def entries(self, read: Read) -> list[Entry]:
        if read["name"] not in self._found:
            raise _NotBroughtError(read["name"])
        return self._found[read["name"]]

    def records(self, read: Read) -> list[Any]:
        return [entry["record"] for entry in self.entries(read)]

    def entries_of(self, player: str, read: Read) -> list[Entry]:
        """One player's share of a read, which may have brought everyone's."""
        if read["name"] not in self._by_player:
            shares = defaultdict(list)
            for entry in self.entries(read):
                if isinstance(entry["key"], list):
                    shares[entry["key"][0]].append(entry)
            self._by_player[read["name"]] = shares
        return self._by_player[read["name"]][player]

    def results(self, read: Read, player: str) -> list[Result]:
        """A player's results. A damaged one is left in the store, and is skipped here."""
        entries = self.entries_of(player, read)
        return [entry["record"] for entry in entries if _is_result(entry["record"])]

    def history(self, player: str) -> list[Result]:
        return self.results(HISTORY, player)

    def damaged_results(self) -> list[Entry]:
        return [entry for entry in self.entries(HISTORY) if not _is_result(entry["record"])]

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

    @property
    def writes(self) -> list[Write]:
        return list(self._writes.values())

    def _open_player(self, entry: Entry) -> None:
        key, record = str(entry["key"]), entry["record"]
        if _is_player(record):
            self.players[key] = record
        else:
            # A damaged player is made anew. Their games are in other stores, and are counted again.
            name = record.get("name")
            mended = new_player(key, name if isinstance(name, str) else None)
            del mended["counted"]
            self.put_player(mended)
            self.write("setAside", f"player {key}", as_found(entry))


def player_of(book: Book, player: str) -> Player:
    if player not in book.players:
        raise WarError("that player is no longer on this device", "player_gone")
    return book.players[player]


def as_found(entry: Entry) -> object:
    """The form in which a record is set aside."""
    return {"version": 1, "key": entry["key"], "record": entry["record"]}


def _is_player(record: object) -> bool:
    match record:
        case {
            "name": str() | None,
            "aliases": list(),
            "account": {"id": str()} | None,
            "totals": dict(totals),
        }:
            return all(isinstance(totals.get(name), int) for name in NO_TOTALS)
    return False


def _is_result(record: object) -> bool:
    match record:
        case {"seed": str(), "rules": dict(), "preset": _, "uploaded": _, "ending": dict(ending)}:
            return ending.keys() >= Ending.__required_keys__
    return False


class Decision(NamedTuple):
    decide: Callable[..., object]
    reads: list[Read]

    def make(
        self, found: dict[str, list[Entry]], stand_ins: list[StandIn], values: Any
    ) -> Reply | None:
        """Gives None if the decision needs its rare reads too. The page then asks again."""
        book = Book(found, stand_ins)
        try:
            answer = self.decide(book, **values)
        except _NotBroughtError as missing:
            if missing.args[0] not in (read["name"] for read in self.reads):
                raise
            return None
        return {"writes": book.writes, "answer": answer}


DECISIONS: dict[str, Decision] = {}


def decision(*reads: Read) -> Callable[[Decide], Decide]:
    """Let the page ask for this function by name. It is brought these reads, and no others."""

    def register(decide: Decide) -> Decide:
        DECISIONS[decide.__name__] = Decision(decide, list(reads))
        return decide

    return register
