"""What the records say about a player's challenges."""

from war.engine.flips import flips
from war.engine.game import Game
from war.ledger.book import HISTORY, SAVES, Book, decision, rarely
from war.ledger.claims import challenge_of, deal_of
from war.ledger.counting import count_of, key_of
from war.ledger.history import award_for
from war.ledger.records import Counted, LastSent, Result, Save, nothing_counted
from war.ledger.saves import under_way


@decision(SAVES, rarely(HISTORY))
def own_challenge(book: Book, player: str, seed: str) -> Save | None:
    """The player's own side, finished or not, if it was they who sent this deal."""
    so_far = _count(book, player)
    if seed in so_far["sent"]:
        for result in sorted(book.history(player), key=key_of):
            if result["seed"] == seed and _is_sent(result):
                return _ended(result, so_far)
    return next((save for save in _sent(book, player) if save["seed"] == seed), None)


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
