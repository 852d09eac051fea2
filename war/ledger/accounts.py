"""Which player an account belongs to."""

from typing import TypedDict

from war.ledger.book import ALL_HISTORY, ALL_PLAYERS, ALL_SAVES, Book, decision, player_of, rarely
from war.ledger.names import is_same_name
from war.ledger.people import (
    Doubt,
    are_the_same,
    brings_nothing,
    doubt_about,
    has_games,
    join,
    portrait,
    someone_here,
    tastes_of,
)
from war.ledger.players import erase, unused_name, with_animal
from war.ledger.records import Identity, Player, new_link, new_player


class SignedIn(TypedDict):
    """The account's player. If `isInDoubt`, they may be the same person as the one who asked."""

    player: str
    isInDoubt: bool


@decision(ALL_PLAYERS, rarely(ALL_HISTORY), ALL_SAVES)
def sign_in(
    book: Book, player: str, account: Identity, new_id: str, animals: list[str]
) -> SignedIn:
    """The server has just signed this account in. Find its player on this device, or make one.

    That happens before any question is put, so closing the question loses nothing.
    """
    known = owner_of(book, account["id"])
    owner = known or new_player(new_id, account["name"]) | {"account": new_link(account)}
    # Whoever asked may have been deleted while the server answered.
    asker = _free_of(book.players.get(player, owner), account)
    may_be_one = _may_be_one(asker, owner)
    if known:
        is_in_doubt = may_be_one and has_games(someone_here(book, asker))
    elif may_be_one and brings_nothing(book, someone_here(book, asker), owner):
        name = asker["name"] or unused_name(book, account["name"])
        owner, is_in_doubt = asker | {"name": name}, False
    else:
        owner = with_animal(book, owner | {"name": unused_name(book, account["name"])}, animals)
        is_in_doubt = may_be_one
    link = owner["account"] or new_link(account)
    link = link | {"name": account["name"], "signedIn": True, "wasEnded": False}
    book.put_player(owner | {"account": link})
    return {"player": owner["id"], "isInDoubt": is_in_doubt}


@decision(ALL_PLAYERS, ALL_HISTORY, ALL_SAVES)
def account_doubt(book: Book, player: str, owner: str) -> Doubt | None:
    """The two players to ask about, or None if one of them has gone."""
    if player not in book.players or owner not in book.players:
        return None
    asker, other = book.players[player], book.players[owner]
    giver, taker = (portrait(someone_here(book, each)) for each in (asker, other))
    # The account's player may be "Anna 2" for now, so the account's own name is shown.
    taker |= {"name": taker["account"], "avatar": None}
    # A guest takes the other's name, so it is "Guest" that leaves the list.
    stays = asker | {"name": asker["name"] or other["name"]}
    return doubt_about(giver, taker, stays, leaves=other if asker["name"] else asker)


@decision(ALL_PLAYERS, ALL_HISTORY, ALL_SAVES)
def join_account(book: Book, player: str, owner: str) -> bool:
    """The user says that these two are one person. `player` gets all that is the `owner`'s.

    Returns whether they were joined. Another tab may have made that impossible meanwhile.
    """
    other = player_of(book, owner)
    if not (link := other["account"]):
        return False
    asker = _free_of(player_of(book, player), link)
    if not _may_be_one(asker, other):
        return False
    # Reading the account's history from its start shows which of the games it lacks.
    link = link | {"cursor": 0, "check": "", "caughtUp": False}
    asker = {**asker, **tastes_of(other), "name": asker["name"] or other["name"], "account": link}
    join(book, someone_here(book, other), asker)
    erase(book, owner)
    return True


@decision(ALL_PLAYERS)
def sign_out(book: Book, account: str, was_ended: bool = False) -> bool:
    """Returns whether the account was signed in.

    The player stays linked to it, so whoever signs in next doesn't get this player's games.
    """
    owner = owner_of(book, account)
    if owner and (link := owner["account"]) and link["signedIn"]:
        link = link | {"signedIn": False, "wasEnded": was_ended, "standing": {}}
        book.put_player(owner | {"account": link})
        return True
    return False


@decision(ALL_PLAYERS)
def forget_account(book: Book, account: str) -> None:
    """Unlink an account from its player, who keeps the games."""
    if owner := owner_of(book, account):
        book.put_player(owner | {"account": None})


def owner_of(book: Book, account: str) -> Player | None:
    players = book.players.values()
    return next(
        (one for one in players if one["account"] and one["account"]["id"] == account), None
    )


def _may_be_one(asker: Player, owner: Player) -> bool:
    """A grown-up who signs in to a child's account is not that child."""
    return are_the_same(asker, owner) is None and not owner.get("little")


def _free_of(player: Player, account: Identity) -> Player:
    """The player, without their link if it has this account's name but another id.

    Names are unique on the server, so that older account must have been deleted.
    """
    link = player["account"]
    if link and link["id"] != account["id"] and is_same_name(link["name"], account["name"]):
        return player | {"account": None}
    return player
