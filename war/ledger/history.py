"""A player's finished games: adding to them, and what each one earns."""

from typing import TypedDict

from war.engine.records import Side
from war.ledger.book import HISTORY, PLAYER, PLAYS, SAVE, Book, decision, player_of, rarely
from war.ledger.children import after_game, earned_by, keeping_answers, with_tally
from war.ledger.claims import Games, circumstances_of, deal_of, result_of, save_of_result
from war.ledger.counting import (
    count_of,
    counted,
    daily_day,
    is_counted,
    key_of,
    with_latest,
)
from war.ledger.daily import day_of, day_played, days_in_a_row
from war.ledger.matches import match_with
from war.ledger.records import Counted, Player, Result, Save
from war.ledger.saves import saves_of, under_way
from war.ledger.scoring import Award, Score, earned


class Added(TypedDict):
    games: int
    saves: int
    unknown: int


class Streak(TypedDict):
    """`days` in a row up to today or, while today's deal still waits, up to yesterday."""

    days: int
    today: Result | None


@decision(PLAYER, PLAYS, SAVE, rarely(HISTORY))
def finish(book: Book, save: Save, minutes_east: int) -> Save:
    """Record a game that has just ended, and give back its save, finished.

    If several tabs end one game, only the first adds to the player's record.
    """
    player = player_of(book, save["player"])
    plays = book.results(PLAYS, player["id"])
    result = _play_of(plays, save["id"])
    is_replay = _is_replay(result, plays)
    if result is None:
        result = _result(player, save, minutes_east)
        after = after_game(player, save)
        _append(book, after, result, is_replay)
        if save.get("answers"):
            save = save | {"earned": earned_by(save, player, after)}
    for stored in saves_of(book, player["id"]):
        if stored["id"] == save["id"] and "earned" in stored:
            save = save | {"earned": stored["earned"]}
    award = award_for(result, is_replay, count_of(book, book.players[player["id"]]))
    finished = with_tally(save | {"finished": True, "award": award, "awarded": award["points"]})
    # Another tab may have begun this deal again, and that save must not be written over.
    if all(each["id"] == save["id"] for each in under_way(book, player["id"])):
        book.put_save(finished)
    return finished


@decision(PLAYER, PLAYS, SAVE, rarely(HISTORY))
def finished_game(book: Book, player: str, link: str, save_id: str) -> Save | None:
    """The ending to show when Back leads to a game whose save has gone, if that game is over.

    An import or another tab may have finished the deal under another id, and that counts too.
    """
    plays = book.results(PLAYS, player)
    result = _play_of(plays, save_id)
    if result is None and not under_way(book, player):
        result = max(plays, key=key_of, default=None)
    if result is None:
        return None
    so_far = count_of(book, player_of(book, player))
    return save_of_result(result, award_for(result, _is_replay(result, plays), so_far))


@decision(PLAYER, PLAYS, rarely(HISTORY))
def daily_streak(book: Book, player: str, day: str, link: str) -> Streak:
    """The player's streak, and today's result if there is one. `link` is today's deal."""
    if player not in book.players:
        return {"days": 0, "today": None}
    days = set(count_of(book, book.players[player])["days"])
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
    if "challenge" in result and (match := match_with(result["seed"], so_far["challenges"])):
        award["score"] = Score(friend=match["friend"], won=match["won"], lost=match["lost"])
    if day := daily_day(result):
        award["streak"] = days_in_a_row(set(so_far["days"]), day)
    return award


def new_to(book: Book, player: Player, games: Games) -> Games:
    """Which of these games would add something to the player's own.

    A result does if the player lacks it, or has it only from the server, which keeps no challenge
    or day. A save does if it is further on than the player's, and they haven't finished it since.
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
    reached = {save["link"]: _reach(save) for save in stored}
    saves = {
        save["link"]: save
        for save in sorted(games["saves"], key=_reach)
        if _reach(save) > reached.get(save["link"], ())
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
    if games["saves"]:
        player = _add_saves(book, player, games["saves"], new["saves"])
    if new["unknown"]:
        player = player | {"unknown": player.get("unknown", []) + new["unknown"]}
    history = {key_of(result): result for result in before + new["results"]}
    book.put_player(counted(player, history.values()))
    return Added(
        games=len(history) - len(before), saves=len(new["saves"]), unknown=len(new["unknown"])
    )


def _add_saves(book: Book, player: Player, offered: list[Save], further: list[Save]) -> Player:
    """Store the saves that are `further` on than the player's own, out of all those `offered`."""
    stored = under_way(book, player["id"])
    kept = {save["link"]: save for save in stored}
    for save in further:
        # It keeps the id of the save that it replaces, which a tab may be playing.
        save_id = kept.get(save["link"], save)["id"]
        kept[save["link"]] = save | {"id": save_id, "player": player["id"]}
        book.put_save(kept[save["link"]])
    return keeping_answers(player, stored + offered, list(kept.values()))


def _reach(save: Save) -> tuple[int, ...]:
    """How far a game has come: by its flips, and then by a child's answers."""
    answers = save.get("answers", [])
    return save["position"], len(answers), sum(each["isSolved"] for each in answers)


def _play_of(plays: list[Result], save_id: str) -> Result | None:
    return next((play for play in plays if play.get("saveId") == save_id), None)


def _is_replay(result: Result | None, plays: list[Result]) -> bool:
    """Whether the deal had been finished before. `result` is None if it isn't stored yet."""
    return bool(plays) and min(plays, key=key_of) is not result


def _result(player: Player, save: Save, minutes_east: int) -> Result:
    result = result_of(deal_of(save), save["updatedAt"])
    deals_day = day_of(result["seed"], result["preset"])
    circumstances = {
        "challenge": save.get("challenge"),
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
