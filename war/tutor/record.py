"""What is stored of a child's learning: their latest first tries, for each kind of game.

Everything else is worked out from these. Two records can be merged. One game's answers on one day
are identified by the time of the first of them, so a second copy isn't counted.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Literal, TypedDict

from war.tutor.kinds import KINDS, Kind

# How much is kept of each kind of game. An older game keeps its totals after its answers have gone.
MOST_GAMES = 60
MOST_ANSWERS = 240

LATEST_TIME = 8_640_000_000_000_000  # The last that JavaScript can hold, in milliseconds.
_MOST_ASKED = 100_000


class Answered(TypedDict):
    """What was answered in one game on one day. `at` is the time of the first answer.

    An answer such as "7,5 6,6 you 12" gives the child's numbers, the opponent's, the side that was
    tapped, and the value that was given. A "-" stands for a tap or a value that there wasn't.
    """

    at: int
    day: str
    right: int
    asked: int
    answers: list[str]


class Learning(TypedDict):
    """For each kind of game, what was answered in its games, the oldest first."""

    version: Literal[1]
    kinds: dict[str, list[Answered]]


def read(stored: object) -> Learning | None:
    """The sound part of a record from a file, or None if there is none."""
    match stored:
        case {"version": 1, "kinds": dict(kinds)}:
            sound = {
                name: _bounded(filter(None, (_answered(each, kind) for each in kinds[name])))
                for name, kind in KINDS.items()
                if isinstance(kinds.get(name), list)
            }
            if any(sound.values()):
                return {"version": 1, "kinds": {kind: sound[kind] for kind in sound if sound[kind]}}
    return None


def merged(*records: Learning | None) -> Learning:
    """All that these records hold, as far as there is room."""
    kinds: dict[str, list[Answered]] = {}
    for record in filter(None, records):
        for kind, games in record["kinds"].items():
            kinds.setdefault(kind, []).extend(games)
    return {"version": 1, "kinds": {kind: _bounded(kinds[kind]) for kind in kinds}}


def latest_kind(learning: Learning) -> Kind:
    """What the child last played, or else Numbers."""
    times = {name: each["at"] for name, games in learning["kinds"].items() for each in games}
    return KINDS[max(times, key=times.__getitem__, default="numbers")]


def _bounded(games: Iterable[Answered]) -> list[Answered]:
    # Of two copies of a game's answers, the longer holds all of the shorter, so it is the one kept.
    fullest_last = sorted(games, key=lambda each: (each["asked"], len(each["answers"])))
    by_time = {each["at"]: each for each in fullest_last}
    kept: list[Answered] = []
    room = MOST_ANSWERS
    for time in sorted(by_time, reverse=True)[:MOST_GAMES]:
        answers = by_time[time]["answers"][-room:] if room else []
        room -= len(answers)
        kept.append({**by_time[time], "answers": answers})
    return kept[::-1]


def _answered(stored: object, kind: Kind) -> Answered | None:
    hand = ",".join(["(?:[1-9]|1[0-5])"] * kind.rules.face_up)
    answer = re.compile(f"{hand} {hand} (?:you|computer|equal|-) (?:[0-9]{{1,3}}|-)")
    match stored:
        case {
            "at": int(at),
            "day": str(day),
            "right": int(right),
            "asked": int(asked),
            "answers": list(answers),
        } if abs(at) <= LATEST_TIME and 0 <= right <= asked and 0 < asked <= _MOST_ASKED:
            sound = [each for each in answers if isinstance(each, str) and answer.fullmatch(each)]
            with suppress(ValueError):
                day = date.fromisoformat(day).isoformat()
                return Answered(at=at, day=day, right=right, asked=asked, answers=sound)
    return None
