"""House rules, as the page is told them."""

from typing import TypedDict, cast

from war.bridge.calls import exposed
from war.engine.cards import RANK_NAMES
from war.engine.rules import ALLOWED, PRESETS, WIN_POINTS, Rules
from war.simulation.figures import FIGURES, GAMES

RuleChanges = dict[str, int | str]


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


class Ruleset(TypedDict):
    """`rules` is what differs from Classic. `preset` holds for either seat. `ranks` rise.

    `sign` stands between a side's two cards, and is empty where a side turns up one.
    A game that `isShort` can be dealt to a little player without a grown-up's say.
    """

    rules: RuleChanges
    inForce: RulesInForce
    preset: str | None
    cards: int
    ranks: list[str]
    sign: str
    warNeeds: int
    isShort: bool


class Typical(TypedDict):
    """Median rounds, mean wars, and the shares of games that reach the limit and that you win."""

    rounds: int
    wars: float
    atLimit: float
    wins: float


class Preset(Ruleset, Typical):
    pass


class Span(TypedDict):
    least: int
    most: int


class Rulebook(TypedDict):
    presets: dict[str, Preset]
    allowed: dict[str, tuple[int | str, ...] | Span]
    points: int


@exposed
def rulebook() -> Rulebook:
    """The presets, the rules that a player may change, and what a win earns."""
    return {
        "presets": {name: _preset(name) for name in PRESETS},
        "allowed": {
            name: Span(least=values[0], most=values[-1]) if isinstance(values, range) else values
            for name, values in ALLOWED.items()
            if name != "seat"  # Only a challenge chooses one.
        },
        "points": WIN_POINTS,
    }


def ruleset(rules: Rules) -> Ruleset:
    return {
        "rules": rules.changes(),
        "inForce": cast(RulesInForce, rules.as_dict()),
        "preset": rules.name,
        "cards": len(rules.cards),
        "ranks": [RANK_NAMES[rank] for rank in rules.ranks],
        "sign": rules.sign,
        "warNeeds": rules.war_needs,
        "isShort": rules.limit <= PRESETS["quick"].limit,
    }


def _preset(name: str) -> Preset:
    figures = FIGURES[name]
    return {
        **ruleset(PRESETS[name]),
        "rounds": round(float(f"{figures['median_rounds']:.2g}")),
        "wars": figures["mean_wars"],
        "atLimit": figures["at_limit"] / GAMES,
        "wins": figures["wins"] / GAMES,
    }
