"""What the subcommands share."""

import argparse
import re
from collections.abc import Callable

from war import CLASSIC, PRESETS, Rules
from war.engine.errors import excerpt
from war.engine.rules import ALLOWED, as_rules, describe_allowed

AddParser = Callable[..., argparse.ArgumentParser]

_WEB_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d+)?(/[\w.~%/-]*)?", re.ASCII)
_MEANINGS = {
    "deck": "cards in the deck",
    "down": "cards laid face down in a war",
    "short": "whether a side short of cards for a war loses, or fights with its last card",
    "pickup": "the order in which won cards are picked up",
    "upset": "whether the lowest rank beats the highest",
    "limit": "the round limit",
    "jokers": "whether two jokers are added, which beat every other card",
    "aces": "whether the ace is the highest rank or counts as 1",
    "turnover": "whether a won pile keeps its order or is shuffled as it becomes the deck",
    "seat": "which side of the deal is yours",
    "compare": "what decides a round, the rank of one card or a value made of two",
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    presets = f"the rules that other flags change: {', '.join(PRESETS)}"
    group.add_argument("--preset", metavar="NAME", help=presets)
    for name, classic in CLASSIC.as_dict().items():
        explanation = f"{_MEANINGS[name]}: {describe_allowed(name)} (Classic: {classic})"
        group.add_argument(f"--{name}", metavar="VALUE", help=explanation)


def rules_from(arguments: argparse.Namespace, usual: Rules = CLASSIC) -> Rules:
    """The rules that the flags ask for: --preset, or else `usual`, changed by any rule flags."""
    start = usual if arguments.preset is None else as_rules(arguments.preset)
    given = {name: value for name in ALLOWED if (value := getattr(arguments, name)) is not None}
    return Rules.from_mapping(start.as_dict() | given)


def describe_rules(rules: Rules) -> str:
    if rules.name:
        return f"{rules.name.title()} rules" + ", second seat" * (rules.seat == "second")
    return f"house rules {rules.summary}"


def web_address(text: str) -> str:
    if not _WEB_ADDRESS.fullmatch(text):
        message = f'"{excerpt(text)}" is not an address such as https://example.org/war/'
        raise argparse.ArgumentTypeError(message)
    return text.rstrip("/") + "/"
