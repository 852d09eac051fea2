"""What the subcommands share."""

import argparse
import re
from collections.abc import Callable

from war import CLASSIC, Rules
from war.engine.errors import excerpt
from war.engine.rules import ALLOWED, describe_allowed

AddParser = Callable[..., argparse.ArgumentParser]

_WEB_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d+)?(/[\w.~%/-]*)?", re.ASCII)
_MEANINGS = {
    "deck": "cards in the deck",
    "down": "cards laid face down in a war",
    "short": "whether a side short of cards for a war loses, or fights with its last card",
    "pickup": "the order in which won cards are picked up",
    "upset": "whether the lowest rank beats the ace",
    "limit": "the round limit",
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    for name, classic in CLASSIC.as_dict().items():
        explanation = f"{_MEANINGS[name]}: {describe_allowed(name)} (Classic: {classic})"
        group.add_argument(f"--{name}", metavar="VALUE", help=explanation)


def rules_from(arguments: argparse.Namespace) -> Rules:
    given = {name: getattr(arguments, name) for name in ALLOWED}
    return Rules.from_mapping({name: value for name, value in given.items() if value is not None})


def describe_rules(rules: Rules) -> str:
    if rules.preset:
        return f"{rules.preset.title()} rules"
    return "house rules " + " ".join(f"{name}={value}" for name, value in rules.changes().items())


def web_address(text: str) -> str:
    if not _WEB_ADDRESS.fullmatch(text):
        message = f'"{excerpt(text)}" is not an address such as https://example.org/war/'
        raise argparse.ArgumentTypeError(message)
    return text.rstrip("/") + "/"
