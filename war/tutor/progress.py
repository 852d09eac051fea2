"""What a parent is told about a child: totals, facts, a shortcut or habit, and a step to try."""

from collections import Counter
from typing import Literal, TypedDict

from war.tutor.answers import Answer, Question, Tap, answers_in
from war.tutor.kinds import KINDS, Fact, Kind
from war.tutor.knowledge import Child, Grasp, grasps, question_for_facts
from war.tutor.recap import ranks_of
from war.tutor.record import Learning
from war.tutor.ways import Taken, finding

DAYS = 7
_MOST_FEATS = 4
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


class Topic(TypedDict):
    """One kind of game. A fact is its two ranks as they are read, or the name of a kind of pair.

    The child knows `known` of its `facts`, and `knows` lists the hardest of those.
    """

    kind: str
    facts: int
    known: int
    knows: list[list[str]]
    mixesUp: list[list[str]]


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

    `topics` are the kinds of game of which something is known, starting with the present one.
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


def progress(child: Child, kind: Kind, today: str) -> Progress:
    """`kind` is what the child plays now."""
    days = _days(child.learning)
    topics = (_topic(child, each) for each in dict.fromkeys([kind, *KINDS.values()]))
    answers = answers_in(child.learning["kinds"].get(kind.name, []), kind)
    tapping = finding(answers, kind, "side")
    taken = finding(answers, kind, "value").shortcut or tapping.shortcut
    lacks_values = kind.rules.has_value and all(each.value is None for each in answers)
    return {
        "kind": kind.name,
        "today": days.get(today, DayTotal(day=today, right=0, asked=0)),
        "days": list(days.values())[-DAYS:],
        "topics": [topic for topic in topics if topic["known"] or topic["mixesUp"]],
        "habit": tapping.habit,
        "shortcut": _shortcut(taken) if taken else None,
        "hasOnlyTaps": bool(answers) and lacks_values,
        "step": next_step(child, kind),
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
    known = [fact for fact, grasp in found.items() if grasp.is_known]
    mixed_up = [fact for fact, grasp in found.items() if grasp.is_mixed_up]
    known.sort(key=lambda fact: _feat(fact, found[fact]), reverse=True)
    mixed_up.sort(key=lambda fact: (found[fact].chance, fact))
    return {
        "kind": kind.name,
        "facts": len({*kind.facts, *found}) if found else 0,
        "known": len(known),
        "knows": [_written(fact, kind) for fact in known[:_MOST_FEATS]],
        "mixesUp": [_written(fact, kind) for fact in mixed_up],
    }


def _feat(fact: Fact, grasp: Grasp) -> tuple[int, bool, int]:
    """How proud to be of knowing a fact: most if it was once missed, or has large numbers."""
    if isinstance(fact, str):
        return grasp.misses, True, 0
    return grasp.misses, fact[0] != fact[1], sum(fact)


def _written(fact: Fact, kind: Kind) -> list[str]:
    if isinstance(fact, str):
        return [fact]
    if kind.rules.face_up == 1:
        return [rank for number in fact for rank in ranks_of((number,))]
    return ranks_of(fact[::-1] if kind.compare.first == "larger" else fact)
