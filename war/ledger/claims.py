"""Turning a claim into a result or a save.

A claim is a game's seed, rules and time, from a file or the server. The engine plays it again, so
no result is taken on trust.
"""

from collections.abc import Mapping
from itertools import islice
from typing import Any, TypedDict, cast

from war.engine.chosen import chosen_in
from war.engine.errors import RuleError, WarError
from war.engine.flips import flips
from war.engine.game import Game
from war.engine.links import Deal
from war.engine.rules import Rules
from war.engine.seeds import clean_seed
from war.ledger.friends import Challenge, received_from
from war.ledger.records import Circumstances, Claim, Result, Save
from war.ledger.scoring import Award, ending_of

# What release 79b0fc9 stored for a friend with no name, in each of its languages.
_NO_NAME = ("Friend", "Ami", "Amigo", "Freund", "Друг")


class Games(TypedDict):
    """Records that are yet to be given to a player."""

    results: list[Result]
    saves: list[Save]
    unknown: list[Claim]


class Replayed(Games):
    damaged: list[Claim]


def deal_of(claim: Claim | Save | Result) -> Deal:
    return Deal(clean_seed(claim["seed"]), Rules.from_mapping(claim["rules"]))


def challenge_of(game: Mapping[str, Any]) -> Challenge | None:
    """The challenge of a save or a claim from any release.

    Release 1 stored none: only the seat, how the game was opened, and the friend's name as `vs`.
    """
    if "challenge" in game:
        return cast(Challenge, game["challenge"])
    name = game.get("vs")
    if "seat" in game["rules"] or (name and game.get("origin") == "link"):
        return received_from(name)
    if name:
        return {"role": "sent", "friend": None if name in _NO_NAME else name, "sender": None}
    return None


def circumstances_of(game: Mapping[str, Any]) -> Any:
    return {name: game[name] for name in Circumstances.__annotations__ if game.get(name)}


def claim_of(save: Save) -> Claim:
    claim: Claim = {
        "seed": save["seed"],
        "rules": save["rules"],
        "position": save["position"],
        "updatedAt": save["updatedAt"],
    }
    claim.update(_optional_keys(save))
    return claim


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
    # The last position is allowed: a child's game isn't finished until that flip is answered.
    flip = next(islice(flips(Game.from_seed(*deal)), position, None), None)
    if flip is None:
        raise WarError(f"this game has no position {position}", "position")
    save: Save = {
        "version": 1,
        "id": f"imported-{claim['updatedAt']}-{deal.link}",
        "player": "",
        "link": deal.link,
        "seed": deal.seed,
        "rules": deal.rules.changes(),
        "position": position,
        "round": flip.round,
        "finished": False,
        "awarded": 0,
        "updatedAt": claim["updatedAt"],
    }
    save.update(_optional_keys(claim))
    if chosen := chosen_in(claim.get("chosen"), deal.rules):
        save["chosen"] = str(chosen)
    return save


def save_of_result(result: Result, award: Award) -> Save:
    """A finished game's save, made again: the page deletes it when the next game opens."""
    save: Save = {
        "version": 1,
        "id": result.get("saveId", f"imported-{result['finishedAt']}"),
        "player": result["player"],
        "link": result["link"],
        "seed": result["seed"],
        "rules": result["rules"],
        "position": len(list(flips(Game.from_seed(*deal_of(result))))) - 1,
        "round": result["ending"]["rounds"],
        "finished": True,
        "award": award,
        "awarded": award["points"],
        "updatedAt": result["finishedAt"],
    }
    save.update(_optional_keys(result))
    return save


def replay(claims: list[Claim]) -> Replayed:
    """A game under rules that this release doesn't know is kept as it came, for one that does."""
    games: Replayed = {"results": [], "saves": [], "unknown": [], "damaged": []}
    for claim in claims:
        try:
            if "finishedAt" in claim:
                result = result_of(deal_of(claim), claim["finishedAt"])
                games["results"].append(result | circumstances_of(claim))
            else:
                games["saves"].append(save_of(claim))
        except RuleError:
            games["unknown"].append(claim)
        except WarError:
            games["damaged"].append(claim)
    return games


def _optional_keys(game: Mapping[str, Any]) -> Any:
    facts = {
        "challenge": challenge_of(game),
        "origin": game.get("origin"),
        "chosen": game.get("chosen"),
        "answers": game.get("answers"),
    }
    return {name: fact for name, fact in facts.items() if fact}
