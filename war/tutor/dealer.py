"""Choosing a child's next deal among ordinary seeds. No deck is ever stacked.

Everything here counts the same on either side of the table. Dealing 9 x 9 to the child more often
than to the opponent would change who wins.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, islice

from war.engine.chosen import Chosen
from war.engine.rules import Rules
from war.engine.seeds import new_seed
from war.tutor.answers import Comparison, comparisons
from war.tutor.kinds import Fact, Kind, kind_of
from war.tutor.knowledge import Child, Grasp, grasps
from war.tutor.record import merged
from war.tutor.ways import tap_by

SEEDS_TO_CHOOSE_FROM = 60
# So that a game stays fun, no more than this share of its flips are hard ones.
MOST_HARD = 0.5
# A long game is judged by its beginning.
_FLIPS = 60

# What things are worth, where meeting a fact that the child surely doesn't know is worth 1.
_FACT_NOT_YET_SHOWN = 0.15
_TELLING_WAYS_APART = 6
_EQUAL_FRACTIONS = 3
# Each further flip that tells the same two ways apart is worth this share of the one before.
_LESS_TELLING = 0.8

# For a class, and for a child who has yet to answer anything.
NEWCOMER = Child(merged(), {})


def tutors_seed(child: Child, rules: Rules, chosen: Chosen | None = None) -> str:
    return best_seed(child, rules, [new_seed() for _ in range(SEEDS_TO_CHOOSE_FROM)], chosen)


def best_seed(
    child: Child, rules: Rules, seeds: Sequence[str], chosen: Chosen | None = None
) -> str:
    """The seed that best practises what this child finds hard, and shows up any shortcut."""
    kind = kind_of(rules, chosen)
    found = grasps(child, kind)

    def merit(seed: str) -> tuple[float, float]:
        flips = list(islice(comparisons(seed, rules, chosen), _FLIPS))
        met = [_facts_in(flip, kind) for flip in flips]
        hard = sum(any(fact in found and found[fact].is_hard for fact in each) for each in met)
        worth = (
            _practice(met, found)
            + _TELLING_WAYS_APART * _telling(flips, kind)
            + _EQUAL_FRACTIONS * any("equal" in each for each in met)
        )
        return -max(hard / len(flips), MOST_HARD), worth

    return max(seeds, key=merit)


def _facts_in(flip: Comparison, kind: Kind) -> set[Fact]:
    return {kind.fact_in(flip.yours, flip.theirs), kind.fact_in(flip.theirs, flip.yours)}


def _practice(met: Sequence[set[Fact]], found: Mapping[Fact, Grasp]) -> float:
    """A fact that hasn't been shown yet is worth a little too, which is how gaps are found."""
    worth = 0.0
    for fact, times in sorted(Counter(fact for each in met for fact in each).items()):
        grasp = found.get(fact)
        if grasp and grasp.is_known:
            continue
        worth += _FACT_NOT_YET_SHOWN
        if grasp and grasp.recent_misses:
            worth += times * (1 - grasp.chance)
    return worth


def _telling(flips: Sequence[Comparison], kind: Kind) -> float:
    """From 0 to 1: how well these flips tell the true way and each shortcut from one another."""
    scores = [scores[0] for scores in kind.shortcuts.values()]
    taps = [[flip.right for flip in flips]]
    taps += [[tap_by(score, flip) for flip in flips] for score in scores]
    worths = []
    for one, other in combinations(taps, 2):
        opposed = sum({a, b} == {"you", "computer"} for a, b in zip(one, other, strict=True))
        worths.append(1 - _LESS_TELLING**opposed)
    return sum(worths) / len(worths) if worths else 0
