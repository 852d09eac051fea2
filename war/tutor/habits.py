"""Ways of tapping that have nothing to do with the cards, and so show no mistake about them."""

from collections.abc import Mapping, Sequence
from typing import Literal

from war.tutor.answers import Answer, Tap

# Always tapping one of the three targets, always the lower side, or any at random.
Habit = Literal[Tap, "lower", "guessing"]

# A habit is looked for in the latest RUN answers. Fewer than LEAST are too few to show one.
RUN = 20
LEAST = 10
_MOSTLY = 0.75
# How far apart two values are when it takes no care to tell the higher.
_WIDE_GAP: Mapping[str, float] = {
    "fives": 1,
    "numbers": 3,
    "ranks": 4,
    "sums": 4,
    "differences": 2,
    "products": 15,
    "fractions": 0.25,
}
_TAPS: tuple[Tap, ...] = ("you", "computer", "equal")


def habit_in(answers: Sequence[Answer], kind: str) -> Habit | None:
    """The habit in the latest of these answers, if they show one."""
    run = [answer for answer in answers[-RUN:] if answer.tap]
    if len(run) < LEAST:
        return None
    for tap in _TAPS:
        # A child who happens to hold the higher cards is right to tap their own.
        when_wrong = [answer.tap == tap for answer in run if answer.to.right != tap]
        if _mostly(when_wrong) and _mostly([answer.tap == tap for answer in run]):
            return tap
    unequal = [answer for answer in run if answer.to.right != "equal"]
    if _mostly([answer.tap not in (answer.to.right, "equal") for answer in unequal]):
        return "lower"
    gap = _WIDE_GAP[kind]
    plain = [each for each in run if abs(each.to.your_value - each.to.their_value) >= gap]
    missed = [frozenset(each.to.facts) for each in plain if each.tap != each.to.right]
    # A few weak facts are missed again and again. A guesser misses all sorts of plain ones.
    return "guessing" if len(set(missed)) >= 4 and len(missed) >= len(plain) / 3 else None


def without_habits(answers: Sequence[Answer], kind: str) -> list[Answer]:
    """The answers that lie in no run with a habit, be they right or wrong."""
    habitual: set[int] = set()
    for end in range(len(answers), 0, -RUN // 4):
        start = max(end - RUN, 0)
        if habit_in(answers[start:end], kind):
            habitual.update(range(start, end))
    return [answer for place, answer in enumerate(answers) if place not in habitual]


def _mostly(truths: list[bool]) -> bool:
    return len(truths) >= 3 and sum(truths) >= _MOSTLY * len(truths)
