"""A simulation that is run in short steps, so that the page's other calls can go in between."""

from dataclasses import dataclass

from war.engine.cards import SUITS
from war.engine.game import Game
from war.engine.records import Side
from war.engine.rules import Rules
from war.simulation.rows import play_for_row
from war.simulation.shapes import Row
from war.simulation.tally import Tally

# Dealing a game and writing its row take about as long as playing this many rounds.
ROUNDS_TO_DEAL = 100


@dataclass
class Wins:
    """A number of games, with how many of them you won and how many ended level."""

    games: int = 0
    won: int = 0
    level: int = 0


class Sample:
    """The games played so far. They are the seeds from 1 up, as in `war simulate`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tally = Tally()
        self.rows: list[Row] = []
        self.by_aces = [Wins() for _ in range(len(SUITS) + 1)]

    def grow(self, rounds: int, most_games: int) -> None:
        """Play whole games for about as long as that many rounds take."""
        while rounds > 0 and len(self.rows) < most_games:
            seed = len(self.rows) + 1
            game = Game.from_seed(seed, self.rules)
            row = play_for_row(game)
            self.rows.append(row)
            self.tally.add(game, seed)
            wins = self.by_aces[row["your_aces"]]
            wins.games += 1
            wins.won += row["winner"] == Side.YOU
            wins.level += row["your_cards"] == row["computer_cards"]
            rounds -= game.rounds + ROUNDS_TO_DEAL
