"""A flip as something to answer, and a child's first tries at it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import chain, islice
from typing import Literal, NamedTuple, TypedDict, cast

from war.engine.chosen import Chosen
from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.rules import COMPARES, Rules
from war.tutor.hints import Hand
from war.tutor.kinds import KINDS, Kind, kind_of
from war.tutor.record import LATEST_TIME, Answered, Learning

Tap = Literal["you", "computer", "equal"]
Question = Literal["value", "side"]

_MOST_VALUE = 999


class FirstTry(TypedDict):
    """What a child first answered: the side tapped, or the value given for their own cards.

    `at` and `day` are by the device's clock. A question `isSolved` once the child has answered it
    rightly, at this try or a later one.
    """

    position: int
    given: Tap | int
    at: int
    day: str
    isSolved: bool


class Comparison(NamedTuple):
    """The numbers that each side has face up, as they are read."""

    yours: Hand
    theirs: Hand
    your_value: float
    their_value: float
    is_upset: bool = False

    @property
    def right(self) -> Tap:
        if self.your_value == self.their_value:
            return "equal"
        return "you" if (self.your_value > self.their_value) != self.is_upset else "computer"

    def right_for(self, question: Question) -> Tap | int:
        return self.right if question == "side" else int(self.your_value)


class Answer(NamedTuple):
    """The first tries at one flip. A value is asked only in some games."""

    to: Comparison
    tap: Tap | None
    value: int | None

    def given_for(self, question: Question) -> Tap | int | None:
        return self.tap if question == "side" else self.value

    def is_right(self, question: Question) -> bool:
        return self.given_for(question) == self.to.right_for(question)

    @property
    def marks(self) -> list[bool]:
        """Whether each try was right."""
        tries = ((self.value, self.to.your_value), (self.tap, self.to.right))
        return [given == right for given, right in tries if given is not None]

    def __str__(self) -> str:
        hands = (",".join(map(str, hand)) for hand in (self.to.yours, self.to.theirs))
        return " ".join([*hands, self.tap or "-", "-" if self.value is None else str(self.value)])


def comparisons(seed: str, rules: Rules, chosen: Chosen | None = None) -> Iterator[Comparison]:
    """Each flip of a game. The first is that of position 1.

    A chosen number comes first in both hands, as in 7 x 3 against 7 x 9.
    """
    if not chosen:
        yield from _as_dealt(seed, rules)
        return
    value_of = COMPARES[chosen.compare].value
    for position, flip in enumerate(_as_dealt(seed, rules), 1):
        middle = chosen.middle(seed, position)
        yours, theirs = (middle, *flip.yours), (middle, *flip.theirs)
        yield Comparison(yours, theirs, value_of(yours), value_of(theirs))


def _as_dealt(seed: str, rules: Rules) -> Iterator[Comparison]:
    for yours, theirs in chain.from_iterable(each.battles for each in Game.from_seed(seed, rules)):
        values = rules.value(yours.face_up), rules.value(theirs.face_up)
        is_upset = rules.face_up == 1 and rules.beats(yours.up, theirs.up) != (
            values[0] > values[1]
        )
        hands = tuple(rules.numbers(yours.face_up)), tuple(rules.numbers(theirs.face_up))
        yield Comparison(*hands, *values, is_upset)


def comparison_at(
    seed: str, rules: Rules, position: int, chosen: Chosen | None = None
) -> Comparison:
    flips = list(islice(comparisons(seed, rules, chosen), max(position, 0)))
    if not 0 < position <= len(flips):
        raise WarError(f"this game has no flip at position {position}", "position")
    return flips[-1]


def read_tries(stored: object, position: int) -> list[FirstTry] | None:
    """The first tries of a game that stands at `position`, or None if they are damaged."""
    if not isinstance(stored, list):
        return None
    tries = [each for each in map(_read_try, stored) if each and each["position"] <= position]
    questions = {(each["position"], isinstance(each["given"], int)) for each in tries}
    return tries if len(questions) == len(stored) else None


def record_of(
    seed: str, rules: Rules, tries: list[FirstTry], chosen: Chosen | None = None
) -> Learning:
    """A game's first tries so far, as a record to merge with the child's."""
    last = max((each["position"] for each in tries), default=0)
    asked = dict(zip(range(1, last + 1), comparisons(seed, rules, chosen), strict=False))
    days = []
    for day in dict.fromkeys(each["day"] for each in tries):
        that_day = [each for each in tries if each["day"] == day]
        answers = _answers(asked, that_day)
        marks = [mark for answer in answers for mark in answer.marks]
        # An upset is a house rule's surprise, and says nothing of what a child knows.
        kept = [str(answer) for answer in answers if not answer.to.is_upset]
        began = that_day[0]["at"]
        days.append(Answered(at=began, day=day, right=sum(marks), asked=len(marks), answers=kept))
    return {"version": 1, "kinds": {kind_of(rules, chosen).name: days}}


def answers_in(games: Iterable[Answered], kind: Kind) -> tuple[Answer, ...]:
    """All the answers of these games, the oldest first."""
    return tuple(_parsed(text, kind.name) for game in games for text in game["answers"])


def _read_try(stored: object) -> FirstTry | None:
    match stored:
        case {
            "position": int(position),
            "given": "you" | "computer" | "equal" | int() as given,
            "at": int(at),
            "day": str(day),
            "isSolved": bool(is_solved),
        } if position > 0 and abs(at) <= LATEST_TIME:
            if isinstance(given, bool) or (
                isinstance(given, int) and not 0 <= given <= _MOST_VALUE
            ):
                return None
            with suppress(ValueError):
                day = date.fromisoformat(day).isoformat()
                return FirstTry(position=position, given=given, at=at, day=day, isSolved=is_solved)
    return None


def _answers(asked: dict[int, Comparison], tries: list[FirstTry]) -> list[Answer]:
    answers: dict[int, Answer] = {}
    for each in tries:
        position, given = each["position"], each["given"]
        so_far = answers.get(position, Answer(asked[position], None, None))
        answers[position] = (
            so_far._replace(value=given) if isinstance(given, int) else so_far._replace(tap=given)
        )
    return list(answers.values())


@lru_cache(maxsize=1024)
def _parsed(text: str, kind: str) -> Answer:
    *sides, tap, value = text.split()
    yours, theirs = (tuple(map(int, side.split(","))) for side in sides)
    value_of = KINDS[kind].compare.value
    return Answer(
        Comparison(yours, theirs, value_of(yours), value_of(theirs)),
        None if tap == "-" else cast(Tap, tap),
        None if value == "-" else int(value),
    )
