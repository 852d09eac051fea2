"""Write war/simulation/figures.py. Run it with `python -m tests.engine.measure_figures`."""

import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from war import PRESETS, Game
from war.simulation.rarity import measures, reaches
from war.simulation.tally import Tally

GAMES = 20_000
ONE_IN = (3, 5, 10, 20, 50, 100, 200, 500)
# Fewer games than this would give a figure that is mostly chance.
FEWEST_GAMES = 20

TEMPLATE = '''"""What the simulator finds for each preset, over the seeds 1 to GAMES.

Written by `python -m tests.engine.measure_figures`. Don't edit it.
"""

from typing import TypedDict


class Figures(TypedDict):
    """`marks` counts the games that reach each mark of a rarity."""

    median_rounds: float
    mean_wars: float
    wins: int
    at_limit: int
    marks: dict[str, dict[int, int]]


GAMES = {games:_}

FIGURES: dict[str, Figures] = {figures}
'''


def play(rules, seeds):
    """The tally of these games, and how often each measure had each value."""
    tally, values = Tally(), defaultdict(Counter)
    for seed in seeds:
        game = Game.from_seed(seed, rules)
        tally.add(game, seed)
        for kind, value in measures(game).items():
            values[kind][int(value)] += 1
    return tally, values


def games_reaching(mark, kind, counts):
    return sum(games for value, games in counts.items() if reaches(kind, value, mark))


def marks_of(kind, counts):
    """For each degree of rarity, the mildest mark that is at least that rare."""
    reached = [(games_reaching(mark, kind, counts), mark) for mark in counts]
    mildest = (
        max((each for each in reached if each[0] * one_in <= GAMES), default=(0, 0))
        for one_in in ONE_IN
    )
    return {mark: games for games, mark in mildest if games >= FEWEST_GAMES}


def figures_of(rules):
    tally, values = play(rules, range(1, GAMES + 1))
    return {
        "median_rounds": tally.rounds.median,
        "mean_wars": round(tally.wars.mean, 2),
        "wins": tally.winners["you"],
        "at_limit": tally.endings["limit"],
        "marks": {kind: marks_of(kind, counts) for kind, counts in values.items()},
    }


if __name__ == "__main__":
    path = Path(__file__).parents[2] / "war/simulation/figures.py"
    figures = {name: figures_of(rules) for name, rules in PRESETS.items()}
    path.write_text(TEMPLATE.format(games=GAMES, figures=figures), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
