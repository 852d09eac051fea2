"""What a parent is told about a child: totals, facts, a habit, and a step to consider."""

from collections import Counter
from typing import Literal, TypedDict

from war.engine.cards import RANK_NAMES
from war.tutor.answers import answers_in
from war.tutor.habits import Habit, habit_in
from war.tutor.kinds import KINDS, Fact, facts_of
from war.tutor.knowledge import Child, Grasp, grasps
from war.tutor.record import Learning

DAYS = 7
_MOST_FEATS = 4
# A step is judged by this many of the latest flips, and by the share of them that were right.
_ENOUGH = 40
_READY = 0.9
_STRUGGLING = 0.6


class DayTotal(TypedDict):
    day: str
    right: int
    asked: int


class Topic(TypedDict):
    """One kind of game. A fact is its two ranks as they are read.

    The child knows `known` of its `facts`, and `knows` lists the hardest of those.
    """

    kind: str
    facts: int
    known: int
    knows: list[list[str]]
    mixesUp: list[list[str]]


class Step(TypedDict):
    way: Literal["up", "back"]
    kind: str


class Progress(TypedDict):
    """`days` are the last on which the child played, the oldest first.

    `topics` are the kinds of game of which something is known, starting with the present one.
    """

    kind: str
    today: DayTotal
    days: list[DayTotal]
    topics: list[Topic]
    habit: Habit | None
    step: Step | None


def progress(child: Child, kind: str, today: str) -> Progress:
    """`kind` is what the child plays now."""
    days = _days(child.learning)
    topics = (_topic(child, name) for name in dict.fromkeys([kind, *KINDS]))
    return {
        "kind": kind,
        "today": days.get(today, DayTotal(day=today, right=0, asked=0)),
        "days": list(days.values())[-DAYS:],
        "topics": [topic for topic in topics if topic["known"] or topic["mixesUp"]],
        "habit": habit_in(answers_in(child.learning["kinds"].get(kind, []), kind), kind),
        "step": next_step(child, kind),
    }


def next_step(child: Child, kind: str) -> Step | None:
    """The harder or easier game to suggest, if any.

    Only answers since the last change of game count. Otherwise a child who has just stepped back
    would be sent up again at once, by the answers that sent them up before.
    """
    kinds = child.learning["kinds"]
    others = [each["at"] for name in kinds if name != kind for each in kinds[name]]
    since = [each for each in kinds.get(kind, []) if not others or each["at"] > max(others)]
    latest = answers_in(since, kind)[-_ENOUGH:]
    if len(latest) < _ENOUGH:
        return None
    marks = [mark for answer in latest for mark in answer.marks]
    share = sum(marks) / len(marks)
    has_gaps = any(each.is_mixed_up for each in grasps(child, kind).values())
    names = list(KINDS)
    place = names.index(kind)
    if share >= _READY and not has_gaps and not habit_in(latest, kind) and kind != names[-1]:
        return {"way": "up", "kind": names[place + 1]}
    if share <= _STRUGGLING and place > 0:
        return {"way": "back", "kind": names[place - 1]}
    return None


def _days(learning: Learning) -> dict[str, DayTotal]:
    right: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    for games in learning["kinds"].values():
        for each in games:
            right[each["day"]] += each["right"]
            asked[each["day"]] += each["asked"]
    return {day: DayTotal(day=day, right=right[day], asked=asked[day]) for day in sorted(asked)}


def _topic(child: Child, kind: str) -> Topic:
    rules, found = KINDS[kind], grasps(child, kind)
    known = [fact for fact, grasp in found.items() if grasp.is_known]
    mixed_up = [fact for fact, grasp in found.items() if grasp.is_mixed_up]
    known.sort(key=lambda fact: _feat(fact, found[fact]), reverse=True)
    mixed_up.sort(key=lambda fact: found[fact].need, reverse=True)
    order = -1 if rules.compare == "difference" else 1
    return {
        "kind": kind,
        "facts": len(facts_of(kind) | found.keys()),
        "known": len(known),
        "knows": [_names(fact[::order]) for fact in known[:_MOST_FEATS]],
        "mixesUp": [_names(fact[::order]) for fact in mixed_up],
    }


def _feat(fact: Fact, grasp: Grasp) -> tuple[int, bool, int]:
    """How proud to be of knowing a fact: most if it was once missed, or has large numbers."""
    return grasp.misses, fact[0] != fact[1], sum(fact)


def _names(fact: Fact) -> list[str]:
    return [RANK_NAMES.get(number, "1") for number in fact]
