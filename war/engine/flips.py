"""A game as the page shows it: one picture of the table for every tap on Flip.

A round without a tie is one flip, and each war fought is one more. A position is a number of
flips, so position 0 is the deal.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from war.engine.game import Game
from war.engine.records import Battle, Lay, Side
from war.engine.table import Hand


class Piles(NamedTuple):
    """How many cards are in one side's two piles, not counting those that lie on the table."""

    deck: int
    won: int

    def after(self, lay: Lay) -> "Piles":
        laid = len(lay.cards)
        if lay.turned_over:
            return Piles(self.deck + self.won - laid, 0)
        return Piles(self.deck - laid, self.won)


class Flip(NamedTuple):
    """The table once the cards are turned, and before the winner sweeps them up.

    `your_start` and `computer_start` are the piles as the round began. The piles at this flip are
    worked out only when asked for, because a game that is skipped draws only its last flip.
    """

    round: int
    wars: int
    battles: tuple[Battle, ...]
    winner: Side | None
    your_start: Piles
    computer_start: Piles

    @property
    def you(self) -> Piles:
        return reduce(Piles.after, (battle.you for battle in self.battles), self.your_start)

    @property
    def computer(self) -> Piles:
        lays = (battle.computer for battle in self.battles)
        return reduce(Piles.after, lays, self.computer_start)

    @property
    def is_tie(self) -> bool:
        return self.winner is None and bool(self.battles)


def flips(game: Game) -> Iterator[Flip]:
    """Play a game through, starting with the table as dealt."""
    yield Flip(game.rounds, game.wars, (), None, _piles(game.you), _piles(game.computer))
    while not game.is_over:
        you, computer, wars = _piles(game.you), _piles(game.computer), game.wars
        played = game.step()
        for shown in range(1, len(played.battles) + 1):
            winner = played.winner if shown == len(played.battles) else None
            wars += winner is None
            yield Flip(played.number, wars, played.battles[:shown], winner, you, computer)


def _piles(hand: Hand) -> Piles:
    return Piles(len(hand.deck), len(hand.won))
