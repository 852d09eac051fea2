"""Whose game is whose.

A game belongs to the player who played it. It reaches another player or account only when someone
is shown both names and the number of games, and says yes.
"""

from typing import NotRequired, TypedDict

from war.ledger.book import ALL_HISTORY, ALL_SAVES, Book, decision, rarely
from war.ledger.history import add_games, counted
from war.ledger.players import erase, is_blank, is_same_name, player_of, unused_name
from war.ledger.records import Account, Player, new_player
from war.ledger.saves import under_way


class Identity(TypedDict):
    """An account, as the server names it."""

    id: str
    name: str


class Question(TypedDict):
    """May these games of `giver` go to `taker`? A null name is a guest's."""

    giver: str | None
    taker: str | None
    games: int


class Consent(TypedDict):
    """An answer holds only for the very question that was shown."""

    question: Question
    yes: bool


class SignedIn(TypedDict):
    """The account's player or, with nothing changed yet, a question to put first."""

    player: NotRequired[str]
    question: NotRequired[Question]


@decision(ALL_SAVES, rarely(ALL_HISTORY))
def sign_in(
    book: Book, player: str, account: Identity, new_id: str, consent: Consent | None = None
) -> SignedIn:
    """Give an account that the server has just let in a player on this device."""
    asker = player_of(book, player)
    owner = owner_of(book, account["id"])
    joins = asker is not owner and _is_free(asker, account)
    if joins and _needs_asking(asker, account, owner):
        games = asker["totals"]["games"] + len(asker.get("unknown", []))
        question: Question = {"giver": asker["name"], "taker": account["name"], "games": games}
        if consent is None or consent["question"] != question:
            return {"question": question}
        joins = consent["yes"]
    elif owner:
        joins = False

    if owner is None:
        owner = asker if joins else new_player(new_id, None)
    elif joins:
        _hand_over(book, asker, owner)
        owner = book.players[owner["id"]]
    elif is_blank(book, asker):
        erase(book, asker["id"])
    link = owner["account"]
    if not link or link["id"] != account["id"]:
        link = new_link(account)
    name = owner["name"] or unused_name(book, account["name"])
    link = link | {"name": account["name"], "signedIn": True, "wasEnded": False}
    book.put_player(owner | {"name": name, "account": link})
    return {"player": owner["id"]}


@decision()
def sign_out(book: Book, account: str, was_ended: bool = False) -> bool:
    """Returns whether it was signed in. The link stays, so the next person gets no games."""
    owner = owner_of(book, account)
    if owner and (link := owner["account"]) and link["signedIn"]:
        link = link | {"signedIn": False, "wasEnded": was_ended, "standing": {}}
        book.put_player(owner | {"account": link})
        return True
    return False


@decision()
def forget_account(book: Book, account: str) -> None:
    """The games stay with the player."""
    if owner := owner_of(book, account):
        book.put_player(owner | {"account": None})


def owner_of(book: Book, account: str) -> Player | None:
    players = book.players.values()
    return next(
        (one for one in players if one["account"] and one["account"]["id"] == account), None
    )


def new_link(account: Identity) -> Account:
    return {"id": account["id"], "name": account["name"], "signedIn": False, "cursor": 0}


def _is_free(player: Player, account: Identity) -> bool:
    """Names are unique on the server, so a link to a namesake is a link to a vanished account."""
    return not player["account"] or is_same_name(player["account"]["name"], account["name"])


def _needs_asking(asker: Player, account: Identity, owner: Player | None) -> bool:
    if asker["totals"]["games"] or asker.get("unknown"):
        return True
    # With no games yet, a named player's future ones are still at stake.
    return not owner and bool(asker["name"]) and not is_same_name(asker["name"], account["name"])


def _hand_over(book: Book, giver: Player, taker: Player) -> None:
    results = [result | {"uploaded": 0} for result in book.history(giver["id"])]
    saves = under_way(book, giver["id"])
    add_games(
        book, taker, {"results": results, "saves": saves, "unknown": giver.get("unknown", [])}
    )
    erase(book, giver["id"])
    if giver["name"]:
        book.put_player(counted(giver | {"unknown": [], "account": None}, []))
