"""How a child comes by their answers: by the true way, by a shortcut, or by a habit.

Each way makes some answers likely and others not, so the answers weigh the ways against each
other. A child may change their way, but seldom does. That makes this a hidden Markov model.
Taps and values are weighed apart, since a child may work out one and guess the other.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from operator import itemgetter
from typing import Literal, NamedTuple

from war.tutor.answers import Answer, Comparison, Question, Tap
from war.tutor.hints import Hand
from war.tutor.kinds import Kind, Score

# The chances below are guesses, tried only on simulated children.
_CHANGES_WAY = 0.002
# How often a child keeps to a shortcut or a habit. Each is weighed at both rates.
_KEEPS_TO_IT = (0.95, 0.8)
# Where a shortcut is no help, some children say "the same", and some pick a side.
_SAYS_SAME = (0.85, 0.08)
# How often a child who goes the true way is right. They may know the facts well, or hardly at all.
_RIGHT_TAPS = (0.97, 0.88, 0.76, 0.64)
_RIGHT_VALUES = (0.96, 0.8, 0.55, 0.25)
# How many wrong values a child might give for one pair of cards.
_WRONG_VALUES = 12
# How likely each way is before any answer has been seen, as a share of the true way's chance.
_NAMED, _UNNAMED = 0.01, 0.002
# Nothing is said of a way, or of the answers given by it, with a smaller chance than this.
_SURE = 0.95
# A child's present way is judged this many answers from the end.
_SETTLED = 8
# To be named, a shortcut must also have misled the child this often in their latest answers.
_LATEST, _ROUNDS_TO_NAME, _SHARE_TO_NAME = 80, 4, 0.7

# Shortcuts that nobody has listed give so much weight to a side's smaller and larger card, or go
# by one card alone.
_WEIGHTS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-2, 1)]


class Way(NamedTuple):
    """`chance_of` says how likely this way is to give an answer.

    A way is `true`, a `shortcut` or a `habit`. Only one with a `name` can be told to a parent.
    A shortcut has the `score` by which it goes.
    """

    sort: Literal["true", "shortcut", "habit"]
    name: str | None
    weight: float
    chance_of: Callable[[Answer], float]
    score: Score | None = None


class Taken(NamedTuple):
    """A shortcut's name, and the latest flip at which it led a child to give a wrong answer."""

    name: str
    flip: Comparison
    given: Tap | int
    right: Tap | int


class Finding(NamedTuple):
    """What a child's answers to one of the two questions show.

    `worked_out` are the answers that surely came by the true way, and `is_working_out` says that
    the latest did. Otherwise the child may surely have a `habit`, or take a `shortcut`.
    """

    worked_out: list[Answer]
    is_working_out: bool
    habit: str | None = None
    shortcut: Taken | None = None


# A report asks for the same finding several times.
@lru_cache(maxsize=16)
def finding(answers: tuple[Answer, ...], kind: Kind, question: Question) -> Finding:
    asked = [each for each in answers if each.given_for(question) is not None]
    if not asked:
        return Finding([], False)
    ways = _ways_to_tap(kind) if question == "side" else _ways_to_value(kind)
    chances = _chances_at_each(asked, ways)
    trues = [place for place, way in enumerate(ways) if way.sort == "true"]
    are_true = [sum(each[place] for place in trues) >= _SURE for each in chances]
    worked_out = [answer for answer, is_true in zip(asked, are_true, strict=True) if is_true]
    # The very last answer has none after it, so one slip there could pass for a change of way.
    match _surest_way(ways, chances[-_SETTLED:][0]):
        case Way(sort="habit", name=name):
            return Finding(worked_out, False, habit=name)
        case Way(name=str(name), score=score) if score:
            return Finding(worked_out, False, shortcut=_taken(name, score, asked, question))
    return Finding(worked_out, are_true[-1])


def tap_by(score: Score, flip: Comparison) -> Tap:
    """What a child taps who goes by this score."""
    yours, theirs = score(flip.yours), score(flip.theirs)
    if yours == theirs:
        return "equal"
    return "you" if yours > theirs else "computer"


def _surest_way(ways: Sequence[Way], chances: Sequence[float]) -> Way | None:
    """Several ways may share a name, so their chances are added up."""
    best = ways[chances.index(max(chances))]
    alike = sum(chance for way, chance in zip(ways, chances, strict=True) if way.name == best.name)
    return best if alike >= _SURE else None


def _taken(name: str, score: Score, answers: Sequence[Answer], question: Question) -> Taken | None:
    """A shortcut is named only if the child follows it in most of the rounds where it misleads.

    The same cards count once, or two or three mix-ups that were dealt often would pass for it.
    """
    followed: dict[frozenset[Hand], Taken | None] = {}
    for answer in reversed(answers[-_LATEST:]):
        flip = answer.to
        meant = tap_by(score, flip) if question == "side" else int(score(flip.yours))
        taken = Taken(name, flip, meant, flip.right_for(question))
        if meant not in ("equal", taken.right):
            cards = frozenset([flip.yours, flip.theirs])
            followed.setdefault(cards, taken if answer.given_for(question) == meant else None)
    rounds = [each for each in followed.values() if each]
    is_plain = len(rounds) >= max(_ROUNDS_TO_NAME, _SHARE_TO_NAME * len(followed))
    return rounds[0] if is_plain else None


def _chances_at_each(answers: Sequence[Answer], ways: Sequence[Way]) -> list[list[float]]:
    """For each answer, each way's chance, judged by the answers both before and after it."""
    at_first = _shares([way.weight for way in ways])
    fits = [[way.chance_of(answer) for way in ways] for answer in answers]

    def going_through(rows: list[list[float]]) -> list[list[float]]:
        """The chances just before each of these answers is seen."""
        chances, seen = at_first, []
        for fit in rows:
            seen.append(chances)
            after = _shares([chance * each for chance, each in zip(chances, fit, strict=True)])
            chances = [
                (1 - _CHANGES_WAY) * kept + _CHANGES_WAY * fresh
                for kept, fresh in zip(after, at_first, strict=True)
            ]
        return seen

    by_earlier = going_through(fits)
    by_later = going_through(fits[::-1])[::-1]
    # Both passes began with `at_first`, so it is divided out once.
    return [
        _shares([a * b * fit / first for a, b, fit, first in zip(*rows, at_first, strict=True)])
        for rows in zip(by_earlier, by_later, fits, strict=True)
    ]


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


@cache
def _ways_to_tap(kind: Kind) -> list[Way]:
    ways = [
        Way("true", None, 1 / len(_RIGHT_TAPS), partial(_tap_chance, _rightly, share))
        for share in _RIGHT_TAPS
    ]
    habits: dict[str, Callable[[Comparison], Tap]] = {
        "you": lambda _: "you",
        "computer": lambda _: "computer",
        "equal": lambda _: "equal",
        "lower": _lower_side,
    }
    for name, tap_at in habits.items():
        ways.append(Way("habit", name, _NAMED, partial(_tap_chance, tap_at, 0.88)))
    for equals in (0.05, 0.3):
        ways.append(Way("habit", "guessing", _NAMED, partial(_guess_chance, equals)))
    for name, scores in kind.shortcuts.items():
        for score in scores:
            for share, equals in product(_KEEPS_TO_IT, _SAYS_SAME):
                chance_of = partial(_score_chance, score, share, equals)
                ways.append(Way("shortcut", name, _NAMED / len(scores), chance_of, score))
    for score in _unlisted_scores(kind):
        ways.append(Way("shortcut", None, _UNNAMED, partial(_score_chance, score, 0.9, 1 / 3)))
    return ways


@cache
def _ways_to_value(kind: Kind) -> list[Way]:
    ways = [
        Way("true", None, 1 / len(_RIGHT_VALUES), partial(_value_chance, None, share))
        for share in _RIGHT_VALUES
    ]
    for name, scores in kind.shortcuts.items():
        for score in scores:
            for share in _KEEPS_TO_IT:
                chance_of = partial(_value_chance, score, share)
                ways.append(Way("shortcut", name, _NAMED, chance_of, score))
    return ways


def _unlisted_scores(kind: Kind) -> list[Score]:
    """Any that taps just as another way does is left out, or neither could be sure."""
    if kind.rules.face_up == 1:
        return []

    def score(small: int, large: int) -> Score:
        return lambda hand: small * min(hand) + large * max(hand)

    def order_by(score: Score) -> tuple[int, ...]:
        worths = [score(hand) for hand in kind.hands]
        return tuple(map(sorted(set(worths)).index, worths))

    known = {order_by(each) for scores in kind.shortcuts.values() for each in scores}
    known.add(order_by(kind.compare.value))
    known.add(order_by(lambda hand: -kind.compare.value(hand)))
    scores = [score(way * small, way * large) for small, large in _WEIGHTS for way in (1, -1)]
    scores += [itemgetter(0), itemgetter(1)]
    return [each for each in scores if order_by(each) not in known]


def _rightly(flip: Comparison) -> Tap:
    return flip.right


def _lower_side(flip: Comparison) -> Tap:
    opposites: dict[Tap, Tap] = {"you": "computer", "computer": "you", "equal": "equal"}
    return opposites[flip.right]


def _tap_chance(tap_at: Callable[[Comparison], Tap], share: float, answer: Answer) -> float:
    """A stray tap goes to a side more often than to "the same"."""
    meant = tap_at(answer.to)
    if answer.tap == meant:
        return share
    if meant == "equal":
        return (1 - share) / 2
    return (1 - share) * (0.25 if answer.tap == "equal" else 0.75)


def _score_chance(score: Score, share: float, equals: float, answer: Answer) -> float:
    """Where a shortcut can't tell two sides apart, `equals` is the chance of "the same"."""
    if tap_by(score, answer.to) == "equal" and answer.to.yours != answer.to.theirs:
        return _guess_chance(equals, answer)
    return _tap_chance(partial(tap_by, score), share, answer)


def _guess_chance(equals: float, answer: Answer) -> float:
    return equals if answer.tap == "equal" else (1 - equals) / 2


def _value_chance(score: Score | None, share: float, answer: Answer) -> float:
    """With no `score`, by the true way. A child who leaves a shortcut may well be right."""
    right = answer.to.your_value
    meant = score(answer.to.yours) if score else right
    if answer.value == meant:
        return share
    return (1 - share) / (3 if answer.value == right else _WRONG_VALUES)
