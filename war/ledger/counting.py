"""What a history comes to. It is kept on the player, and moved on a game at a time."""

from collections.abc import Iterable
from copy import deepcopy

from war.ledger.book import Book
from war.ledger.daily import day_of, was_on_time
from war.ledger.matches import game_of_result
from war.ledger.records import Counted, Player, Result, nothing_counted
from war.ledger.scoring import NO_TOTALS, with_game


def key_of(result: Result) -> tuple[int, str]:
    """What tells a player's games apart, and puts them in order."""
    return result["finishedAt"], result["link"]


def counted(player: Player, history: Iterable[Result]) -> Player:
    """The player, with everything added up afresh."""
    totals, so_far, played = NO_TOTALS, nothing_counted(), set()
    for result in sorted(history, key=key_of):
        is_replay = result["link"] in played
        played.add(result["link"])
        totals = with_game(totals, result["ending"], is_replay)
        _count(so_far, result, is_replay)
    return player | {"totals": totals, "counted": so_far}


def with_latest(player: Player, result: Result, is_replay: bool) -> Player:
    so_far = deepcopy(player["counted"])
    _count(so_far, result, is_replay)
    totals = with_game(player["totals"], result["ending"], is_replay)
    return player | {"totals": totals, "counted": so_far}


def is_counted(player: Player) -> bool:
    """Whether `counted` is up to date. It isn't if an earlier release wrote it or added a game."""
    if "challenges" not in player.get("counted", ()):
        return False
    return player["counted"]["games"] == player["totals"]["games"]


def count_of(book: Book, player: Player) -> Counted:
    """What the player's history comes to. The history is read only if `counted` is out of date."""
    current = player if is_counted(player) else counted(player, book.history(player["id"]))
    return current["counted"]


def daily_day(result: Result) -> str | None:
    """The day that this game adds to a streak, if any."""
    day = day_of(result["seed"], result["preset"])
    return day if day and was_on_time(day, result.get("day"), result["finishedAt"]) else None


def _count(so_far: Counted, result: Result, is_replay: bool) -> None:
    so_far["games"] += 1
    so_far["until"] = result["finishedAt"]
    if (day := daily_day(result)) and day not in so_far["days"]:
        so_far["days"].append(day)
    if is_replay:
        so_far["replays"].append([*key_of(result)])
    elif "challenge" in result:
        so_far["challenges"].append(game_of_result(result))
