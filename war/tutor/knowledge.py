"""How likely it is that a child is unsure of each fact: Bayesian knowledge tracing.

A right answer may be luck and a miss may be a slip, so each only shifts the odds. Since a child may
learn or forget between two answers, the later one weighs more.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from war.engine.cards import RANK_NAMES
from war.tutor.answers import Answer, answers_in
from war.tutor.habits import LEAST, without_habits
from war.tutor.kinds import Fact, facts_of
from war.tutor.record import MOST_ANSWERS, Learning

# The model's chances. They are guesses, tried only on simulated children.
_UNSURE_AT_FIRST = 0.12
_SLIP = 0.04
_LUCKY_TAP = 0.5
_LUCKY_VALUE = 0.25
_LEARNS = 0.03
_FORGETS = 0.01

_NUMBERS = {name: rank for rank, name in RANK_NAMES.items()} | {"1": 1}


class Child(NamedTuple):
    """`confusions` is all that release 1 kept: misses by pair of ranks, such as {"6 9": 2}."""

    learning: Learning
    confusions: Mapping[str, int]


@dataclass
class Grasp:
    """`doubt` is the chance that the child is unsure of this fact."""

    doubt: float = _UNSURE_AT_FIRST
    misses: int = 0

    @property
    def is_known(self) -> bool:
        """A fact is known after two right answers. After a miss it takes more."""
        return self.doubt < 0.06

    @property
    def is_hard(self) -> bool:
        return self.doubt > 0.4

    @property
    def is_mixed_up(self) -> bool:
        """One miss may be a slip, so it takes two."""
        return self.doubt > 0.7

    @property
    def need(self) -> float:
        """What practising it is worth."""
        return 0 if self.is_known else self.doubt


def grasps(child: Child, kind: str) -> dict[Fact, Grasp]:
    """Every fact that the child's answers say something about."""
    answers = answers_in(child.learning["kinds"].get(kind, []), kind)
    found: defaultdict[Fact, Grasp] = defaultdict(Grasp)
    # When the record is full, the old confusions are ignored: every answer in it is newer.
    if len(answers) < MOST_ANSWERS:
        for fact, times in _confusions(child.confusions, kind):
            misses = found[fact].misses + times
            found[fact] = Grasp(doubt=0.75 if misses == 1 else 0.9, misses=misses)
    if len(answers) >= LEAST:
        for answer in without_habits(answers, kind):
            for facts, is_right, luck in _tries(answer):
                _weigh([found[fact] for fact in facts], is_right, luck)
    return dict(found)


def _tries(answer: Answer) -> Iterator[tuple[set[Fact], bool, float]]:
    """For each try at a flip: the facts that it needed, whether it was right, and its luck.

    A value tests the child's own cards. The tap that follows it then tests only the opponent's.
    """
    facts = answer.to.facts
    if answer.value is not None:
        yield {facts.pop(0)}, answer.value == answer.to.your_value, _LUCKY_VALUE
    if answer.tap:
        yield set(facts), answer.tap == answer.to.right, _LUCKY_TAP


def _weigh(needed: list[Grasp], is_right: bool, luck: float) -> None:
    """Bayes' rule. A miss that needed two facts falls mostly on the more doubtful of them."""
    if_sure, if_unsure = (1 - _SLIP, luck) if is_right else (_SLIP, 1 - luck)
    sure_of_all = prod(1 - grasp.doubt for grasp in needed)
    overall = sure_of_all * if_sure + (1 - sure_of_all) * if_unsure
    for grasp in needed:
        doubt = grasp.doubt * if_unsure / overall
        grasp.doubt = doubt * (1 - _LEARNS) + (1 - doubt) * _FORGETS
        grasp.misses += not is_right


def _confusions(confusions: Mapping[str, int], kind: str) -> Iterator[tuple[Fact, int]]:
    for pair, times in confusions.items():
        fact = tuple(sorted(_NUMBERS.get(name, 0) for name in pair.split()))
        its_kind = "numbers" if fact in facts_of("numbers") else "ranks"
        if kind == its_kind and len(fact) == 2 and all(fact) and times > 0:
            yield fact, times
