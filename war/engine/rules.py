"""House rules as a value, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from war.engine.errors import RuleError, excerpt

WIN_POINTS = 30

ALLOWED: Mapping[str, tuple[int | str, ...] | range] = {
    "deck": (52, 36, 32),
    "down": (3, 2, 1, 0),
    "short": ("lose", "last"),
    "pickup": ("table", "winner", "shuffle"),
    "upset": ("no", "yes"),
    "limit": range(1, 10_001),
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

    def __post_init__(self) -> None:
        for name, allowed in ALLOWED.items():
            value = getattr(self, name)
            # The type check keeps out True and 1.0, which equal 1.
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise _out_of_range(name, value)

    @classmethod
    def from_mapping(cls, values: Mapping[str, object]) -> "Rules":
        """Read rules from a link, a flag or JSON, where numbers may come as text."""
        for name in values:
            if name not in ALLOWED:
                raise RuleError(
                    f'there is no rule "{excerpt(name)}": the rules are {", ".join(ALLOWED)}',
                    "rule_unknown",
                    rule=excerpt(name),
                )
        return cls(**{name: _typed(value) for name, value in values.items()})

    def as_dict(self) -> dict[str, int | str]:
        """Every rule, by name."""
        return {name: getattr(self, name) for name in ALLOWED}

    def changes(self) -> dict[str, int | str]:
        """Only the rules that differ from Classic: what links and saves hold."""
        classic = CLASSIC.as_dict()
        return {name: value for name, value in self.as_dict().items() if value != classic[name]}

    @property
    def preset(self) -> str | None:
        """The name of these rules, or None for a custom mix."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)


def describe_allowed(name: str) -> str:
    """A rule's values in English, such as "52, 36 or 32"."""
    allowed = ALLOWED[name]
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return f"{', '.join(map(str, allowed[:-1]))} or {allowed[-1]}"


def _typed(value: object) -> Any:
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    is_short_number = text.isascii() and text.isdigit() and len(text) < 10
    return int(text) if is_short_number else text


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
}
