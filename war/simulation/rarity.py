"""What was rare about a game, by the simulator's figures for its preset."""

from typing import Literal, TypedDict

from war.engine.game import Game
from war.simulation.figures import FIGURES, GAMES

Kind = Literal[
    "chain", "short", "long", "wars", "peace", "comeback", "lead_changes", "level", "loop"
]


class Rarity(TypedDict):
    """One game in `oneIn` reaches `count` of this kind, or for "short" ends within it."""

    kind: Kind
    count: int
    oneIn: int


def rarest(game: Game) -> Rarity | None:
    """None for a custom mix, for given piles, and for a game that is ordinary in every way."""
    if not game.seed or game.rules.name is None:
        return None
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
    """None of them depends on the seat, so one set of figures serves both."""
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
