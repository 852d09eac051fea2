"""A deal for two friends, which favours neither seat."""

from collections.abc import Iterator
from itertools import islice

from war.engine.game import Game
from war.engine.records import Side
from war.engine.rules import Rules
from war.engine.seeds import shuffled

# Under any preset, about half of all seeds are suitable, so these tries all but never run out.
MOST_TRIES = 60


def fair_seed(rules: Rules, fresh: Iterator[str]) -> str:
    """Pick from the `fresh` seeds one whose game each seat is equally likely to win.

    The first seed is used only as a coin toss, which chooses the winning side. The result is the
    next seed whose game that side wins, or the first seed if none is found.

    Games that end level are skipped, because the first seat always wins those. Skipping them would
    not be enough without the toss: the order in which cards are captured also favours the first
    seat.
    """
    toss = next(fresh)
    winner = shuffled(Side, f"toss:{toss}")[0]
    for seed in islice(fresh, MOST_TRIES):
        outcome = Game.from_seed(seed, rules).finish()
        if outcome.winner is winner and outcome.cards.you != outcome.cards.computer:
            return seed
    return toss
