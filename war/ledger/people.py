"""The one rule for "the same person", which an import and a sign-in both follow.

Nothing of a player's reaches another player or account unless the two are certainly one, or
someone has been shown both and has said so.
"""

from collections import Counter
from typing import Any, NamedTuple, TypedDict

from war.ledger.book import Book
from war.ledger.children import with_learning
from war.ledger.claims import Games
from war.ledger.history import Added, add_games, new_to
from war.ledger.names import is_same_name
from war.ledger.records import Choices, Player
from war.ledger.saves import under_way


class Someone(NamedTuple):
    """A player, of this device or of a file, with all of their games."""

    player: Player
    games: Games


class Portrait(TypedDict):
    """What tells two players apart, even under one name. `lastPlayed` is a time.

    An account has no `avatar`: its animal was dealt on this device, and so shows nothing.
    """

    id: str
    name: str | None
    avatar: str | None
    isChild: bool
    account: str | None
    games: int
    saves: int
    lastPlayed: int | None


class Doubt(TypedDict):
    """Are these two the same person? If so, all that is the giver's joins the taker's.

    After a Yes, the list of players has the name that `stays`, and not the one that `leaves`.
    """

    giver: Portrait
    taker: Portrait
    stays: str | None
    leaves: str | None
    staysChild: bool


def doubt_about(giver: Portrait, taker: Portrait, stays: Player, leaves: Player) -> Doubt:
    return {
        "giver": giver,
        "taker": taker,
        "stays": stays["name"],
        "leaves": leaves["name"],
        "staysChild": bool(stays.get("little")),
    }


def someone_here(book: Book, player: Player) -> Someone:
    results, saves = book.history(player["id"]), under_way(book, player["id"])
    return Someone(
        player, {"results": results, "saves": saves, "unknown": player.get("unknown", [])}
    )


def are_the_same(one: Player, other: Player) -> bool | None:
    """Whether two players are one person, or None if only a person can say.

    An id alone proves little: a guest copied to a second device may become someone else.
    """
    if one["account"] and other["account"]:
        return one["account"]["id"] == other["account"]["id"]
    is_named_alike = bool(one["name"]) and is_same_name(one["name"], other["name"])
    has_account = one["account"] or other["account"]
    return True if one["id"] == other["id"] and is_named_alike and not has_account else None


def brings_nothing(book: Book, giver: Someone, taker: Player) -> bool:
    """Whether the taker has all that is the giver's already, so that there is nothing to ask."""
    player = giver.player
    if has_been(taker, player):
        is_alike = with_traits(taker, player) == taker  # Either may have chosen anew since.
    else:
        is_named_alike = not player["name"] or is_same_name(player["name"], taker["name"])
        is_alike = is_named_alike and _traits(player).items() <= _traits(taker).items()
    has_account = bool(taker["account"]) or not player["account"]
    return is_alike and has_account and not any(new_to(book, taker, giver.games).values())


def is_blank(someone: Someone) -> bool:
    """Whether this is a guest with nothing to lose."""
    player = someone.player
    return not (player["name"] or player["account"] or _traits(player) or has_games(someone))


def has_games(someone: Someone) -> bool:
    return any(someone.games.values())


def has_been(player: Player, other: Player) -> bool:
    return other["id"] in (player["id"], *player["aliases"])


def join(book: Book, giver: Someone, taker: Player) -> Added:
    """Give the taker all that is the giver's. Where both have chosen, the taker's choice stays."""
    player = giver.player
    known_as = dict.fromkeys([*taker["aliases"], player["id"], *player["aliases"]])
    joined = with_traits(taker, player) | {
        "account": taker["account"] or player["account"],
        "aliases": [key for key in known_as if key != taker["id"]],
    }
    return add_games(book, joined, giver.games)


def portrait(someone: Someone) -> Portrait:
    player, games = someone
    finished = [each["finishedAt"] for each in games["results"]]
    finished += [each["finishedAt"] for each in games["unknown"] if "finishedAt" in each]
    left = [each["updatedAt"] for each in games["saves"]]
    left += [each["updatedAt"] for each in games["unknown"] if "updatedAt" in each]
    return {
        "id": player["id"],
        "name": player["name"],
        "avatar": player.get("avatar", ""),
        "isChild": bool(player.get("little")),
        "account": player["account"]["name"] if player["account"] else None,
        "games": len(finished),
        "saves": len(left),
        "lastPlayed": max(finished + left, default=None),
    }


def tastes_of(player: Player) -> Choices:
    """The choices that pass to a player who is joined with this one.

    `little` isn't among them, so the player who remains stays a child or a grown-up, as they
    were. Nor is the animal that a player was dealt, which nobody chose.
    """
    choices: Choices = {"voice": player["voice"]} if "voice" in player else {}
    if player.get("avatar") != player.get("dealt") and "avatar" in player:
        choices["avatar"] = player["avatar"]
    return choices


def _traits(player: Player) -> dict[str, Any]:
    """What a player has besides their games, and would miss if it were lost."""
    others = {name: player.get(name) for name in ("little", "confusions", "learning", "album")}
    return {name: value for name, value in {**tastes_of(player), **others}.items() if value}


def with_traits(taker: Player, giver: Player) -> Player:
    joined: Player = {**taker, **tastes_of(giver), **tastes_of(taker)}
    if giver.get("confusions"):
        both = Counter(taker.get("confusions")) | Counter(giver["confusions"])
        joined["confusions"] = dict(both)
    return with_learning(joined, giver)
