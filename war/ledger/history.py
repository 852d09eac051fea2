"""A player's finished games: adding to them, and what each one earns."""

from typing import TypedDict

from war.engine.records import Side
from war.ledger.book import HISTORY, PLAYS, SAVE, Book, decision, rarely
from war.ledger.claims import Games, challenge_of, circumstances_of, deal_of, result_of
from war.ledger.counting import (
    count_of,
    counted,
    daily_day,
    is_counted,
    key_of,
    score_of,
    with_latest,
)
from war.ledger.daily import day_of, day_played, days_in_a_row
from war.ledger.records import Counted, Player, Result, Save
from war.ledger.saves import under_way
from war.ledger.scoring import Award, earned


class Added(TypedDict):
    games: int
    saves: int
    unknown: int


class Streak(TypedDict):
    """`days` in a row up to today or, while today's deal still waits, up to yesterday."""

    days: int
    today: Result | None


@decision(PLAYS, SAVE, rarely(HISTORY))
def finish(book: Book, save: Save, minutes_east: int) -> Award | None:
    """Record a game that has just ended, once, however many tabs end it."""
    player = book.players.get(save["player"])
    if player is None:
        return None
    plays = book.results(PLAYS, player["id"])
    result = next((play for play in plays if play.get("saveId") == save["id"]), None)
    is_replay = bool(plays) and min(plays, key=key_of) is not result
    if result is None:
        result = _result(player, save, minutes_east)
        _append(book, player, result, is_replay)
    award = award_for(result, is_replay, count_of(book, book.players[player["id"]]))
    # Another tab may have begun the deal again since.
    if all(each["id"] == save["id"] for each in under_way(book, player["id"])):
        book.put_save(save | {"finished": True, "award": award, "awarded": award["points"]})
    return award


@decision(PLAYS, rarely(HISTORY))
def daily_streak(book: Book, player: str, day: str, link: str) -> Streak:
    """`link` is the deal of the `day`, whose plays are brought."""
    if player not in book.players:
        return {"days": 0, "today": None}
    days = set(count_of(book, book.players[player])["dailies"])
    today = next(filter(daily_day, book.results(PLAYS, player)), None)
    return {"days": days_in_a_row(days, day), "today": today}


def award_for(result: Result, is_replay: bool, so_far: Counted) -> Award:
    """All that an ending tells beyond the cards."""
    award = Award(points=earned(result["ending"]["points"], is_replay), reason="won")
    if result["ending"]["winner"] != Side.YOU:
        award["reason"] = "lost"
    elif "seat" in result["rules"]:
        award["reason"] = "seat"
    elif result["preset"] is None:
        award["reason"] = "custom"
    elif is_replay:
        award["reason"] = "replay"
    if "challenge" in result and (friend := result["challenge"]["friend"]):
        award["score"] = score_of(so_far, friend)
    if day := daily_day(result):
        award["streak"] = days_in_a_row(set(so_far["dailies"]), day)
    return award


def new_to(book: Book, player: Player, games: Games) -> Games:
    """Those that the player lacks, or has only from the server, which knows no circumstances.

    A save is no news if it is behind, or was finished since.
    """
    held = {key_of(result): result for result in book.history(player["id"])}
    results = {}
    for result in games["results"]:
        known = held.get(key_of(result))
        fuller = circumstances_of(result) | known if known else result
        if fuller != known:
            results[key_of(result)] = fuller
    finished_at = {link: time for time, link in sorted(held.keys() | results.keys())}
    stored = under_way(book, player["id"]) if games["saves"] else []
    reached = {save["link"]: save["position"] for save in stored}
    saves = {
        save["link"]: save
        for save in sorted(games["saves"], key=lambda save: save["position"])
        if save["position"] > reached.get(save["link"], -1)
        and not (save["link"] in finished_at and finished_at[save["link"]] >= save["updatedAt"])
    }
    kept = set(map(repr, player.get("unknown", [])))
    unknown = {repr(claim): claim for claim in games["unknown"]}
    return {
        "results": list(results.values()),
        "saves": list(saves.values()),
        "unknown": [claim for text, claim in unknown.items() if text not in kept],
    }


def add_games(book: Book, player: Player, games: Games) -> Added:
    """Give a player games that were played elsewhere. Doing it twice adds nothing."""
    new, before = new_to(book, player, games), book.history(player["id"])
    for result in new["results"]:
        book.put_result(result | {"player": player["id"]})
    for save in new["saves"]:
        book.put_save(save | {"player": player["id"]})
    if new["unknown"]:
        player = player | {"unknown": player.get("unknown", []) + new["unknown"]}
    history = {key_of(result): result for result in before + new["results"]}
    book.put_player(counted(player, history.values()))
    return Added(
        games=len(history) - len(before), saves=len(new["saves"]), unknown=len(new["unknown"])
    )


def _result(player: Player, save: Save, minutes_east: int) -> Result:
    result = result_of(deal_of(save), save["updatedAt"])
    deals_day = day_of(result["seed"], result["preset"])
    circumstances = {
        "challenge": challenge_of(save),
        "day": day_played(result["finishedAt"], minutes_east, deals_day),
        "little": bool(player.get("little")),
    }
    result.update(circumstances_of(circumstances))
    return result | {"player": player["id"], "saveId": save["id"]}


def _append(book: Book, player: Player, result: Result, is_replay: bool) -> None:
    # The latest game only moves the count on, so finishing takes no longer as a history grows.
    if is_counted(player) and result["finishedAt"] > player["counted"]["until"]:
        book.put_result(result)
        book.put_player(with_latest(player, result, is_replay))
    else:
        add_games(book, player, {"results": [result], "saves": [], "unknown": []})
