"""What the records say about a player's challenges."""

from war.ledger.book import HISTORY, PLAYER, SAVES, Book, decision, player_of, rarely
from war.ledger.claims import save_of_result
from war.ledger.counting import count_of, key_of
from war.ledger.history import award_for
from war.ledger.records import LastSent, Result, Save
from war.ledger.saves import under_way


@decision(PLAYER, SAVES, rarely(HISTORY))
def own_challenge(book: Book, player: str, seed: str) -> Save | None:
    """The player's own side, finished or not, if it was they who sent this deal."""
    so_far = count_of(book, player_of(book, player))
    if seed in so_far["sent"]:
        for result in sorted(book.history(player), key=key_of):
            if result["seed"] == seed and _is_sent(result):
                return save_of_result(result, award_for(result, is_replay=False, so_far=so_far))
    return next((save for save in _sent(book, player) if save["seed"] == seed), None)


@decision(PLAYER, SAVES, rarely(HISTORY))
def last_sender(book: Book, player: str) -> str | None:
    """The name that the player put in their latest challenge, if they put one."""
    sent = [
        LastSent(at=save["updatedAt"], sender=save["challenge"]["sender"])
        for save in _sent(book, player)
    ]
    sent += filter(None, [count_of(book, player_of(book, player))["lastSent"]])
    return max(sent, key=lambda each: each["at"])["sender"] if sent else None


def _sent(book: Book, player: str) -> list[Save]:
    return list(filter(_is_sent, under_way(book, player)))


def _is_sent(game: Result | Save) -> bool:
    return "challenge" in game and game["challenge"]["role"] == "sent"
