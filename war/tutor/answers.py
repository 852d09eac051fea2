"""A flip as something to answer, and a child's first tries at it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple, TypedDict, cast

from war.engine.cards import Card
from war.engine.game import Game
from war.engine.records import Battle
from war.engine.rules import Rules
from war.tutor.kinds import KINDS, Fact, kind_of
from war.tutor.record import Learning, Sitting

Tap = Literal["you", "computer", "equal"]
Hand = tuple[int, ...]


class FirstTry(TypedDict):
    """A tap, or the value given for the child's own side, and when by the device's clock."""

    position: int
    given: Tap | int
    at: int
    day: str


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

    @property
    def facts(self) -> list[Fact]:
        return facts_in(self.yours, self.theirs)


class Answer(NamedTuple):
    """The first tries at one flip. A value is only asked of some children."""

    to: Comparison
    tap: Tap | None
    value: int | None

    @property
    def marks(self) -> list[bool]:
        """Whether each try was right."""
        tries = ((self.value, self.to.your_value), (self.tap, self.to.right))
        return [given == right for given, right in tries if given is not None]

    def __str__(self) -> str:
        hands = (",".join(map(str, hand)) for hand in (self.to.yours, self.to.theirs))
        return " ".join([*hands, self.tap or "-", "-" if self.value is None else str(self.value)])


def facts_in(yours: Sequence[int], theirs: Sequence[int]) -> list[Fact]:
    """The pair in a one-card game. Otherwise the child's cards, then the opponent's."""
    if len(yours) == 1:
        return [tuple(sorted([*yours, *theirs]))]
    return [tuple(sorted(yours)), tuple(sorted(theirs))]


def battles(seed: str, rules: Rules) -> Iterator[Battle]:
    """One for each flip of a game, so the first is at position 1."""
    return chain.from_iterable(each.battles for each in Game.from_seed(seed, rules))


def comparisons(seed: str, rules: Rules) -> Iterator[Comparison]:
    for yours, theirs in battles(seed, rules):
        values = rules.value(yours.face_up), rules.value(theirs.face_up)
        is_upset = rules.face_up == 1 and rules.beats(yours.up, theirs.up) != (
            values[0] > values[1]
        )
        hands = tuple(rules.numbers(yours.face_up)), tuple(rules.numbers(theirs.face_up))
        yield Comparison(*hands, *values, is_upset)


def record_of(seed: str, rules: Rules, tries: list[FirstTry]) -> Learning:
    """A game's first tries so far, as a record to merge with the child's."""
    last = max((each["position"] for each in tries), default=0)
    asked = dict(zip(range(1, last + 1), comparisons(seed, rules), strict=False))
    sittings = []
    for day in dict.fromkeys(each["day"] for each in tries):
        that_day = [each for each in tries if each["day"] == day]
        answers = _answers(asked, that_day)
        marks = [mark for answer in answers for mark in answer.marks]
        # An upset is a house rule's surprise, and says nothing of what a child knows.
        kept = [str(answer) for answer in answers if not answer.to.is_upset]
        began = that_day[0]["at"]
        sittings.append(
            Sitting(at=began, day=day, right=sum(marks), asked=len(marks), answers=kept)
        )
    return {"version": 1, "kinds": {kind_of(rules): sittings}}


def answers_in(sittings: Iterable[Sitting], kind: str) -> list[Answer]:
    """The oldest first."""
    return [_parsed(text, kind) for sitting in sittings for text in sitting["answers"]]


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
    rules = Rules(compare=KINDS[kind].compare)  # Aces are high, so a rank is its number.
    values = [rules.value([Card(number, "C") for number in hand]) for hand in (yours, theirs)]
    return Answer(
        Comparison(yours, theirs, values[0], values[1]),
        None if tap == "-" else cast(Tap, tap),
        None if value == "-" else int(value),
    )
