"""Ways to a deal: afresh, by date, or from text."""

from datetime import date
from typing import NotRequired, TypedDict

from war.bridge.calls import exposed
from war.bridge.rules import RuleChanges, Ruleset, ruleset
from war.engine import links
from war.engine.rules import Rules
from war.engine.seeds import clean_seed, daily_seed, new_seed


class Deal(Ruleset):
    seed: str
    link: str


class Reading(TypedDict):
    deal: Deal | None
    ignored: tuple[str, ...]
    opponent: NotRequired[str]


@exposed
def deal(rules: RuleChanges, seed: str | None = None) -> Deal:
    """A checked deal. Without a seed, a fresh one."""
    return described(checked(new_seed() if seed is None else seed, rules))


@exposed
def daily(year: int, month: int, day: int) -> Deal:
    return described(links.Deal(daily_seed(date(year, month, day))))


@exposed
def address(text: str) -> Reading:
    """The deal that the page's address names, if any."""
    return _reading(links.read_address(text), {})


@exposed
def pasted(text: str, rules: RuleChanges) -> Reading:
    """The deal that someone typed or pasted. A bare word is played by the given rules."""
    return _reading(links.read_pasted(text), rules)


def checked(seed: str, rules: RuleChanges) -> links.Deal:
    return links.Deal(clean_seed(seed), Rules.from_mapping(rules))


def described(named: links.Deal) -> Deal:
    return {"seed": named.seed, "link": named.link, **ruleset(named.rules)}


def _reading(reading: links.Reading, usual_rules: RuleChanges) -> Reading:
    if reading.seed is None and reading.rules is None:
        return {"deal": None, "ignored": reading.ignored}
    rules = usual_rules if reading.rules is None else reading.rules.changes()
    return {"deal": deal(rules, reading.seed), "ignored": reading.ignored}
