"""A deal for two friends, which favours neither seat."""

from collections.abc import Iterator
from itertools import islice

from war.engine.game import Game
from war.engine.records import Side
from war.engine.rules import Rules
from war.engine.seeds import shuffled

# Under any preset, about every second seed will do.
MOST_TRIES = 60


def fair_seed(rules: Rules, fresh: Iterator[str]) -> str:
    """The first of these seeds tosses a coin for the winner. The answer is the next that agrees.

    Level games are passed over, since the first seat is given those. That alone would still leave
    it an edge, because the order of capture favours it.
    """
    toss = next(fresh)
    winner = shuffled(Side, f"toss:{toss}")[0]
    for seed in islice(fresh, MOST_TRIES):
        outcome = Game.from_seed(seed, rules).finish()
        if outcome.winner is winner and outcome.cards.you != outcome.cards.computer:
            return seed
    return toss
