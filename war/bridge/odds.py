"""The odds of a mix of rules, simulated while the player looks on.

Each call plays a few milliseconds' worth of games, so that no other call waits long behind it.
The simulator is imported on first use, to keep it out of the page's start.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from war.bridge.calls import exposed
from war.bridge.rules import RuleChanges, Ruleset, Typical, ruleset
from war.engine.records import Reason, Side
from war.engine.rules import CLASSIC, Rules
from war.simulation.figures import FIGURES, GAMES

if TYPE_CHECKING:
    from war.simulation.sample import Sample

ROUNDS_A_CALL = 3000
# A share is then known to about one point in a hundred, and more would only drain a battery.
MOST_GAMES = 5000


class Band(TypedDict):
    """The share of games, and of Classic's, that end after the last band and by round `most`."""

    most: int
    share: float
    classic: float


class Odds(Ruleset, Typical):
    games: int
    final: bool
    bands: list[Band]


@exposed
def odds(rules: RuleChanges) -> Odds:
    """Play some more games by these rules, and give the figures of all of them so far."""
    from war.simulation.report import BANDS, bands

    sample = _sample(Rules.from_mapping(rules))
    sample.grow(ROUNDS_A_CALL, MOST_GAMES)
    tally, games = sample.tally, sample.tally.games
    counts = zip(BANDS, bands(tally.rounds), FIGURES["classic"]["bands"], strict=True)
    shares = [Band(most=most, share=own / games, classic=its / GAMES) for most, own, its in counts]
    return {
        **ruleset(sample.rules),
        "rounds": round(tally.rounds.median),
        "wars": tally.wars.mean,
        "atLimit": tally.endings[Reason.LIMIT] / games,
        "wins": tally.winners[Side.YOU] / games,
        "games": games,
        "final": games == MOST_GAMES,
        "bands": shares if sample.rules.limit > CLASSIC.limit else shares[:-1],
    }


@exposed
def odds_csv(rules: RuleChanges, games: int) -> str:
    """A row for each of the games that `odds` gave figures of."""
    sample = _sample(Rules.from_mapping(rules))
    while sample.tally.games < games:  # Only if the worker has been restarted since.
        sample.grow(ROUNDS_A_CALL, games)
    return sample.csv(games)


@lru_cache(maxsize=4)
def _sample(rules: Rules) -> "Sample":
    from war.simulation.sample import Sample

    return Sample(rules)
