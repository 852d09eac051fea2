"""Choosing a child's next deal among ordinary seeds. No deck is ever stacked."""

from collections.abc import Mapping, Sequence
from itertools import islice

from war.engine.rules import Rules
from war.tutor.answers import battles, facts_in
from war.tutor.kinds import Fact, facts_of, kind_of
from war.tutor.knowledge import Child, Grasp, grasps

SEEDS_TO_CHOOSE_FROM = 60
# So that a game stays fun, no more than this share of its flips are hard ones.
MOST_HARD = 0.5
# A long game is judged by its beginning.
_FLIPS = 60


def best_seed(child: Child, rules: Rules, seeds: Sequence[str]) -> str:
    """The seed with the most practice of what this child finds hard."""
    kind = kind_of(rules)
    # A fact that hasn't come up yet is in a little doubt too, which is how gaps are found.
    found = dict.fromkeys(facts_of(kind), Grasp()) | grasps(child, kind)
    return max(seeds, key=lambda seed: _merit(seed, rules, found))


def _merit(seed: str, rules: Rules, found: Mapping[Fact, Grasp]) -> tuple[float, float]:
    """How good a deal is: first whether enough of its flips are easy, and then its practice.

    A fact counts the same on either side of the table. Dealing 9 x 9 to the child more often than
    to the opponent would change who wins.
    """
    hard, practice = [], 0.0
    for yours, theirs in islice(battles(seed, rules), _FLIPS):
        facts = facts_in(rules.numbers(yours.face_up), rules.numbers(theirs.face_up))
        met = [found[fact] for fact in facts if fact in found]
        hard.append(any(grasp.is_hard for grasp in met))
        practice += sum(grasp.need for grasp in met)
    return -max(sum(hard) / len(hard), MOST_HARD), practice
