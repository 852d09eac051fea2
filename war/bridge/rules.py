"""House rules, as the page is told them."""

from typing import TypedDict, cast

from war.bridge.calls import exposed
from war.engine.cards import RANK_NAMES
from war.engine.chosen import CHOOSABLE, Chosen
from war.engine.errors import RuleError
from war.engine.rules import ALLOWED, CLASSIC, PRESETS, Rules
from war.simulation.figures import FIGURES, GAMES
from war.tutor.kinds import KINDS, Kind, Looks, kind_of

RuleChanges = dict[str, int | str]

# The presets as they are offered: with questions, as the card game, and under House rules.
GROUPS = {
    "maths": tuple(kind.preset for kind in KINDS.values()),
    "cards": ("classic", "quick"),
    "house": ("brisk", "bataille", "pyanitsa"),
}
# Estimates for one flip by hand: to see the higher card, to count pips, and to work out two sums.
SECONDS_TO_LOOK, SECONDS_TO_COUNT, SECONDS_TO_WORK_OUT = 2, 8, 16
# A smaller share of wins than this is too close to even to be worth telling.
CLEAR_EDGE = 0.52


class RulesInForce(TypedDict):
    deck: int
    down: int
    short: str
    pickup: str
    upset: str
    limit: int
    jokers: str
    aces: str
    turnover: str
    seat: str
    compare: str


class NumbersToChoose(TypedDict):
    """`key` is their key in a link."""

    key: str
    numbers: list[int]


class KindOfGame(TypedDict):
    """What a game practises. war/tutor/kinds.py says what these mean.

    In a game that `isFraction`, a side's cards lie one above the other. With chosen numbers, a
    side has one card, but `compare` and `sign` are still those of what is worked out.
    """

    name: str
    fromAge: int
    tile: str
    looks: Looks
    compare: str
    sign: str
    toChoose: NumbersToChoose | None
    hasValue: bool
    isFraction: bool
    knowsTables: bool


class Ruleset(TypedDict):
    """`rules` is what differs from Classic, and `houseRules` the same without the seat.

    `preset` holds for either seat. `ranks` rise. `sign` stands between a side's two cards, and is
    empty where a side turns up one. In a game that `isRace`, the aim is to lead at the limit.
    A game `isShort` if its round limit is no higher than Quick's. The tutor deals only those.
    """

    rules: RuleChanges
    houseRules: RuleChanges
    inForce: RulesInForce
    preset: str | None
    cards: int
    ranks: list[str]
    sign: str
    kind: KindOfGame
    warNeeds: int
    isRace: bool
    isShort: bool


class Typical(TypedDict):
    """Median rounds, mean wars, and the shares of games that reach the limit and that you win.

    `minutes` is about how long such a game takes by hand.
    """

    rounds: int
    wars: float
    minutes: int
    atLimit: float
    wins: float


class Preset(Ruleset, Typical):
    """One that `hasEdge` clearly favours the first seat."""

    hasEdge: bool


class Span(TypedDict):
    least: int
    most: int


class Rulebook(TypedDict):
    """`own` is the family's own mix, if it has one."""

    presets: dict[str, Preset]
    groups: dict[str, tuple[str, ...]]
    own: Ruleset | None
    allowed: dict[str, tuple[int | str, ...] | Span]


@exposed
def rulebook(own: RuleChanges | None = None) -> Rulebook:
    """The presets, the groups in which they are offered, and the rules that a player may change."""
    allowed = {
        name: Span(least=values[0], most=values[-1]) if isinstance(values, range) else values
        for name, values in ALLOWED.items()
        if name != "seat"  # Only a challenge chooses one.
    }
    return {
        "presets": {name: _preset(name) for name in PRESETS},
        "groups": dict(GROUPS),
        "own": _own_mix(own or {}),
        "allowed": {"compare": allowed["compare"]} | allowed,  # It changes a game the most.
    }


def ruleset(rules: Rules, chosen: Chosen | None = None) -> Ruleset:
    return {
        "rules": rules.changes(),
        "houseRules": rules.house.changes(),
        "inForce": cast(RulesInForce, rules.as_dict()),
        "preset": rules.name,
        "cards": len(rules.cards),
        "ranks": [RANK_NAMES[rank] for rank in rules.ranks],
        "sign": rules.sign,
        "kind": _kind_of_game(kind_of(rules, chosen)),
        "warNeeds": rules.war_needs,
        "isRace": rules.limit < CLASSIC.limit,
        "isShort": rules.limit <= PRESETS["quick"].limit,
    }


def minutes_by_hand(rules: Rules, rounds: float, wars: float) -> int:
    """A deck of pips alone is taken to be a small child's, who counts them."""
    seconds = SECONDS_TO_LOOK
    if rules.face_up == 2:
        seconds = SECONDS_TO_WORK_OUT
    elif max(map(rules.number, rules.cards)) <= 10:
        seconds = SECONDS_TO_COUNT
    return max(1, round((rounds + wars) * seconds / 60))


def _kind_of_game(kind: Kind) -> KindOfGame:
    to_choose = (
        NumbersToChoose(key=key, numbers=list(each.numbers))
        for key, each in CHOOSABLE.items()
        if each.compare == kind.rules.compare
    )
    return {
        "name": kind.name,
        "fromAge": kind.from_age,
        "tile": kind.tile,
        "looks": kind.looks,
        "compare": kind.rules.compare,
        "sign": kind.rules.sign,
        "toChoose": next(to_choose, None),
        "hasValue": kind.rules.has_value,
        "isFraction": kind.rules.is_fraction,
        "knowsTables": kind.knows_tables,
    }


def _own_mix(stored: RuleChanges) -> Ruleset | None:
    """Earlier releases stored presets there too, and a backup may bring rules unknown here."""
    try:
        rules = Rules.from_mapping(stored)
    except RuleError:
        return None
    return None if rules.name else ruleset(rules.house)


def _preset(name: str) -> Preset:
    rules, figures = PRESETS[name], FIGURES[name]
    rounds, wars, wins = figures["median_rounds"], figures["mean_wars"], figures["wins"] / GAMES
    return {
        **ruleset(rules),
        "rounds": round(float(f"{rounds:.2g}")),
        "wars": wars,
        "minutes": minutes_by_hand(rules, rounds, wars),
        "atLimit": figures["at_limit"] / GAMES,
        "wins": wins,
        "hasEdge": wins > CLEAR_EDGE,
    }
