"""A simulation that grows a moment at a time, for a caller with other things to answer."""

from war.engine.game import Game
from war.engine.rules import Rules
from war.simulation.rows import CSV_HEADER, play_for_row
from war.simulation.tally import Tally
from war.spreadsheet import as_download, csv_text

# Dealing a game and writing its row take about as long as playing this many rounds.
ROUNDS_TO_DEAL = 100


class Sample:
    """The seeds from 1 up, as `war simulate` plays them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tally = Tally()
        self._lines: list[str] = []

    def grow(self, rounds: int, most_games: int) -> None:
        """Play whole games for about as long as that many rounds take."""
        while rounds > 0 and len(self._lines) < most_games:
            seed = len(self._lines) + 1
            game = Game.from_seed(seed, self.rules)
            self._lines.append(csv_text([play_for_row(game).values()]))
            self.tally.add(game, seed)
            rounds -= game.rounds + ROUNDS_TO_DEAL

    def csv(self, games: int) -> str:
        return as_download(CSV_HEADER + "".join(self._lines[:games]))
