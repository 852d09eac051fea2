"""The odds of a mix of rules, simulated while the player looks on.

Each call plays a few milliseconds' worth of games, so that no other call waits long behind it.
"""

from functools import lru_cache
from itertools import pairwise
from typing import TypedDict, cast

from war.bridge.calls import exposed
from war.bridge.rules import RuleChanges, Ruleset, Typical, minutes_by_hand, ruleset
from war.engine.records import Reason, Side
from war.engine.rules import Rules
from war.simulation.sample import Sample, Wins
from war.simulation.shapes import Row
from war.spreadsheet import Cell

ROUNDS_A_CALL = 3000
# A share is then known to about one point in a hundred, and more would only drain a battery.
MOST_GAMES = 5000
# Rounds between the bands of a picture. They widen, to suit short and long games alike.
BANDS = (0, 10, 20, 50, 100, 200, 500, 1000, 10_000)


class Band(TypedDict):
    """The share of games that have `least` to `most` rounds."""

    least: int
    most: int
    share: float


class Chance(TypedDict):
    """`wins` is the share of these games that you win. `level` is the share won as a tie."""

    games: int
    wins: float
    level: float


class Odds(Ruleset, Typical):
    """`level` is the share that end level. `aces` has a chance for 0 to 4 in your opening hand."""

    games: int
    final: bool
    level: float
    aces: list[Chance]
    bands: list[Band]


_sample = lru_cache(maxsize=4)(Sample)


@exposed
def odds(rules: RuleChanges) -> Odds:
    """Play some more games by these rules, and give the figures of all of them so far."""
    sample = _sample(Rules.from_mapping(rules).house)
    sample.grow(ROUNDS_A_CALL, MOST_GAMES)
    tally, games = sample.tally, sample.tally.games
    rounds, wars = tally.rounds.median, tally.wars.mean
    return {
        **ruleset(sample.rules),
        "rounds": round(rounds),
        "wars": round(wars, 1),
        "minutes": minutes_by_hand(sample.rules, rounds, wars),
        "atLimit": tally.endings[Reason.LIMIT] / games,
        "wins": tally.winners[Side.YOU] / games,
        "games": games,
        "final": games == MOST_GAMES,
        "level": sum(wins.level for wins in sample.by_aces) / games,
        "aces": [_chance(wins) for wins in sample.by_aces],
        "bands": _bands(sample),
    }


@exposed
def odds_rows(rules: RuleChanges, games: int) -> list[list[Cell]]:
    """The columns' names, and a row for each of the games that `odds` gave figures of."""
    sample = _sample(Rules.from_mapping(rules).house)
    while sample.tally.games < games:  # Only if the worker has been restarted since.
        sample.grow(ROUNDS_A_CALL, games)
    rows = [Row.__annotations__, *(row.values() for row in sample.rows[:games])]
    return cast(list[list[Cell]], [list(row) for row in rows])


def _chance(wins: Wins) -> Chance:
    games = max(wins.games, 1)
    return {"games": wins.games, "wins": wins.won / games, "level": wins.level / games}


def _bands(sample: Sample) -> list[Band]:
    """As far as the limit, so that the picture keeps its shape while games are added."""
    lengths, limit = sample.tally.rounds.counts, sample.rules.limit
    return [
        Band(
            least=after + 1,
            most=min(most, limit),
            share=sum(lengths[one] for one in lengths if after < one <= most) / lengths.total(),
        )
        for after, most in pairwise(BANDS)
        if after < limit
    ]
