"""House rules as a value, and the presets."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, NamedTuple

from war.engine.cards import ACE, DECKS, JOKER, JOKERS, Card
from war.engine.errors import RuleError, excerpt
from war.engine.numbers import read_number, whole_number

WIN_POINTS = 30


class Compare(NamedTuple):
    """A way to compare two sides. The `sign` stands between a side's two cards.

    `value` takes their numbers as they are read. If the order matters, `first` says which leads.
    """

    sign: str
    value: Callable[[Sequence[int]], float]
    first: Literal["larger", "smaller"] | None = None
    is_fraction: bool = False


COMPARES: Mapping[str, Compare] = {
    "rank": Compare("", sum),
    "sum": Compare("+", sum),
    "difference": Compare("−", lambda pair: pair[0] - pair[1], first="larger"),
    "product": Compare("×", math.prod),
    # Division rounds correctly, so equal fractions give the very same float.
    "fraction": Compare("/", lambda pair: pair[0] / pair[1], first="smaller", is_fraction=True),
}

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
    "compare": tuple(COMPARES),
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
    compare: str = "rank"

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
        if not isinstance(values, Mapping):
            raise RuleError(f"rules are names with values, not {excerpt(values, repr)}")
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
        """The name of the preset that equals these rules, or None. Only a preset earns points.

        Every preset has the first seat, so this is None for the second.
        """
        return _PRESET_NAMES.get(self)

    @property
    def name(self) -> str | None:
        """The preset that these rules match, whichever the seat, or None for a custom mix."""
        return self.house.preset

    @property
    def house(self) -> "Rules":
        """These rules with the seat set back to "first".

        The seat is chosen for one deal. Unlike the other rules, it doesn't carry over to the next.
        """
        return self if self.seat == "first" else replace(self, seat="first")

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
        """The deck's ranks, from lowest to highest.

        The `upset` rule doesn't change this order, so use `beats` to compare two cards.
        """
        return tuple(sorted({card.rank for card in self.cards}, key=self._number))

    @property
    def shuffles(self) -> bool:
        """Whether cards are shuffled during play, so that a game can't go round in circles."""
        return "shuffle" in (self.pickup, self.turnover)

    @property
    def face_up(self) -> int:
        """How many cards a side turns up at a time."""
        return 2 if self.sign else 1

    @property
    def has_value(self) -> bool:
        """Whether a side's two cards come to a whole number, which a child can be asked for."""
        return self.face_up == 2 and not self.is_fraction

    @property
    def is_fraction(self) -> bool:
        return COMPARES[self.compare].is_fraction

    @property
    def sign(self) -> str:
        return COMPARES[self.compare].sign

    @property
    def war_needs(self) -> int:
        """The fewest cards with which a side can fight a war."""
        return self.face_up + (0 if self.short == "last" else self.down)

    def beats(self, card: Card, other: Card) -> bool:
        """Whether `card` takes `other`. In a tie, neither does."""
        return rank_leads(self.deck, self.aces, self.upset)[card.rank][other.rank] > 0

    def number(self, card: Card) -> int:
        """What a card counts as: its rank, or 1 for a low ace."""
        return self._number(card.rank)

    def in_order(self, face_up: Iterable[Card]) -> list[Card]:
        """A side's face-up cards in the order in which they are read out.

        A difference has the larger first (9 minus 4), and a fraction the smaller (4 over 9).
        """
        if first := COMPARES[self.compare].first:
            return sorted(face_up, key=self.number, reverse=first == "larger")
        return list(face_up)

    def numbers(self, face_up: Iterable[Card]) -> list[int]:
        """The numbers on a side's face-up cards, in the order of `in_order`."""
        return [self.number(card) for card in self.in_order(face_up)]

    def value(self, face_up: Iterable[Card]) -> float:
        """What a side's face-up cards are worth. The higher value wins, except in an `upset`."""
        return COMPARES[self.compare].value(self.numbers(face_up))

    def value_text(self, face_up: Iterable[Card]) -> str:
        """The value as it is written: "12", or a fraction in its lowest terms, such as "1/2"."""
        if not self.is_fraction:
            return str(self.value(face_up))
        top, bottom = self.numbers(face_up)
        common = math.gcd(top, bottom)
        return "1" if top == bottom else f"{top // common}/{bottom // common}"

    def _number(self, rank: int) -> int:
        return 1 if rank == ACE and self.aces == "low" else rank


AnyRules = Rules | str | Mapping[str, object] | None


@cache
def rank_leads(deck: int, aces: str, upset: str) -> list[list[int]]:
    """A table for comparing two ranks: `[rank][other]` is above 0 if `rank` wins, and 0 for a tie.

    It covers every rank, because piles given to `Game.from_piles` may hold some that the deck
    lacks.
    """
    rules = Rules(deck=deck, aces=aces)
    numbers = [rules._number(rank) for rank in range(JOKER + 1)]
    leads = [[number - other for other in numbers] for number in numbers]
    if upset == "yes":
        lowest, *_, highest = rules.ranks
        leads[lowest][highest], leads[highest][lowest] = 1, -1
    return leads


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
# What the presets for learning numbers start from. With an odd round limit, few games end level.
_ONE_TO_TEN = Rules(deck=40, aces="low", down=1, pickup="winner", limit=15)

PRESETS: Mapping[str, Rules] = {
    "classic": CLASSIC,
    "brisk": Rules(pickup="winner"),
    "quick": Rules(pickup="winner", limit=50),
    "bataille": Rules(deck=32, down=1, pickup="winner"),
    "pyanitsa": Rules(deck=36, down=1, upset="yes", pickup="winner"),
    "numbers": replace(_ONE_TO_TEN, limit=30),
    "fives": replace(_ONE_TO_TEN, deck=20),
    "sums": replace(_ONE_TO_TEN, compare="sum"),
    "differences": replace(_ONE_TO_TEN, compare="difference"),
    "products": replace(_ONE_TO_TEN, compare="product"),
    "fractions": replace(_ONE_TO_TEN, compare="fraction"),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
