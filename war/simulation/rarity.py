"""What was rare about a game, by the simulator's figures for its preset."""

from typing import Literal, TypedDict

from war.engine.game import Game
from war.simulation.figures import FIGURES, GAMES

Kind = Literal[
    "chain", "short", "long", "wars", "peace", "comeback", "lead_changes", "level", "loop"
]


class Rarity(TypedDict):
    """Something rare about a game: one game in `oneIn` has at least `count` of this `kind`.

    For the kind "short", one game in `oneIn` ends within `count` rounds.
    """

    kind: Kind
    count: int
    oneIn: int


def rarest(game: Game) -> Rarity | None:
    """The rarest thing about a game, or None if it is ordinary in every way.

    It is also None for custom rules and for a game from given piles, which have no figures.
    """
    if not game.seed or game.rules.name is None:
        return None
    # A mark is a threshold, such as 3 ties in one round. Each comes with the number of simulated
    # games that reached it.
    marks = FIGURES[game.rules.name]["marks"]
    reached = [
        (games, kind, mark)
        for kind, value in measures(game).items()
        for mark, games in marks[kind].items()
        if reaches(kind, value, mark)
    ]
    if not reached:
        return None
    games, kind, mark = min(reached)
    return Rarity(kind=kind, count=mark, oneIn=round(float(f"{GAMES / games:.2g}")))


def measures(game: Game) -> dict[Kind, int]:
    """The game's value for each kind of rarity.

    None of them depends on the seat, so a preset's figures serve for both seats.
    """
    outcome, story = game.finish(), game.story
    return {
        "chain": game.war_chain,
        "short": outcome.rounds,
        "long": outcome.rounds,
        "wars": outcome.wars,
        "peace": outcome.wars == 0,
        "comeback": story.comeback,
        "lead_changes": story.lead_changes,
        "level": outcome.cards.you == outcome.cards.computer,
        "loop": outcome.loop is not None,
    }


def reaches(kind: Kind, value: int, mark: int) -> bool:
    return value <= mark if kind == "short" else value >= mark
