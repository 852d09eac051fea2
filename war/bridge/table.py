"""The table at each position of a game."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import checked
from war.bridge.rules import RuleChanges
from war.engine.errors import WarError
from war.engine.flips import Flip, flips
from war.engine.game import Game
from war.engine.links import Deal
from war.engine.records import Side
from war.ledger.scoring import Ending, ending_of


class Laid(TypedDict):
    card: str
    down: bool


class Seat(TypedDict):
    """`count` includes the cards just won, and `won` doesn't. `laid` ends with the card up."""

    count: int
    deck: int
    won: int
    wonTop: str | None
    turnedOver: bool
    laid: list[Laid]


class Frame(TypedDict):
    """The table after some flips. `battles` is 1 for a round's first, and 1 more for each war."""

    position: int
    round: int
    wars: int
    battles: int
    stake: int
    tie: bool
    winner: Side | None
    you: Seat
    computer: Seat
    looping: bool
    ending: Ending | None


class Chart(TypedDict):
    counts: tuple[int, ...]
    wars: list[int]


@exposed
def frames(seed: str, rules: RuleChanges, start: int, count: int) -> list[Frame]:
    """The table at position `start` and after the next flips, as far as the game goes."""
    replay = _replay_to(seed, rules, start)
    return [_frame(replay, at) for at in range(start, min(start + count, len(replay.flips)))]


@exposed
def seek(seed: str, rules: RuleChanges, start: int, goal: Literal["war", "end"] | int) -> int:
    """The position of the next "war", of the "end", or of a round's last flip."""
    game = _replay_to(seed, rules, start).flips
    last = len(game) - 1
    if goal == "war":
        openings = (at for at in range(start + 1, last) if len(game[at].battles) == 1)
        return next((at for at in openings if game[at].is_tie), last)
    if isinstance(goal, int):
        return next((at for at in range(last) if game[at + 1].round > goal), last)
    return last


@exposed
def chart(seed: str, rules: RuleChanges) -> Chart:
    """Your count after every round, and the rounds with a war."""
    replay = _replay_to(seed, rules, 0)
    wars = {flip.round for flip in replay.flips if flip.is_tie}
    return {"counts": replay.game.story.your_counts, "wars": sorted(wars)}


class _Replay(NamedTuple):
    game: Game
    flips: list[Flip]


@lru_cache(maxsize=2)
def _replay(played: Deal) -> _Replay:
    game = Game.from_seed(*played)
    return _Replay(game, list(flips(game)))


def _replay_to(seed: str, rules: RuleChanges, position: int) -> _Replay:
    replay = _replay(checked(seed, rules))
    if not 0 <= position < len(replay.flips):
        raise WarError(f"this game has no position {position}", "position")
    return replay


def _frame(replay: _Replay, position: int) -> Frame:
    flip = replay.flips[position]
    loop = replay.game.finish().loop
    stake = sum(len(lay.cards) for battle in flip.battles for lay in battle)
    is_last = position == len(replay.flips) - 1
    return {
        "position": position,
        "round": flip.round,
        "wars": flip.wars,
        "battles": len(flip.battles),
        "stake": stake,
        "tie": flip.is_tie,
        "winner": flip.winner,
        "you": _seat(flip, Side.YOU, stake),
        "computer": _seat(flip, Side.COMPUTER, stake),
        "looping": loop is not None and flip.round >= loop.found_at,
        "ending": ending_of(replay.game) if is_last else None,
    }


def _seat(flip: Flip, side: Side, stake: int) -> Seat:
    piles = getattr(flip, side)
    lays = [getattr(battle, side) for battle in flip.battles]
    return {
        "count": piles.deck + piles.won + (stake if flip.winner is side else 0),
        "deck": piles.deck,
        "won": piles.won,
        "wonTop": str(piles.won_top) if piles.won_top else None,
        "turnedOver": bool(lays) and lays[-1].turned_over,
        "laid": [{"card": str(card), "down": card != lay.up} for lay in lays for card in lay.cards],
    }
