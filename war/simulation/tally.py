"""What is kept of many games: counts, never the games, so memory doesn't grow with their number.

Everything is a whole number until it is reported, so the order of adding can't change a result.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from war.engine.game import Game
from war.engine.records import Reason, Side
from war.engine.rules import Rules


class Record(NamedTuple):
    value: int
    seed: int


class Distribution:
    """How often each value of a measure came up, and the lowest seed that gave it."""

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self._first_seeds: dict[int, int] = {}

    def add(self, value: int, seed: int, times: int = 1) -> None:
        self.counts[value] += times
        self._first_seeds[value] = min(seed, self._first_seeds.get(value, seed))

    def merge(self, other: "Distribution") -> None:
        for value, times in other.counts.items():
            self.add(value, other._first_seeds[value], times)

    @property
    def lowest(self) -> Record:
        return Record(*min(self._first_seeds.items()))

    @property
    def highest(self) -> Record:
        return Record(*max(self._first_seeds.items()))

    @property
    def total(self) -> int:
        return sum(value * times for value, times in self.counts.items())

    @property
    def mean(self) -> float:
        return self.total / self.counts.total()

    @property
    def standard_error(self) -> float | None:
        """The standard error of the mean, or None for a single game."""
        size = self.counts.total()
        if size < 2:
            return None
        squares = sum(value**2 * times for value, times in self.counts.items())
        return math.sqrt((size * squares - self.total**2) / (size**2 * (size - 1)))

    @property
    def median(self) -> float:
        size = self.counts.total()
        return (self._nth((size + 1) // 2) + self._nth(size // 2 + 1)) / 2

    def percentile(self, percent: int) -> int:
        """The lowest value that at least this share of games doesn't exceed."""
        return self._nth(math.ceil(self.counts.total() * percent / 100))

    def _nth(self, place: int) -> int:
        values = sorted(self.counts)
        reached = accumulate(self.counts[value] for value in values)
        return next(value for value, last in zip(values, reached, strict=True) if last >= place)


@dataclass
class Tally:
    winners: Counter[Side] = field(default_factory=Counter)
    endings: Counter[Reason] = field(default_factory=Counter)
    level_at_limit: int = 0
    loops: int = 0
    level_loops: int = 0
    rounds: Distribution = field(default_factory=Distribution)
    wars: Distribution = field(default_factory=Distribution)
    biggest_wars: Distribution = field(default_factory=Distribution)

    @property
    def games(self) -> int:
        return self.winners.total()

    def add(self, game: Game, seed: int) -> None:
        outcome = game.finish()
        is_level = outcome.cards.you == outcome.cards.computer
        self.winners[outcome.winner] += 1
        self.endings[outcome.reason] += 1
        self.level_at_limit += is_level and outcome.reason is Reason.LIMIT
        self.loops += outcome.loop is not None
        self.level_loops += is_level and outcome.loop is not None
        self.rounds.add(outcome.rounds, seed)
        self.wars.add(outcome.wars, seed)
        self.biggest_wars.add(game.biggest_war, seed)

    def merge(self, other: "Tally") -> None:
        self.winners += other.winners
        self.endings += other.endings
        self.level_at_limit += other.level_at_limit
        self.loops += other.loops
        self.level_loops += other.level_loops
        self.rounds.merge(other.rounds)
        self.wars.merge(other.wars)
        self.biggest_wars.merge(other.biggest_wars)


def tally_games(seeds: range, rules: Rules) -> Tally:
    tally = Tally()
    for seed in seeds:
        tally.add(Game.from_seed(seed, rules), seed)
    return tally
