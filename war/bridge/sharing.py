"""What is sent to a friend: a challenge, its link, and a game drawn in text."""

from dataclasses import replace
from itertools import pairwise
from typing import TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, deal
from war.bridge.rules import RuleChanges
from war.engine.fair import fair_seed
from war.engine.game import Game
from war.engine.rules import as_rules
from war.engine.seeds import new_seed
from war.ledger.friends import Challenge, match_begun_by
from war.ledger.names import clean_name

STRETCHES = 10
# For a stretch with no war, one, two, and more.
HEAT = "🟩🟨🟧🟥"
BARS = "▁▂▃▄▅▆▇█"


class Pictures(TypedDict):
    """`wars` is the same from both seats, so it can't tell who won. `cards` does tell."""

    wars: str
    cards: str


@exposed
def challenge(rules: RuleChanges | str, sender: str, friend: str, match: str | None = None) -> Deal:
    """A fair deal that nobody has seen, with the sender in the first seat.

    A rematch is given its `match`. Any other challenge begins one.
    """
    sent = Challenge(role="sent", friend=_optional_name(friend), sender=_optional_name(sender))
    house = as_rules(rules).house
    seed = fair_seed(house, iter(new_seed, None))
    sent["match"] = match or match_begun_by(seed)
    return deal(house.changes(), seed) | {"challenge": sent}


@exposed
def other_seat(seed: str, rules: RuleChanges, challenge: Challenge | None = None) -> str:
    """The link to this game from the opposite chair. Only a challenge that was sent is signed."""
    mine = checked(seed, rules)
    seat = "second" if mine.rules.seat == "first" else "first"
    theirs = mine._replace(rules=replace(mine.rules, seat=seat))
    if challenge and challenge["role"] == "sent":
        return theirs.link_from(challenge["sender"] or "", challenge.get("match"))
    return theirs.link


@exposed
def pictures(seed: str, rules: RuleChanges) -> Pictures:
    """The game in equal stretches: how many wars each had, and your cards at its end."""
    game = Game.from_seed(*checked(seed, rules))
    wars = [played.wars for played in game]
    stretches = min(STRETCHES, len(wars))
    ends = [len(wars) * number // stretches for number in range(stretches + 1)]
    heats = (min(sum(wars[start:end]), len(HEAT) - 1) for start, end in pairwise(ends))
    counts, total = game.story.your_counts, len(game.rules.cards)
    heights = (round(counts[end] / total * (len(BARS) - 1)) for end in ends)
    return {
        "wars": "".join(HEAT[heat] for heat in heats),
        "cards": "".join(BARS[height] for height in heights),
    }


def _optional_name(text: str) -> str | None:
    return clean_name(text) if text.strip() else None
