"""Bringing a device's records up to date: at a start, after an update, and after an outage."""

from typing import Any, cast

from war.ledger.book import (
    ALL_HISTORY,
    ALL_PLAYERS,
    ALL_SAVES,
    SET_ASIDE,
    Book,
    decision,
    rarely,
)
from war.ledger.children import next_morning, with_answers, with_learning, with_tally
from war.ledger.claims import challenge_of, replay
from war.ledger.counting import counted, is_counted
from war.ledger.history import add_games
from war.ledger.players import keep_a_grown_up
from war.ledger.records import Goodnight, Player, Save
from war.ledger.saves import claim_aside, saves_of, set_aside
from war.tutor.answers import FirstTry, read_tries


@decision(ALL_PLAYERS, rarely(ALL_HISTORY), rarely(ALL_SAVES), rarely(SET_ASIDE))
def open_ledger(book: Book, guest_id: str) -> None:
    """Run at every start.

    It scores kept games whose rules this release knows, recounts stale totals, and makes sure that
    there is a grown-up.
    """
    for player in list(book.players.values()):
        games = replay(player.get("unknown", []))
        if games["unknown"] != player.get("unknown", []):
            # The server may have these games already, behind the cursor: read from the start.
            link = player["account"]
            account = link and link | {"cursor": 0, "check": "", "caughtUp": False}
            add_games(book, player | {"unknown": [], "account": account}, games)
            set_aside(book, list(map(claim_aside, games["damaged"])))
        elif not is_counted(player):
            _recount(book, player)
    keep_a_grown_up(book, guest_id)


@decision(ALL_PLAYERS, ALL_HISTORY)
def recover(book: Book, stand_ins: list[Player], saves: list[Save]) -> None:
    """Run when the database works again, since the totals made meanwhile lacked its games.

    If it was lost from the start, `stand_ins` played in place of the stored players. What they
    answered, their voice and their goodnight now go to the real ones. `saves` are stored
    ones that a game finished meanwhile has replaced, and their answers are kept too.
    """
    for stand_in in stand_ins:
        if stored := book.players.get(stand_in["id"]):
            book.put_player(_with_stand_in(stored, stand_in))
    for player in list(book.players.values()):
        replaced = [save for save in saves if save.get("player") == player["id"]]
        book.put_player(with_answers(player, replaced))
        _recount(book, book.players[player["id"]])


@decision(ALL_PLAYERS, ALL_SAVES)
def upgrade_saves(book: Book, lessons: list[Any], minutes_east: int) -> None:
    """Run once, to give earlier releases' saves today's shape.

    Release 1 stored a challenge as `vs`. Release 2.0 kept each game's answers apart from its save,
    in `lessons`. Those of a player who has been deleted are dropped.
    """
    for key in list(book.players):
        for save in saves_of(book, key):
            upgraded = _with_challenge(save)
            if lesson := next((each for each in lessons if _is_of(each, save)), None):
                upgraded = _with_lesson(book, upgraded, lesson, minutes_east)
            if upgraded != save:
                book.put_save(upgraded)


def _recount(book: Book, stored: Player) -> None:
    history = book.history(stored["id"])
    # A history never shrinks. One that seems to have done so couldn't be read whole.
    if len(history) >= stored["totals"]["games"]:
        book.put_player(counted(stored, history))


def _with_stand_in(stored: Player, stand_in: Player) -> Player:
    set_behind_lock = {
        name: value for name, value in stand_in.items() if name in ("voice", "goodnight")
    }
    return with_learning(cast(Player, {**stored, **set_behind_lock}), stand_in)


def _with_challenge(save: Save) -> Save:
    challenge = challenge_of(save)
    without_vs = cast(Save, {name: value for name, value in save.items() if name != "vs"})
    return without_vs | {"challenge": challenge} if challenge else without_vs


def _is_of(lesson: object, save: Save) -> bool:
    """The id isn't enough, since two imported saves could share one."""
    names = ("id", "player", "seed", "rules")
    return isinstance(lesson, dict) and all(lesson.get(name) == save.get(name) for name in names)


def _with_lesson(book: Book, save: Save, lesson: dict[str, Any], minutes_east: int) -> Save:
    """The save with its answers. The child gets the goodnight, and a finished game's answers."""
    player = book.players[save["player"]]
    answers = _tries_in(lesson, save["position"])
    if answers and "answers" not in save:
        save = save | {"answers": answers}
    if lesson.get("isLast") and "goodnight" not in player:
        until = next_morning(save["updatedAt"], minutes_east)
        player = player | {"goodnight": Goodnight(until=until, hasBegun=save["finished"])}
    if save["finished"]:
        player = with_answers(player, [save])
        save = with_tally(save)
    book.put_player(player)
    return save


def _tries_in(lesson: dict[str, Any], position: int) -> list[FirstTry] | None:
    """A lesson numbered its questions, and kept the number of the last that was `solved`."""
    match lesson:
        case {"tries": list(tries), "solved": int(solved)}:
            return read_tries([_as_first_try(each, solved) for each in tries], position)
    return None


def _as_first_try(stored: object, solved: int) -> object:
    match stored:
        case {"number": int(number), **first_try}:
            return {**first_try, "isSolved": number <= solved}
    return None
