"""Plain records of what happened in a round and in a game."""

from enum import StrEnum
from typing import NamedTuple

from war.engine.cards import Card


class Side(StrEnum):
    YOU = "you"
    COMPUTER = "computer"


class Reason(StrEnum):
    SHORT = "short"
    ALL_CARDS = "all_cards"
    LIMIT = "limit"


class Counts(NamedTuple):
    """Where the cards are. Some stay on the table only when a side falls short."""

    you: int
    computer: int
    table: int


class Lay(NamedTuple):
    """One side's cards in a battle, and whether it turned its won pile over to find them."""

    down: tuple[Card, ...]
    face_up: tuple[Card, ...]
    turned_over: bool

    @property
    def up(self) -> Card:
        """The face-up card. Where a side turns up two, this is the second."""
        return self.face_up[-1]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.down + self.face_up


class Battle(NamedTuple):
    """The flip that opens a round, or one war."""

    you: Lay
    computer: Lay


class Round(NamedTuple):
    """A whole round. It has no winner when a side fell short of cards for a war."""

    number: int
    battles: tuple[Battle, ...]
    winner: Side | None
    captured: tuple[Card, ...]
    cards: Counts

    @property
    def wars(self) -> int:
        """Every tie is a war, even one that couldn't be fought."""
        return len(self.battles) - (self.winner is not None)


class Loop(NamedTuple):
    """The position after round `since` comes back every `period` rounds."""

    since: int
    period: int

    @property
    def found_at(self) -> int:
        return self.since + self.period


class Outcome(NamedTuple):
    """Who won, and why."""

    seed: str
    winner: Side
    reason: Reason
    rounds: int
    wars: int
    cards: Counts
    loop: Loop | None

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {
            "winner": self.winner.value,
            "reason": self.reason.value,
            "cards": self.cards._asdict(),
            "loop": self.loop._asdict() if self.loop else None,
        }
