"""What is kept of a child: their answers, their album and their goodnight.

A game's answers are in its save while it is under way. Finishing it adds them to the child's
`learning`. So the tutor is given both: the learning, and the answers of the unfinished games.
"""

from contextlib import suppress
from typing import TypedDict

from war.engine.chosen import Chosen, chosen_in
from war.engine.errors import WarError
from war.ledger.book import PLAYER, SAVES, Book, decision, player_of
from war.ledger.claims import deal_of
from war.ledger.records import Goodnight, Player, Save, Tally
from war.ledger.saves import saves_of, under_way
from war.tutor import album, record
from war.tutor.answers import read_tries, record_of
from war.tutor.kinds import KINDS, kind_of
from war.tutor.knowledge import Child
from war.tutor.recap import recap

# A goodnight ends at this hour, by the device's clock.
MORNING = 5
_MINUTE, _HOUR, _DAY = 60_000, 3_600_000, 86_400_000


class Pupil(TypedDict, total=False):
    """All that the tutor is told about a child."""

    learning: record.Learning
    confusions: dict[str, int]
    album: album.Album


def child_of(pupil: Pupil) -> Child:
    return Child(record.merged(record.read(pupil.get("learning"))), pupil.get("confusions", {}))


@decision(PLAYER, SAVES)
def pupil(book: Book, player: str) -> Pupil:
    """A child's answers so far, from finished and unfinished games alike."""
    child = player_of(book, player)
    learning = _learning_with(child, under_way(book, player))
    return {"learning": learning, "confusions": child.get("confusions", {})}


@decision(SAVES)
def last_chosen(book: Book, player: str, kind: str) -> str | None:
    """The numbers of a player's latest lesson of this kind, if it had any."""
    for save in sorted(saves_of(book, player), key=lambda save: -save["updatedAt"]):
        with suppress(WarError):  # A newer release may have saved it.
            rules, chosen = deal_of(save).rules, _chosen_of(save)
            is_plain_lesson = save.get("origin") == "tutor" and rules == KINDS[kind].rules
            if is_plain_lesson or (chosen and kind_of(rules, chosen).name == kind):
                return save.get("chosen")
    return None


@decision(PLAYER, SAVES)
def give_up(book: Book, player: str, link: str) -> None:
    """Remove a game, so that its deal can begin afresh. Its answers stay with the player."""
    begun = [save for save in under_way(book, player) if save["link"] == link]
    book.put_player(with_answers(player_of(book, player), begun))
    book.write("saves", [player, link], None)


@decision(PLAYER, SAVES)
def set_last_game(book: Book, player: str, is_last: bool, now: int, minutes_east: int) -> None:
    """Turn "this is the last game" on or off. If that game is already over, it is goodnight now."""
    latest = max(saves_of(book, player), key=lambda save: save["updatedAt"], default=None)
    has_begun = latest is not None and latest["finished"]
    goodnight = Goodnight(until=next_morning(now, minutes_east), hasBegun=has_begun)
    book.put_player(player_of(book, player) | {"goodnight": goodnight if is_last else None})


def next_morning(now: int, minutes_east: int) -> int:
    """The next time that the device's clock shows the hour of MORNING."""
    since_morning = (now + minutes_east * _MINUTE - MORNING * _HOUR) % _DAY
    return now - since_morning + _DAY


def after_game(player: Player, save: Save) -> Player:
    """The player once this game is over: they have its answers, and any goodnight has begun."""
    if goodnight := player.get("goodnight"):
        player = player | {"goodnight": goodnight | {"hasBegun": True}}
    return with_answers(player, [save])


def with_answers(player: Player, saves: list[Save]) -> Player:
    """Add these games' answers to the player's learning. None is added a second time."""
    if not any(save.get("answers") for save in saves):
        return player
    return with_learning(player, {"learning": record.merged(*map(_answers_in, saves))})


def with_learning(player: Player, more: Pupil) -> Player:
    """Add more answers, and another album. Doing it twice changes nothing.

    The record may then be full, and drop its oldest answers. What they earned is in the album.
    """
    before, added = child_of(player), child_of(more).learning
    after = before._replace(learning=record.merged(before.learning, added))
    cards = album.merged(album.read(player.get("album")), album.read(more.get("album")))
    if after != before:
        kinds = [KINDS[name] for name in added["kinds"]]
        cards = album.merged(album.with_todays(cards, before, kinds), album.silver_in(added))
        cards = album.with_todays(cards, after, kinds)
        player = player | {"learning": after.learning}
    return player | {"album": cards} if cards["kinds"] else player


def earned_by(save: Save, before: Player, after: Player) -> album.Earned:
    """What a game has just added to a player's album."""
    kind = kind_of(deal_of(save).rules, _chosen_of(save))
    had, has = (
        album.with_todays(album.read(each.get("album")), child_of(each), [kind])
        for each in (before, after)
    )
    first = album.animals(had, child_of(before).learning)
    animals = range(first, album.animals(has, child_of(after).learning))
    return {"cards": album.cards_turned_since(had, has, kind), "animals": list(animals)}


def keeping_answers(player: Player, saves: list[Save], kept: list[Save]) -> Player:
    """A merge keeps one save of each deal. Add the other saves' answers to the player's learning.

    A save that began with the same answer as a kept one is an older copy of it, and adds nothing.
    """
    beginnings = set(map(_beginning, kept))
    return with_answers(player, [save for save in saves if _beginning(save) not in beginnings])


def with_tally(save: Save) -> Save:
    """Count a child's right answers and pick out their misses, for the ending to show."""
    days = [day for kind in _answers_in(save)["kinds"].values() for day in kind]
    if not days:
        return save
    right = sum(day["right"] for day in days)
    asked = sum(day["asked"] for day in days)
    tally = Tally(right=right, asked=asked)
    return save | {
        "tally": tally,
        "recap": recap(*deal_of(save), save["answers"], _chosen_of(save)),
    }


def _chosen_of(save: Save) -> Chosen | None:
    return chosen_in(save.get("chosen"), deal_of(save).rules)


def _learning_with(player: Player, saves: list[Save]) -> record.Learning:
    return record.merged(record.read(player.get("learning")), *map(_answers_in, saves))


def _answers_in(save: Save) -> record.Learning:
    if tries := read_tries(save.get("answers"), save["position"]):
        with suppress(WarError):  # A newer release may have saved it, under rules unknown here.
            return record_of(*deal_of(save), tries, _chosen_of(save))
    return record.merged()


def _beginning(save: Save) -> tuple[str, int] | None:
    answers = save.get("answers")
    return (save["link"], answers[0]["at"]) if answers else None
