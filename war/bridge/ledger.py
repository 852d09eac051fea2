"""The ledger's decisions, for the page."""

from typing import TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, described
from war.bridge.rules import RuleChanges
from war.engine.game import Game
from war.ledger.scoring import Ending, ending_of


class DealName(TypedDict):
    seed: str
    rules: RuleChanges


class Played(TypedDict):
    deal: Deal
    ending: Ending


@exposed
def results(deals: list[DealName]) -> list[Played]:
    """How these deals end."""
    named = [checked(each["seed"], each["rules"]) for each in deals]
    return [{"deal": described(each), "ending": ending_of(Game.from_seed(*each))} for each in named]
