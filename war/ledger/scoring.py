"""What a finished game earns, what a history adds up to, and who ranks where."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from war.engine.game import Game
from war.engine.records import Reason, Side


class Cards(TypedDict):
    you: int
    computer: int
    table: int


class Ending(TypedDict):
    """How a game ended. `points` is what it is worth the first time."""

    winner: Side
    reason: Reason
    rounds: int
    wars: int
    cards: Cards
    points: int
    biggestWar: int
    leadChanges: int
    comeback: int


class Totals(TypedDict):
    games: int
    wins: int
    points: int
    streak: int
    bestStreak: int
    wars: int
    biggestWar: int
    longestGame: int
    quickestWin: int
    comeback: int


class Score(TypedDict):
    """A player's challenges against one friend."""

    friend: str | None
    won: int
    lost: int


class Award(TypedDict):
    """`score` comes with a challenge, and `streak` with a daily deal."""

    points: int
    reason: Literal["won", "lost", "replay", "custom", "seat"]
    score: NotRequired[Score]
    streak: NotRequired[int]


NO_TOTALS: Totals = {
    "games": 0,
    "wins": 0,
    "points": 0,
    "streak": 0,
    "bestStreak": 0,
    "wars": 0,
    "biggestWar": 0,
    "longestGame": 0,
    "quickestWin": 0,
    "comeback": 0,
}


def ending_of(game: Game) -> Ending:
    """Play the game out. No claimed result is ever trusted."""
    outcome, story = game.finish(), game.story
    cards = outcome.cards
    return {
        "winner": outcome.winner,
        "reason": outcome.reason,
        "rounds": outcome.rounds,
        "wars": outcome.wars,
        "cards": {"you": cards.you, "computer": cards.computer, "table": cards.table},
        "points": game.points,
        "biggestWar": story.biggest_war,
        "leadChanges": story.lead_changes,
        "comeback": story.comeback,
    }


def earned(worth: int, is_replay: bool) -> int:
    """A deal always ends the same way, so only its first play scores."""
    return 0 if is_replay else worth


def with_game(totals: Totals, ending: Ending, is_replay: bool) -> Totals:
    """A replay is one more game in the history, and moves nothing else."""
    if is_replay:
        return totals | {"games": totals["games"] + 1}
    won, rounds = ending["winner"] == Side.YOU, ending["rounds"]
    streak = totals["streak"] + 1 if won else 0
    quickest = totals["quickestWin"]
    return {
        "games": totals["games"] + 1,
        "wins": totals["wins"] + won,
        "points": totals["points"] + ending["points"],
        "streak": streak,
        "bestStreak": max(totals["bestStreak"], streak),
        "wars": totals["wars"] + ending["wars"],
        "biggestWar": max(totals["biggestWar"], ending["biggestWar"]),
        "longestGame": max(totals["longestGame"], rounds),
        "quickestWin": min(quickest or rounds, rounds) if won else quickest,
        "comeback": max(totals["comeback"], ending["comeback"] if won else 0),
    }


def ranks(points: Sequence[int], first_place: int = 1, first_rank: int = 1) -> list[int]:
    """Ranks for falling points. Equal points share one, and a page may start within a tie.

    >>> ranks([90, 60, 60, 30])
    [1, 2, 2, 4]
    >>> ranks([60, 30], first_place=3, first_rank=2)
    [2, 4]
    """
    rank_of = dict.fromkeys(points[:1], first_rank)
    return [rank_of.setdefault(each, place) for place, each in enumerate(points, first_place)]
