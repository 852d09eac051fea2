"""A player's finished games: adding to them, and keeping the totals true."""

from collections.abc import Iterable
from typing import TypedDict

from war.engine.records import Side
from war.ledger.book import HISTORY, PLAYS, SAVE, Book, decision, rarely
from war.ledger.claims import Games, deal_of, result_of
from war.ledger.records import Counted, Player, Result, Save
from war.ledger.saves import under_way
from war.ledger.scoring import Award, earned, totals_of, with_game


class Added(TypedDict):
    games: int
    saves: int
    unknown: int


@decision(PLAYS, SAVE, rarely(HISTORY))
def finish(book: Book, save: Save) -> Award | None:
    """Record a game that has just ended, once, however many tabs end it."""
    player = book.players.get(save["player"])
    if player is None:
        return None
    result = result_of(deal_of(save), save["updatedAt"])
    result |= {"player": player["id"], "saveId": save["id"]}
    plays = book.records(PLAYS)
    recorded = next((play for play in plays if play.get("saveId") == save["id"]), None)
    if recorded:
        award = _award(result, is_replay=min(plays, key=key_of) is not recorded)
    else:
        award = _award(result, is_replay=bool(plays))
        _append(book, player, result, is_replay=bool(plays))
    # Another tab may have begun the deal again since.
    if all(each["id"] == save["id"] for each in under_way(book, player["id"])):
        book.put_save(save | {"finished": True, "award": award, "awarded": award["points"]})
    return award


def new_to(book: Book, player: Player, games: Games) -> Games:
    """Those that the player lacks. A save is no news if it is behind, or was finished since."""
    history = book.history(player["id"])
    held = set(map(key_of, history))
    results = {key_of(result): result for result in games["results"]}
    finished_at = {link: time for time, link in sorted(held | results.keys())}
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
        "results": [result for key, result in results.items() if key not in held],
        "saves": list(saves.values()),
        "unknown": [claim for text, claim in unknown.items() if text not in kept],
    }


def add_games(book: Book, player: Player, games: Games) -> Added:
    """Give a player games that were played elsewhere. Doing it twice adds nothing."""
    new = new_to(book, player, games)
    for result in new["results"]:
        book.put_result(result | {"player": player["id"]})
    for save in new["saves"]:
        book.put_save(save | {"player": player["id"]})
    if new["unknown"]:
        player = player | {"unknown": player.get("unknown", []) + new["unknown"]}
    book.put_player(counted(player, book.history(player["id"]) + new["results"]))
    return Added(games=len(new["results"]), saves=len(new["saves"]), unknown=len(new["unknown"]))


def counted(player: Player, history: Iterable[Result]) -> Player:
    """The player, with totals added up afresh."""
    games = sorted(history, key=key_of)
    return player | {
        "totals": totals_of((game["link"], game["ending"]) for game in games),
        "counted": {"games": len(games), "until": games[-1]["finishedAt"] if games else 0},
    }


def is_counted(player: Player) -> bool:
    """False for totals that an earlier release has added to, since it counted replays."""
    return "counted" in player and player["counted"]["games"] == player["totals"]["games"]


def key_of(result: Result) -> tuple[int, str]:
    """What tells a player's games apart, and puts them in order."""
    return result["finishedAt"], result["link"]


def _append(book: Book, player: Player, result: Result, is_replay: bool) -> None:
    # The latest game only moves the totals on, so finishing takes no longer as a history grows.
    if is_counted(player) and result["finishedAt"] > player["counted"]["until"]:
        totals = with_game(player["totals"], result["ending"], is_replay)
        so_far: Counted = {"games": totals["games"], "until": result["finishedAt"]}
        book.put_result(result)
        book.put_player(player | {"totals": totals, "counted": so_far})
    else:
        add_games(book, player, {"results": [result], "saves": [], "unknown": []})


def _award(result: Result, is_replay: bool) -> Award:
    points = earned(result["ending"]["points"], is_replay)
    if result["ending"]["winner"] != Side.YOU:
        return {"points": points, "reason": "lost"}
    if "seat" in result["rules"]:
        return {"points": points, "reason": "seat"}
    if result["preset"] is None:
        return {"points": points, "reason": "custom"}
    return {"points": points, "reason": "replay" if is_replay else "won"}
