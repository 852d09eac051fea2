"""What the records say about a player's challenges."""

from typing import TypedDict

from war.engine.flips import flips
from war.engine.game import Game
from war.ledger.book import ALL_HISTORY, ALL_SAVES, HISTORY, SAVES, Book, decision, rarely
from war.ledger.claims import challenge_of, deal_of
from war.ledger.counting import count_of, key_of
from war.ledger.history import award_for
from war.ledger.records import Counted, LastSent, Result, Save, nothing_counted
from war.ledger.saves import under_way


class OwnChallenge(TypedDict):
    """Who on this device sent it, and their side of it, finished or not."""

    player: str
    save: Save


@decision(ALL_SAVES, rarely(ALL_HISTORY))
def own_challenge(book: Book, seed: str) -> OwnChallenge | None:
    """People tap the link that they have sent."""
    for key, player in book.players.items():
        so_far = count_of(book, player)
        if seed in so_far["sent"]:
            for result in sorted(book.history(key), key=key_of):
                if result["seed"] == seed and _is_sent(result):
                    return {"player": key, "save": _ended(result, so_far)}
        for save in _sent(book, key):
            if save["seed"] == seed:
                return {"player": key, "save": save}
    return None


@decision(SAVES, rarely(HISTORY))
def last_sender(book: Book, player: str) -> str | None:
    """The name that the player put in their latest challenge, if they put one."""
    sent = [
        LastSent(at=save["updatedAt"], sender=save["challenge"]["sender"])
        for save in _sent(book, player)
    ]
    sent += filter(None, [_count(book, player)["lastSent"]])
    return max(sent, key=lambda each: each["at"])["sender"] if sent else None


def _count(book: Book, player: str) -> Counted:
    """A visitor has no record."""
    return count_of(book, book.players[player]) if player in book.players else nothing_counted()


def _sent(book: Book, player: str) -> list[Save]:
    challenges = ((save, challenge_of(save)) for save in under_way(book, player))
    return [save | {"challenge": one} for save, one in challenges if one and one["role"] == "sent"]


def _is_sent(result: Result) -> bool:
    return "challenge" in result and result["challenge"]["role"] == "sent"


def _ended(result: Result, so_far: Counted) -> Save:
    """The page forgets a save once it is finished."""
    award = award_for(result, is_replay=False, so_far=so_far)
    return {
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
        "challenge": result["challenge"],
    }
