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
    """Where the cards are.

    Cards stay on the table only when the game ends because a side has too few for a war.
    """

    you: int
    computer: int
    table: int


class Lay(NamedTuple):
    """The cards that one side lays in a battle.

    `turned_over` is whether its deck ran out, so that it had to turn its won pile over.
    """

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
        """The number of wars. Every tie counts, even if a side had too few cards to fight it."""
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
