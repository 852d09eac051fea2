"""All that the page sees of Python: `call(name, json)` gives back JSON.

The bridge keeps no game of its own. Every call names its deal and position, so a restarted worker
carries on as if nothing had happened. web/src/engine/types.js describes these shapes to JavaScript.
"""

import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from war.engine.errors import WarError
from war.engine.flips import Flip, flips
from war.engine.game import Game
from war.engine.links import Deal, Reading, read_address, read_pasted
from war.engine.records import Side
from war.engine.rules import ALLOWED, PRESETS, WIN_POINTS, Rules
from war.engine.seeds import clean_seed, daily_seed, new_seed

Json = dict[str, Any]
Call = TypeVar("Call", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}


def call(name: str, arguments: str) -> str:
    """Answer with {"value": …}, or with {"error": …} for bad input."""
    try:
        return json.dumps({"value": CALLS[name](**json.loads(arguments))})
    except WarError as error:
        problem = {"code": error.code, "message": str(error), "details": error.details}
        return json.dumps({"error": problem})


def _exposed(function: Call) -> Call:
    CALLS[function.__name__] = function
    return function


@_exposed
def rulebook() -> Json:
    """The presets, the values that each rule allows, and what a win earns."""
    return {
        "presets": {name: _rules_json(rules) for name, rules in PRESETS.items()},
        "allowed": {
            name: {"least": values[0], "most": values[-1]} if isinstance(values, range) else values
            for name, values in ALLOWED.items()
        },
        "points": WIN_POINTS,
    }


@_exposed
def deal(rules: Json, seed: str | None = None) -> Json:
    """A checked deal. Without a seed, a fresh one."""
    return _deal_json(_checked(new_seed() if seed is None else seed, rules))


@_exposed
def daily(year: int, month: int, day: int) -> Json:
    return _deal_json(Deal(daily_seed(date(year, month, day))))


@_exposed
def address(text: str) -> Json:
    """The deal that the page's address names, if any."""
    return _reading_json(read_address(text), {})


@_exposed
def pasted(text: str, rules: Json) -> Json:
    """The deal that someone typed or pasted. A bare word is played by the given rules."""
    return _reading_json(read_pasted(text), rules)


@_exposed
def frames(seed: str, rules: Json, start: int, count: int) -> list[Json]:
    """The table at position `start` and after the next flips, as far as the game goes."""
    replay = _replay_to(seed, rules, start)
    return [_frame(replay, at) for at in range(start, min(start + count, len(replay.flips)))]


@_exposed
def seek(seed: str, rules: Json, start: int, goal: str | int) -> int:
    """The position of the next "war", of the "end", or of a round's last flip."""
    game = _replay_to(seed, rules, start).flips
    last = len(game) - 1
    if goal == "war":
        openings = (at for at in range(start + 1, last) if len(game[at].battles) == 1)
        return next((at for at in openings if game[at].is_tie), last)
    if isinstance(goal, int):
        return next((at for at in range(last) if game[at + 1].round > goal), last)
    return last


@_exposed
def chart(seed: str, rules: Json) -> Json:
    """Your count after every round, and the rounds with a war."""
    replay = _replay_to(seed, rules, 0)
    wars = {flip.round for flip in replay.flips if flip.is_tie}
    return {"counts": replay.game.story.your_counts, "wars": sorted(wars)}


@_exposed
def results(deals: list[Json]) -> list[Json]:
    """Play games from a backup or an account again, so that no claimed result is trusted."""
    checked = [_checked(each["seed"], each["rules"]) for each in deals]
    return [
        {"deal": _deal_json(each), "ending": _ending(Game.from_seed(*each))} for each in checked
    ]


class _Replay(NamedTuple):
    game: Game
    flips: list[Flip]


@lru_cache(maxsize=2)
def _replay(played: Deal) -> _Replay:
    game = Game.from_seed(*played)
    return _Replay(game, list(flips(game)))


def _replay_to(seed: str, rules: Json, position: int) -> _Replay:
    replay = _replay(_checked(seed, rules))
    if not 0 <= position < len(replay.flips):
        raise WarError(f"this game has no position {position}", "position")
    return replay


def _checked(seed: str, rules: Json) -> Deal:
    return Deal(clean_seed(seed), Rules.from_mapping(rules))


def _rules_json(rules: Rules) -> Json:
    return {"rules": rules.changes(), "inForce": rules.as_dict(), "preset": rules.preset}


def _deal_json(named: Deal) -> Json:
    return {"seed": named.seed, "link": named.link} | _rules_json(named.rules)


def _reading_json(reading: Reading, usual_rules: Json) -> Json:
    if reading.seed is None and reading.rules is None:
        return {"deal": None, "ignored": reading.ignored}
    rules = usual_rules if reading.rules is None else reading.rules.changes()
    return {"deal": deal(rules, reading.seed), "ignored": reading.ignored}


def _frame(replay: _Replay, position: int) -> Json:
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
        "ending": _ending(replay.game) if is_last else None,
    }


def _seat(flip: Flip, side: Side, stake: int) -> Json:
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


def _ending(game: Game) -> Json:
    outcome, story = game.finish(), game.story
    return outcome.as_json() | {
        "points": game.points,
        "biggestWar": story.biggest_war,
        "leadChanges": story.lead_changes,
        "comeback": story.comeback,
    }
