"""Which facts a child knows, judged by their first tries.

A right answer may be luck, and a miss may be a slip. How much of each there is differs from child
to child, so all of a child's answers are first used to weigh several sorts of child against each
other. One right answer then says much about a child who seldom misses, and little about one who
often does. Within one fact, this is Bayesian knowledge tracing.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import exp, log
from typing import NamedTuple

from war.engine.cards import RANK_NAMES
from war.tutor.answers import Answer, Question, answers_in
from war.tutor.kinds import KINDS, Fact, Kind
from war.tutor.record import MOST_ANSWERS, Learning
from war.tutor.ways import finding

# The sorts of child. The chances are guesses, tried only on simulated children.
_SHARES_KNOWN = (0.1, 0.3, 0.5, 0.7, 0.85, 0.93, 0.99)
_SLIPS = (0.02, 0.06, 0.14)
_LUCK: Mapping[Question, tuple[float, ...]] = {"side": (0.5,), "value": (0.1, 0.3, 0.5)}
# A child may also go by a rule that nobody has thought of, which is right for this share of the
# facts. It shows itself by giving the same wrong answer again and again.
_RIGHT_BY_RULE: Mapping[Question, tuple[float, ...]] = {
    "side": (0.4, 0.65, 0.82, 0.92),
    "value": (0.08, 0.2),
}
# How common that is, beside children who learn fact by fact.
_RULE_WEIGHT: Mapping[Question, float] = {"side": 0.8, "value": 0.2}
# Or they may be unsteady at everything: right this often, and sure of nothing.
_RIGHT_UNSTEADILY = (0.7, 0.8)
_UNSTEADY_WEIGHT = 0.1
# The chance that two misses at one fact are the same by accident.
_SAME_MISS: Mapping[Question, float] = {"side": 1, "value": 0.3}
# Between two meetings with a fact.
_LEARNS, _FORGETS = 0.03, 0.005

# A fact is called known when it has this chance, and so many of its latest tries were right. One
# tap is too like the toss of a coin to be enough.
_KNOWN = 0.97
_RIGHT_RUNNING: Mapping[Question, int] = {"side": 2, "value": 1}
_NUMBERS = {name: rank for rank, name in RANK_NAMES.items()} | {"1": 1}

# Whether each first try at one fact was right, the oldest first.
Marks = tuple[bool, ...]


class Child(NamedTuple):
    """`confusions` is all that release 1 kept: misses by pair of ranks, such as {"6 9": 2}."""

    learning: Learning
    confusions: Mapping[str, int]


class Grasp(NamedTuple):
    """`chance` is the chance that the child knows this fact."""

    chance: float
    marks: Marks
    is_known: bool

    @property
    def misses(self) -> int:
        return self.marks.count(False)

    @property
    def recent_misses(self) -> int:
        return self.marks[-5:].count(False)

    @property
    def is_hard(self) -> bool:
        return self.chance < 0.5 and self.recent_misses > 0

    @property
    def is_mixed_up(self) -> bool:
        """One miss may be a slip, so it takes two."""
        return self.chance < 0.3 and self.recent_misses >= 2


class _Verdict(NamedTuple):
    """How well one sort of child fits, as a logarithm, and each fact's chance if it is they."""

    fit: float
    chances: Mapping[Fact, float]


def question_for_facts(kind: Kind) -> Question:
    """Where cards make a value, a tap can be right with no calculation, so only values count."""
    return "value" if kind.rules.has_value else "side"


def grasps(child: Child, kind: Kind) -> dict[Fact, Grasp]:
    """Every fact that the child's answers say something about."""
    question = question_for_facts(kind)
    answers = answers_in(child.learning["kinds"].get(kind.name, []), kind)
    worked_out = _by_fact(finding(answers, kind, question).worked_out, kind)
    marks = {fact: _marks(each, question) for fact, each in worked_out.items()}
    # When the record is full, the old confusions are ignored: every answer in it is newer.
    if len(answers) < MOST_ANSWERS:
        for fact in _confusions(child.confusions, kind):
            marks[fact] = (False, False, *marks.get(fact, ()))

    repeats = sum(_repeated_misses(each, question) for each in worked_out.values())
    verdicts = [
        *_as_learner(marks, question),
        *_as_rule_follower(marks, kind, repeats),
        *_as_unsteady(marks),
    ]
    best = max(verdict.fit for verdict in verdicts)
    weights = [exp(verdict.fit - best) for verdict in verdicts]
    asked = _by_fact([each for each in answers if each.given_for(question) is not None], kind)

    def grasp(fact: Fact) -> Grasp:
        weighed = zip(weights, verdicts, strict=True)
        chance = sum(weight * each.chances.get(fact, 0) for weight, each in weighed) / sum(weights)
        # However it came about, a miss at the latest try leaves a fact in doubt.
        latest = _marks(asked[fact], question)[-_RIGHT_RUNNING[question] :]
        is_known = chance >= _KNOWN and sum(latest) == _RIGHT_RUNNING[question]
        return Grasp(chance, marks[fact], is_known)

    return {fact: grasp(fact) for fact in marks}


def _by_fact(answers: Sequence[Answer], kind: Kind) -> defaultdict[Fact, list[Answer]]:
    by_fact: defaultdict[Fact, list[Answer]] = defaultdict(list)
    for answer in answers:
        by_fact[kind.fact_in(answer.to.yours, answer.to.theirs)].append(answer)
    return by_fact


def _marks(answers: Sequence[Answer], question: Question) -> Marks:
    return tuple(each.is_right(question) for each in answers)


def _repeated_misses(answers: Sequence[Answer], question: Question) -> int:
    """How many of the misses at one fact repeat the miss before."""
    misses = [each.given_for(question) for each in answers if not each.is_right(question)]
    return sum(one == other for one, other in pairwise(misses))


def _as_learner(marks: Mapping[Fact, Marks], question: Question) -> Iterator[_Verdict]:
    sorts = list(product(_SHARES_KNOWN, _SLIPS, _LUCK[question]))
    for sort in sorts:
        traced = {fact: _traced(each, *sort) for fact, each in marks.items()}
        fit = sum(fit for fit, _ in traced.values()) - log(len(sorts))
        yield _Verdict(fit, {fact: chance for fact, (_, chance) in traced.items()})


@lru_cache(maxsize=8192)
def _traced(marks: Marks, share: float, slip: float, luck: float) -> tuple[float, float]:
    """How well one fact's marks fit this sort of child, and the chance that they now know it."""
    fit, before, known = 0.0, share, share
    for is_right in marks:
        if_known, if_not = (1 - slip, luck) if is_right else (slip, 1 - luck)
        chance = before * if_known + (1 - before) * if_not
        fit += log(chance)
        known = before * if_known / chance
        before = known * (1 - _FORGETS) + (1 - known) * _LEARNS
    return fit, known


def _as_rule_follower(marks: Mapping[Fact, Marks], kind: Kind, repeats: int) -> Iterator[_Verdict]:
    """Such a child is nearly always right at some facts and wrong at the rest, and knows none.

    A rule that is right at every fact is the true way, so that case is taken out.
    """
    question = question_for_facts(kind)
    sorts = list(product(_RIGHT_BY_RULE[question], _SLIPS))
    for share, slip in sorts:
        fit = log(_RULE_WEIGHT[question] / len(sorts)) - repeats * log(_SAME_MISS[question])
        never_wrong = share ** max(len(kind.facts) - len(marks), 0)
        for each in marks.values():
            rights, misses = each.count(True), each.count(False)
            if_right = share * (1 - slip) ** rights * slip**misses
            if_wrong = (1 - share) * slip**rights * (1 - slip) ** misses
            fit += log(if_right + if_wrong)
            never_wrong *= if_right / (if_right + if_wrong)
        if never_wrong < 1:
            yield _Verdict(fit + log(1 - never_wrong), {})


def _as_unsteady(marks: Mapping[Fact, Marks]) -> Iterator[_Verdict]:
    rights = sum(each.count(True) for each in marks.values())
    misses = sum(each.count(False) for each in marks.values())
    for share in _RIGHT_UNSTEADILY:
        yield _Verdict(log(_UNSTEADY_WEIGHT) + rights * log(share) + misses * log(1 - share), {})


def _confusions(confusions: Mapping[str, int], kind: Kind) -> set[Fact]:
    pairs = (pair.split() for pair, times in confusions.items() if times > 0)
    facts = {tuple(sorted(_NUMBERS.get(name, 0) for name in pair)) for pair in pairs}
    return {
        fact
        for fact in facts
        if len(fact) == 2 and all(fact)
        if kind.name == ("numbers" if fact in KINDS["numbers"].facts else "ranks")
    }
