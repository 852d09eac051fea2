"""The kinds of game, as steps from the easiest to the hardest."""

from collections.abc import Mapping
from itertools import combinations_with_replacement

from war.engine.rules import PRESETS, Rules
from war.tutor.record import FACE_UP, Learning

# Two numbers, the smaller first: a pair to compare, or one side's cards in a two-card game.
Fact = tuple[int, ...]


# Each kind is named after its preset, except "ranks": that is Quick, played for its court cards.
KINDS: Mapping[str, Rules] = {
    name: PRESETS["quick" if name == "ranks" else name] for name in FACE_UP
}


def kind_of(rules: Rules) -> str:
    """What a game practises. Any mix of rules is one of the kinds."""
    highest = numbers_in(rules)[-1]
    alike = [name for name, kind in KINDS.items() if kind.compare == rules.compare]
    return next((name for name in alike if highest <= numbers_in(KINDS[name])[-1]), alike[-1])


def latest_kind(learning: Learning) -> str:
    """What the child last played, or else Numbers."""
    times = {kind: each["at"] for kind, games in learning["kinds"].items() for each in games}
    return max(times, key=times.__getitem__, default="numbers")


def facts_of(kind: str) -> set[Fact]:
    return set(combinations_with_replacement(numbers_in(KINDS[kind]), 2))


def numbers_in(rules: Rules) -> list[int]:
    return sorted({rules.number(card) for card in rules.cards})
