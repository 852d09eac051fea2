"""Ways to a deal: afresh, by date, or from text."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Literal, NotRequired, TypedDict, cast

from war.bridge.calls import exposed
from war.bridge.rules import RuleChanges, Ruleset, ruleset
from war.engine import links
from war.engine.chosen import Chosen, chosen_in
from war.engine.errors import LinkError, SeedError, WarError
from war.engine.rules import CLASSIC, PRESETS, Rules, as_rules
from war.engine.seeds import clean_seed, daily_seed, new_seed
from war.ledger.daily import day_of
from war.ledger.friends import Challenge, received_from
from war.ledger.names import clean_name


class Deal(Ruleset, TypedDict):
    """`day` is the date of a daily deal, such as "2027-03-28".

    A deal with a `challenge` is played against a friend, and any other against the computer.
    One that `isTutors` was dealt to be played with questions. `chosen` is the numbers to practise
    with it, and `chosenKeys` what a class link adds to `link` for them.
    """

    seed: str
    link: str
    day: NotRequired[str]
    challenge: NotRequired[Challenge]
    isTutors: NotRequired[bool]
    chosen: NotRequired[str]
    chosenKeys: NotRequired[str]


class Reading(TypedDict):
    """What a link says. `offer` is another deal that may have been meant.

    A class link has `little`, which is how its visitor is to be asked.
    """

    deal: Deal | None
    ignored: tuple[str, ...]
    offer: NotRequired[Deal]
    little: NotRequired[Literal["yes", "value"]]


@exposed
def deal(rules: RuleChanges, seed: str | None = None, chosen: str | None = None) -> Deal:
    """A checked deal. Without a seed, a fresh one against the computer, so in the first seat."""
    if seed is None:
        return described(links.Deal(new_seed(), Rules.from_mapping(rules).house))
    named = checked(seed, rules)
    return described(named, chosen=chosen_in(chosen, named.rules))


@exposed
def daily(year: int, month: int, day: int) -> Deal:
    """The daily deal. It is Quick, so that it can be tapped through in two minutes."""
    return described(links.Deal(daily_seed(date(year, month, day)), PRESETS["quick"]))


@exposed
def address(text: str) -> Reading:
    """The deal that the page's address names, if any."""
    return _reading(links.read_address, text, CLASSIC)


@exposed
def pasted(text: str, rules: RuleChanges | str) -> Reading:
    """The deal that someone typed or pasted. A bare word is played by the given rules."""
    if not text.strip():
        raise WarError("nothing was typed: give a word or a link", "nothing_typed")
    return _reading(links.read_pasted, text, as_rules(rules))


def checked(seed: str, rules: RuleChanges) -> links.Deal:
    return links.Deal(clean_seed(seed), Rules.from_mapping(rules))


def described(
    named: links.Deal,
    sender: str | None = None,
    chosen: Chosen | None = None,
    match: str | None = None,
) -> Deal:
    """A deal that names its `sender`, or is for the second seat, is a friend's challenge."""
    answer = cast(Deal, {"seed": named.seed, "link": named.link, **ruleset(named.rules, chosen)})
    if chosen:
        answer |= {"chosen": str(chosen), "chosenKeys": chosen.keys_beside(named.rules)}
    if day := day_of(named.seed, named.rules.preset):
        answer["day"] = day
    if sender or named.rules.seat == "second":
        answer["challenge"] = received_from(sender, match)
    return answer


def _reading(read: Callable[[str], links.Reading], text: str, word_rules: Rules) -> Reading:
    try:
        reading = read(text)
    except SeedError as error:
        if error.details.get("seed") == "":
            raise LinkError("the link names no deal: its seed is missing", "link_empty") from error
        raise
    answer: Reading = {"deal": None, "ignored": reading.ignored}
    seed, rules = reading.seed, reading.rules
    if reading.little:
        answer["little"] = "value" if reading.little == "value" else "yes"
        if seed is None:
            # Imported here, so that a grown-up's game doesn't wait for it.
            from war.tutor.dealer import NEWCOMER, tutors_seed

            rules = rules or PRESETS["numbers"]
            seed = tutors_seed(NEWCOMER, rules, reading.chosen)
    if seed is None and rules is None:
        return answer
    sender = None
    with suppress(WarError):  # A bad name is dropped, and the deal still opens.
        sender = clean_name(reading.vs or "")
    dealt = described(
        links.Deal(seed or new_seed(), rules or word_rules), sender, reading.chosen, reading.match
    )
    answer["deal"] = dealt | {"isTutors": True} if reading.little and not reading.seed else dealt
    if reading.offer:
        answer["offer"] = described(reading.offer, sender, reading.chosen, reading.match)
    return answer
