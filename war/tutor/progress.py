"""What a parent is told about a child: totals, facts, a shortcut or habit, and a step to try."""

from collections import Counter
from typing import Literal, TypedDict

from war.tutor.answers import Answer, Question, Tap, answers_in
from war.tutor.kinds import KINDS, Fact, Kind
from war.tutor.knowledge import Child, grasps, question_for_facts
from war.tutor.recap import ranks_of
from war.tutor.record import Learning
from war.tutor.square import FactCard, Square, State, fact_card, square
from war.tutor.ways import Taken, finding

DAYS = 7
# A step is judged by the latest flips: at least this many, and at most that many.
_ENOUGH, _LATEST = 44, 60
# The share of first tries that were right.
_READY = 0.92
_STRUGGLING = 0.6
# The share of a game's facts that must be known before the next is suggested.
_SHOWN = 0.4


class DayTotal(TypedDict):
    day: str
    right: int
    asked: int


class Topic(Square, TypedDict):
    """Today's estimate of one kind of game. The child knows `known` of its `facts`."""

    facts: int
    known: int
    mixesUp: list[FactCard]


class Shortcut(TypedDict):
    """A shortcut that a child takes, and the latest round in which it led them wrong.

    `you` and `computer` are each side's ranks. `given` and `right` are both taps, or both values.
    """

    name: str
    you: list[str]
    computer: list[str]
    given: Tap | int
    right: Tap | int


class Step(TypedDict):
    way: Literal["up", "back"]
    kind: str


class Progress(TypedDict):
    """`days` are the last on which the child played, the oldest first.

    `topics` are the present kind of game, and then the others of which the record says anything.
    `hasOnlyTaps` says that the game's facts need values, and that the child has given none.
    """

    kind: str
    today: DayTotal
    days: list[DayTotal]
    topics: list[Topic]
    habit: str | None
    shortcut: Shortcut | None
    hasOnlyTaps: bool
    step: Step | None


def progress(child: Child, kind: Kind, today: str, has_chosen: bool = False) -> Progress:
    """`kind` is what the child plays now. A few chosen numbers say too little for a next step."""
    days = _days(child.learning)
    present, *others = (_topic(child, each) for each in dict.fromkeys([kind, *KINDS.values()]))
    played = [each for each in others if each["mixesUp"] or each["kind"] in child.learning["kinds"]]
    answers = answers_in(child.learning["kinds"].get(kind.name, []), kind)
    tapping = finding(answers, kind, "side")
    taken = finding(answers, kind, "value").shortcut or tapping.shortcut
    lacks_values = kind.rules.has_value and all(each.value is None for each in answers)
    return {
        "kind": kind.name,
        "today": days.get(today, DayTotal(day=today, right=0, asked=0)),
        "days": list(days.values())[-DAYS:],
        "topics": [present, *played],
        "habit": tapping.habit,
        "shortcut": _shortcut(taken) if taken else None,
        "hasOnlyTaps": bool(answers) and lacks_values,
        "step": None if has_chosen else next_step(child, kind),
    }


def next_step(child: Child, kind: Kind) -> Step | None:
    """The harder or easier game to suggest, if any.

    Only answers since the last change of game count. Otherwise a child who has just stepped back
    would be sent up again at once, by the answers that sent them up before.
    """
    kinds = child.learning["kinds"]
    others = [each["at"] for name in kinds if name != kind.name for each in kinds[name]]
    since = [each for each in kinds.get(kind.name, []) if not others or each["at"] > max(others)]
    latest = answers_in(since, kind)[-_LATEST:]
    if len(latest) < _ENOUGH:
        return None
    steps = [name for name, each in KINDS.items() if each.is_step or each is kind]
    place = steps.index(kind.name)
    if place + 1 < len(steps) and _is_ready(child, kind, latest):
        return {"way": "up", "kind": steps[place + 1]}
    marks = [mark for answer in latest for mark in answer.marks]
    if place > 0 and sum(marks) <= _STRUGGLING * len(marks):
        return {"way": "back", "kind": steps[place - 1]}
    return None


def _is_ready(child: Child, kind: Kind, latest: tuple[Answer, ...]) -> bool:
    """Nearly every answer is right and worked out, and the few misses look like slips."""
    answers = answers_in(child.learning["kinds"][kind.name], kind)
    questions: set[Question] = {"side", question_for_facts(kind)}
    for question in questions:
        right = sum(each.is_right(question) for each in latest)
        if right < _READY * len(latest) or not finding(answers, kind, question).is_working_out:
            return False
    found = grasps(child, kind).values()
    if any(each.is_mixed_up for each in found):
        return False
    if sum(each.is_known for each in found) < _SHOWN * len(kind.facts):
        return False
    return sum(each.chance for each in found) >= _READY * len(found)


def _shortcut(taken: Taken) -> Shortcut:
    return {
        "name": taken.name,
        "you": ranks_of(taken.flip.yours),
        "computer": ranks_of(taken.flip.theirs),
        "given": taken.given,
        "right": taken.right,
    }


def _days(learning: Learning) -> dict[str, DayTotal]:
    right: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    for games in learning["kinds"].values():
        for each in games:
            right[each["day"]] += each["right"]
            asked[each["day"]] += each["asked"]
    return {day: DayTotal(day=day, right=right[day], asked=asked[day]) for day in sorted(asked)}


def _topic(child: Child, kind: Kind) -> Topic:
    found = grasps(child, kind)
    answers = answers_in(child.learning["kinds"].get(kind.name, []), kind)
    seen = {kind.fact_in(each.to.yours, each.to.theirs) for each in answers} | found.keys()

    def state_of(fact: Fact) -> State:
        if fact in found and found[fact].is_known:
            return "known"
        if fact in found and found[fact].is_mixed_up:
            return "mixedUp"
        return "unsure" if fact in seen else "notSeen"

    mixed_up = [fact for fact in found if state_of(fact) == "mixedUp"]
    mixed_up.sort(key=lambda fact: (found[fact].chance, fact))
    return {
        **square(kind, state_of),
        "facts": len(kind.facts),
        "known": sum(state_of(fact) == "known" for fact in kind.facts),
        "mixesUp": [fact_card(fact, kind, "mixedUp") for fact in mixed_up],
    }
