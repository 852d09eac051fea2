"""The table at each position of a game."""

from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import checked
from war.bridge.rules import RuleChanges
from war.bridge.shape import Chart, Highlight, Shape, count_of, stake_of
from war.engine.chosen import Chosen, chosen_in
from war.engine.errors import WarError
from war.engine.flips import Flip, flips
from war.engine.game import Game
from war.engine.links import Deal
from war.engine.records import Reason, Side
from war.engine.rules import COMPARES, Rules
from war.ledger.scoring import Ending, ending_of
from war.simulation.rarity import Rarity, rarest

# The rounds that are left are counted down from this many.
COUNTDOWN = 50


class Laid(TypedDict):
    card: str
    down: bool


class Half(TypedDict):
    """One side of the table. `count` includes the cards just won, and `won` doesn't.

    `laid` ends with the one or two cards that decide, in the order that they are read. `numbers`
    are theirs in the same order, and `value` is what they are worth, such as "12" or "1/2".
    """

    count: int
    deck: int
    won: int
    turnedOver: bool
    laid: list[Laid]
    numbers: list[int]
    value: str


class RightAnswers(TypedDict):
    """What a child should answer at a flip. It has only the questions that the game can ask."""

    side: NotRequired[Side | Literal["equal"]]
    value: NotRequired[int]


Cause = Literal["all_cards", "short", "both_short", "one_card", "limit", "loop"]


class Verdict(Ending):
    """An ending, and what it takes to explain it. A war needs `needed` cards.

    `loop` is the round from which the cards went in circles.
    """

    cause: Cause
    level: bool
    needed: int
    loop: int | None
    rarity: Rarity | None
    chart: Chart
    moment: Highlight | None


class Frame(TypedDict):
    """The table after some flips. `battles` is 1 for a round's first, and 1 more for each war.

    `winner` holds the higher value, except in an `upset`, where the lowest beats the highest.
    `best` is the highest face-down card of a war just won. `roundsLeft` is given only in the
    last COUNTDOWN rounds before the limit. `middle` is the chosen number that lies between the
    sides, which is part of each one's `value` but not of its `numbers`.
    """

    position: int
    round: int
    wars: int
    battles: int
    stake: int
    tie: bool
    winner: Side | None
    upset: bool
    right: RightAnswers
    you: Half
    computer: Half
    looping: bool
    ending: Verdict | None
    best: NotRequired[str]
    roundsLeft: NotRequired[int]
    middle: NotRequired[int]


@exposed
def frames(
    seed: str, rules: RuleChanges, start: int, count: int, chosen: str | None = None
) -> list[Frame]:
    """The table at position `start` and after the next flips, as far as the game goes."""
    replay = _replay_to(seed, rules, start)
    page = [_frame(replay, at) for at in range(start, min(start + count, len(replay.flips)))]
    if numbers := chosen_in(chosen, replay.game.rules):
        return [_with_middle(frame, numbers, replay.game.seed) for frame in page]
    return page


@exposed
def seek(seed: str, rules: RuleChanges, start: int, goal: Literal["war", "end"] | int) -> int:
    """The position of the next "war", of the "end", or of a round's last flip.

    Looking for a war never ends the game: with none left, it stops at the last flip but one.
    """
    game = _replay_to(seed, rules, start).flips
    last = len(game) - 1
    if goal == "war":
        openings = (at for at in range(start + 1, last) if len(game[at].battles) == 1)
        return next((at for at in openings if game[at].is_tie), max(last - 1, start))
    if isinstance(goal, int):
        return next((at for at in range(last) if game[at + 1].round > goal), last)
    return last


@exposed
def chart(seed: str, rules: RuleChanges, position: int) -> Chart:
    """The game as far as a position. Any more would give away how it goes on."""
    return Shape(_replay_to(seed, rules, position).flips[: position + 1]).chart()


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
    flip, rules = replay.flips[position], replay.game.rules
    loop = replay.game.finish().loop
    flips_left = len(replay.flips) - 1 - position
    frame: Frame = {
        "position": position,
        "round": flip.round,
        "wars": flip.wars,
        "battles": len(flip.battles),
        "stake": stake_of(flip),
        "tie": flip.is_tie,
        "winner": flip.winner,
        "upset": _is_upset(flip, rules),
        "right": _right_answers(flip, rules),
        "you": _half(flip, Side.YOU, rules),
        "computer": _half(flip, Side.COMPUTER, rules),
        "looping": loop is not None and flip.round >= loop.found_at,
        "ending": None if flips_left else _verdict(replay),
    }
    if best := _best_buried(flip, rules):
        frame["best"] = best
    if rules.limit - flip.round <= COUNTDOWN:
        frame["roundsLeft"] = rules.limit - flip.round
    return frame


def _with_middle(frame: Frame, chosen: Chosen, seed: str) -> Frame:
    """The higher card takes the round by itself, so only the child's own value is asked."""
    if frame["position"] == 0:
        return frame
    middle = chosen.middle(seed, frame["position"])
    yours, theirs = (
        int(COMPARES[chosen.compare].value([middle, *half["numbers"]]))
        for half in (frame["you"], frame["computer"])
    )
    return frame | {
        "middle": middle,
        "right": {"value": yours},
        "you": frame["you"] | {"value": str(yours)},
        "computer": frame["computer"] | {"value": str(theirs)},
    }


def _half(flip: Flip, side: Side, rules: Rules) -> Half:
    piles = getattr(flip, side)
    lays = [getattr(battle, side) for battle in flip.battles]
    return {
        "count": count_of(flip, side),
        "deck": piles.deck,
        "won": piles.won,
        "turnedOver": bool(lays) and lays[-1].turned_over,
        "laid": [
            {"card": str(card), "down": card in lay.down}
            for lay in lays
            for card in (*lay.down, *rules.in_order(lay.face_up))
        ],
        "numbers": rules.numbers(lays[-1].face_up) if lays else [],
        "value": rules.value_text(lays[-1].face_up) if lays else "",
    }


def _right_answers(flip: Flip, rules: Rules) -> RightAnswers:
    right: RightAnswers = {"side": flip.winner or "equal"}
    if flip.battles and rules.has_value:
        right["value"] = int(rules.value(flip.battles[-1].you.face_up))
    return right


def _is_upset(flip: Flip, rules: Rules) -> bool:
    if flip.winner is None:
        return False
    yours, theirs = (rules.value(lay.face_up) for lay in flip.battles[-1])
    return (yours > theirs) != (flip.winner is Side.YOU)


def _best_buried(flip: Flip, rules: Rules) -> str | None:
    """The highest face-down card of a war just won. Of two equals, it is the loser's."""
    if flip.winner is None:
        return None
    buried = [
        (rules.number(card), side is not flip.winner, str(card))
        for battle in flip.battles
        for side in Side
        for card in getattr(battle, side).down
    ]
    return max(buried)[-1] if buried else None


def _verdict(replay: _Replay) -> Verdict:
    game, shape = replay.game, Shape(replay.flips)
    outcome = game.finish()
    moment = shape.moment(outcome.winner)
    needed = game.rules.war_needs
    cause: Cause = "all_cards"
    if outcome.reason is Reason.SHORT and not outcome.cards.table:
        cause = "one_card"
    elif outcome.reason is Reason.SHORT:
        cause = "both_short" if max(outcome.cards[:2]) < needed else "short"
    elif outcome.reason is Reason.LIMIT:
        cause = "loop" if outcome.loop else "limit"
    return {
        **ending_of(game),
        "cause": cause,
        "level": outcome.cards.you == outcome.cards.computer,
        "needed": needed,
        "loop": outcome.loop.since if outcome.loop else None,
        "rarity": rarest(game),
        "chart": shape.chart(moment),
        "moment": moment,
    }
