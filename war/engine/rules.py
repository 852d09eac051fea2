"""House rules as a value, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from war.engine.cards import ACE, DECKS, JOKERS, RANK_NAMES, Card
from war.engine.errors import RuleError, excerpt
from war.engine.numbers import read_number, whole_number

WIN_POINTS = 30

# In the order that links list them. Links are compared as text, so a new rule goes last.
ALLOWED: Mapping[str, tuple[int | str, ...] | range] = {
    "deck": tuple(DECKS),
    "down": (3, 2, 1, 0),
    "short": ("lose", "last"),
    "pickup": ("table", "winner", "shuffle"),
    "upset": ("no", "yes"),
    "limit": range(1, 10_001),
    "jokers": ("no", "yes"),
    "aces": ("high", "low"),
    "turnover": ("keep", "shuffle"),
    "seat": ("first", "second"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One household's War. The defaults are Classic; docs/rules.md explains each rule."""

    deck: int = 52
    down: int = 3
    short: str = "lose"
    pickup: str = "table"
    upset: str = "no"
    limit: int = 1000
    jokers: str = "no"
    aces: str = "high"
    turnover: str = "keep"
    seat: str = "first"

    def __post_init__(self) -> None:
        for name, allowed in ALLOWED.items():
            given = getattr(self, name)
            value = _typed(given)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise _out_of_range(name, given)
            object.__setattr__(self, name, value)

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Rules":
        """Read rules from a link, a flag or JSON, where numbers may come as text."""
        for name in values:
            if name not in ALLOWED:
                raise RuleError(
                    f'there is no rule "{excerpt(name)}": the rules are {", ".join(ALLOWED)}',
                    "rule_unknown",
                    rule=excerpt(name),
                )
        return cls(**values)

    def as_dict(self) -> dict[str, int | str]:
        """Every rule, by name."""
        return {name: getattr(self, name) for name in ALLOWED}

    def changes(self) -> dict[str, int | str]:
        """Only the rules that differ from Classic: what links and saves hold."""
        classic = CLASSIC.as_dict()
        return {name: value for name, value in self.as_dict().items() if value != classic[name]}

    @property
    def preset(self) -> str | None:
        """The preset that these rules are exactly, and under which a win scores, or None."""
        return _PRESET_NAMES.get(self)

    @property
    def name(self) -> str | None:
        """What to call these rules: their preset from either seat, or None for a custom mix."""
        return (self if self.seat == "first" else replace(self, seat="first")).preset

    @property
    def summary(self) -> str:
        """The changes to Classic on one line, such as "down=1 jokers=yes"."""
        return " ".join(f"{name}={value}" for name, value in self.changes().items())

    @property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, as it is laid out for the shuffle."""
        return DECKS[self.deck] + (JOKERS if self.jokers == "yes" else ())

    @property
    def ranks(self) -> tuple[int, ...]:
        """The deck's ranks, from lowest to highest. An upset doesn't move them: ask `beats`."""
        return tuple(sorted({card.rank for card in self.cards}, key=self._height))

    @property
    def shuffles(self) -> bool:
        """Whether cards are shuffled during play, so that a game can't go round in circles."""
        return "shuffle" in (self.pickup, self.turnover)

    @property
    def war_needs(self) -> int:
        """The fewest cards with which a side can fight a war."""
        return 1 if self.short == "last" else self.down + 1

    def beats(self, card: Card, other: Card) -> bool:
        """Whether `card` takes `other`. In a tie, neither does."""
        return other.rank in beaten_ranks(self.deck, self.aces, self.upset)[card.rank]

    def _height(self, rank: int) -> int:
        return 1 if rank == ACE and self.aces == "low" else rank


AnyRules = Rules | str | Mapping[str, object] | None


@cache
def beaten_ranks(deck: int, aces: str, upset: str) -> Mapping[int, set[int]]:
    """For each rank, those that it beats. Given piles may hold ranks that the deck lacks."""
    rules = Rules(deck=deck, aces=aces)
    rising = sorted(RANK_NAMES, key=rules._height)
    beaten = {rank: set(rising[:place]) for place, rank in enumerate(rising)}
    if upset == "yes":
        lowest, *_, highest = rules.ranks
        beaten[highest].remove(lowest)
        beaten[lowest].add(highest)
    return beaten


def as_rules(rules: AnyRules) -> Rules:
    """Rules as a caller may give them: a preset's name, changes to Classic, or None for Classic."""
    if rules is None or isinstance(rules, Rules):
        return rules or CLASSIC
    if isinstance(rules, Mapping):
        return Rules.from_mapping(rules)
    if isinstance(rules, str) and (name := rules.strip().lower()) in PRESETS:
        return PRESETS[name]
    message = f'there is no preset "{excerpt(rules)}": the presets are {", ".join(PRESETS)}'
    raise RuleError(message, "preset_unknown", preset=excerpt(rules))


def describe_allowed(name: str) -> str:
    """A rule's values in English, such as "52, 36 or 32"."""
    allowed = ALLOWED[name]
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return f"{', '.join(map(str, allowed[:-1]))} or {allowed[-1]}"


def _typed(value: object) -> int | str | None:
    if not isinstance(value, str):
        return whole_number(value)
    number = None if value.isalpha() else read_number(value)
    return value.strip().lower() if number is None else number


def _out_of_range(name: str, value: object) -> RuleError:
    allowed = ALLOWED[name]
    shown = excerpt(value)
    message = f'the rule {name} can\'t be "{shown}": it allows {describe_allowed(name)}'
    if isinstance(allowed, range):
        return RuleError(
            message, "rule_range", rule=name, value=shown, least=allowed[0], most=allowed[-1]
        )
    return RuleError(message, "rule_value", rule=name, value=shown, allowed=list(allowed))


CLASSIC = Rules()

PRESETS: Mapping[str, Rules] = {
    "classic": CLASSIC,
    "brisk": Rules(pickup="winner"),
    "quick": Rules(pickup="winner", limit=50),
    "bataille": Rules(deck=32, down=1, pickup="winner"),
    "pyanitsa": Rules(deck=36, down=1, upset="yes", pickup="winner"),
    "numbers": Rules(deck=40, aces="low", down=1, pickup="winner", limit=30),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
