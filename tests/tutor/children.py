"""Simulated children, who play whole games through the tutor. Each is seeded."""

from random import Random

from war.engine.game import Game
from war.tutor.answers import comparisons, record_of
from war.tutor.dealer import SEEDS_TO_CHOOSE_FROM, best_seed
from war.tutor.kinds import KINDS
from war.tutor.knowledge import Child
from war.tutor.progress import progress
from war.tutor.record import merged

DAY = "2027-01-04"
WEAK = {
    "fives": [(2, 3), (3, 4), (4, 5)],
    "numbers": [(6, 9), (7, 8), (9, 10)],
    "ranks": [(11, 12), (12, 13), (13, 14)],
    "sums": [(5, 8), (6, 9), (7, 8)],
    "differences": [(4, 9), (3, 8), (7, 10)],
    "products": [(6, 7), (6, 9), (7, 8)],
    "fractions": [(2, 3), (3, 4), (5, 8)],
}


class Pupil:
    """Right but for a slip now and then, and no better than a coin at the `weak` facts."""

    def __init__(self, seed, kind="numbers", weak=(), slips=0.03, gives_values=False):
        self.random = Random(seed)
        self.kind, self.weak, self.slips, self.gives_values = kind, set(weak), slips, gives_values
        self.child = Child(merged(), {})
        self.clock = 0

    @property
    def rules(self):
        return KINDS[self.kind]

    def tap(self, flip):
        if self.weak.intersection(flip.facts) or self.random.random() < 2 * self.slips:
            return self.random.choice(["you", "computer"])
        return flip.right

    def value(self, flip):
        is_unsure = flip.facts[0] in self.weak and self.random.random() < 0.75
        return int(flip.your_value) + (is_unsure or self.random.random() < self.slips)

    def fresh_seed(self):
        return f"{self.random.getrandbits(48):x}"

    def chosen_seed(self):
        seeds = [self.fresh_seed() for _ in range(SEEDS_TO_CHOOSE_FROM)]
        return best_seed(self.child, self.rules, seeds)

    def play(self, seed, day=DAY):
        """The game's flips."""
        flips = list(comparisons(seed, self.rules))
        tries = []
        for position, flip in enumerate(flips, 1):
            for answer in [self.value, self.tap] if self.gives_values else [self.tap]:
                self.clock += 5000
                tries.append(
                    {"position": position, "given": answer(flip), "at": self.clock, "day": day}
                )
        learning = merged(self.child.learning, record_of(seed, self.rules, tries))
        self.child = self.child._replace(learning=learning)
        return flips

    def play_at_random(self, games, day=DAY):
        return [flip for _ in range(games) for flip in self.play(self.fresh_seed(), day)]

    def play_as_tutored(self, games):
        return [flip for _ in range(games) for flip in self.play(self.chosen_seed())]

    def wins(self, seed):
        return Game.from_seed(seed, self.rules).finish().winner == "you"

    def progress(self, today=DAY):
        return progress(self.child, self.kind, today)


class Guesser(Pupil):
    def tap(self, flip):
        return self.random.choice(["you", "computer"])


class OwnCardTapper(Pupil):
    """Now and then they do look at the cards."""

    def tap(self, flip):
        return flip.right if self.random.random() < 2 * self.slips else "you"


class LowerCardTapper(Pupil):
    def tap(self, flip):
        return {"you": "computer", "computer": "you", "equal": "equal"}[flip.right]


def random_flips(kind, games=300):
    return [flip for seed in range(games) for flip in comparisons(str(seed), KINDS[kind])]


def share_with(facts, flips):
    return sum(not set(facts).isdisjoint(flip.facts) for flip in flips) / len(flips)
