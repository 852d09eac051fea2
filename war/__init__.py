"""War, the children's card game.

>>> from war import Game
>>> game = Game.from_seed("1600")
>>> game.step().winner
<Side.YOU: 'you'>
>>> game.finish().rounds
24
"""

from war.engine.cards import Card
from war.engine.errors import CardError, GameOverError, LinkError, RuleError, SeedError, WarError
from war.engine.game import Game
from war.engine.links import Deal
from war.engine.piles import parse_cards
from war.engine.records import Battle, Counts, Lay, Loop, Outcome, Reason, Round, Side
from war.engine.rules import CLASSIC, PRESETS, WIN_POINTS, Rules
from war.engine.seeds import clean_seed, daily_seed, new_seed
from war.engine.story import Story
from war.simulation.library import Simulation, simulate
from war.simulation.shapes import Row, Summary

__version__ = "3.0.0"

__all__ = [
    "CLASSIC",
    "PRESETS",
    "WIN_POINTS",
    "Battle",
    "Card",
    "CardError",
    "Counts",
    "Deal",
    "Game",
    "GameOverError",
    "Lay",
    "LinkError",
    "Loop",
    "Outcome",
    "Reason",
    "Round",
    "Row",
    "RuleError",
    "Rules",
    "SeedError",
    "Side",
    "Simulation",
    "Story",
    "Summary",
    "WarError",
    "clean_seed",
    "daily_seed",
    "new_seed",
    "parse_cards",
    "simulate",
]
