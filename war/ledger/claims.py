"""From a game's name to its record. The engine plays it again, so no result is taken on trust."""

from itertools import islice
from typing import TypedDict

from war.engine.errors import RuleError, WarError
from war.engine.flips import flips
from war.engine.game import Game
from war.engine.links import Deal
from war.engine.rules import Rules
from war.engine.seeds import clean_seed
from war.ledger.records import Claim, Result, Save
from war.ledger.scoring import ending_of


class Games(TypedDict):
    """Records that are yet to be given to a player."""

    results: list[Result]
    saves: list[Save]
    unknown: list[Claim]


def deal_of(claim: Claim | Save) -> Deal:
    return Deal(clean_seed(claim["seed"]), Rules.from_mapping(claim["rules"]))


def result_of(deal: Deal, finished_at: int) -> Result:
    return {
        "version": 1,
        "player": "",
        "finishedAt": finished_at,
        "link": deal.link,
        "seed": deal.seed,
        "rules": deal.rules.changes(),
        "preset": deal.rules.name,
        "ending": ending_of(Game.from_seed(*deal)),
        "uploaded": 0,
    }


def save_of(claim: Claim) -> Save:
    deal, position = deal_of(claim), claim["position"]
    this_and_next = list(islice(flips(Game.from_seed(*deal)), position, position + 2))
    if len(this_and_next) < 2:
        raise WarError(f"this game has no position {position} before its end", "position")
    save: Save = {
        "version": 1,
        "id": f"imported-{claim['updatedAt']}",
        "player": "",
        "link": deal.link,
        "seed": deal.seed,
        "rules": deal.rules.changes(),
        "position": position,
        "round": this_and_next[0].round,
        "finished": False,
        "awarded": 0,
        "updatedAt": claim["updatedAt"],
    }
    return save | {"vs": claim["vs"]} if "vs" in claim else save


def replay(claims: list[Claim]) -> Games:
    """A game under rules that this release doesn't know is kept as it came, for one that does."""
    games: Games = {"results": [], "saves": [], "unknown": []}
    for claim in claims:
        try:
            if "finishedAt" in claim:
                games["results"].append(result_of(deal_of(claim), claim["finishedAt"]))
            else:
                games["saves"].append(save_of(claim))
        except RuleError:
            games["unknown"].append(claim)
    return games
