"""Simulated children, who play whole games through the tutor. Each is seeded.

They do their own arithmetic on the cards, and err in ways that the tutor's model doesn't assume.
"""

from fractions import Fraction
from random import Random

from war.engine.chosen import USUAL_RULES
from war.engine.game import Game
from war.tutor.answers import comparisons, record_of
from war.tutor.dealer import NEWCOMER, SEEDS_TO_CHOOSE_FROM, best_seed
from war.tutor.kinds import KINDS
from war.tutor.knowledge import grasps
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
}
VALUES = {
    "sums": lambda a, b: a + b,
    "differences": lambda a, b: a - b,
    "products": lambda a, b: a * b,
}
TRUE_WAYS = VALUES | {"fractions": Fraction}

# Each gives what a child makes of one side's cards.
LISTED_SHORTCUTS = {
    ("ranks", "aceIsOne"): lambda a: 1 if a == 14 else a,
    ("sums", "biggestCard"): max,
    ("sums", "firstCard"): lambda a, _: a,
    ("differences", "adding"): lambda a, b: a + b,
    ("differences", "biggestCard"): max,
    ("products", "adding"): lambda a, b: a + b,
    ("products", "biggestCard"): max,
    ("fractions", "biggerNumbers"): lambda a, b: a + b,
    ("fractions", "topAlone"): lambda a, _: a,
    ("fractions", "smallerBottom"): lambda _, b: -b,
    ("fractions", "smallerGap"): lambda a, b: a - b,
}
UNHEARD_OF_SHORTCUTS = {
    ("fives", "the symmetrical pips"): lambda a: {1: 3, 2: 1, 3: 2, 4: 4, 5: 5}[a],
    ("numbers", "even beats odd"): lambda a: (a % 2 == 0, a),
    ("numbers", "the first digit, and 6 for 9"): lambda a: {10: 1, 9: 6, 6: 9}.get(a, a),
    ("numbers", "nearest to my age"): lambda a: -abs(a - 7.2),
    ("ranks", "letters by the alphabet"): lambda a: {14: 11, 11: 12, 13: 13, 12: 14}.get(a, a),
    ("ranks", "more pips"): lambda a: 1 if a > 10 else a,
    ("sums", "twice the larger"): lambda a, b: 2 * max(a, b),
    ("sums", "five more than the larger"): lambda a, b: max(a, b) + 5,
    ("sums", "always ten"): lambda _a, _b: 10,
    ("differences", "the smaller card"): min,
    ("differences", "half the larger"): lambda a, _: a // 2,
    ("differences", "always one"): lambda _a, _b: 1,
    ("products", "the larger, squared"): lambda a, b: max(a, b) ** 2,
    ("products", "five of the first"): lambda a, _: 5 * a,
    ("products", "ten of the smaller"): lambda a, b: 10 * min(a, b),
    ("fractions", "top times bottom"): lambda a, b: a * b,
    ("fractions", "smaller numbers"): lambda a, b: -a - b,
    ("fractions", "more missing"): lambda a, b: b - a,
    ("fractions", "the top, then the smaller bottom"): lambda a, b: (a, -b),
}


def higher(yours, theirs):
    return "equal" if yours == theirs else "you" if yours > theirs else "computer"


class Pupil:
    """Right but for a slip now and then, and reduced to guessing at the `weak` facts."""

    chosen = None

    def __init__(self, seed, kind="numbers", weak=(), slips=0.03, gives_values=True):
        self.random = Random(seed)
        self.kind, self.weak, self.slips, self.gives_values = kind, set(weak), slips, gives_values
        self.child = NEWCOMER
        self.clock = 0
        # Some children guess wildly at a value, and some very near it.
        self.guesses_within = self.random.choice([1, 2, 3, 6])

    @property
    def rules(self):
        return USUAL_RULES if self.chosen else KINDS[self.kind].rules

    def knows(self, fact):
        return fact not in self.weak

    def does_slip(self):
        return self.random.random() < self.slips

    def worked_out(self, hand):
        value = VALUES[self.kind](*hand)
        if self.knows(tuple(sorted(hand))):
            return value
        return max(0, value + self.random.randint(-self.guesses_within, self.guesses_within))

    def meant_tap(self, yours, theirs):
        if self.kind in VALUES:
            return higher(self.worked_out(yours), self.worked_out(theirs))
        if not self.knows(KINDS[self.kind].fact_in(yours, theirs)):
            return self.random.choice(["you", "computer"])
        worth = TRUE_WAYS.get(self.kind, int)
        return higher(worth(*yours), worth(*theirs))

    def tap(self, flip):
        meant = self.meant_tap(flip.yours, flip.theirs)
        others = [each for each in ("you", "computer", "equal") if each != meant]
        return self.random.choice(others) if self.does_slip() else meant

    def value(self, flip):
        slip = self.random.choice([1, 2, 10]) if self.does_slip() else 0
        return self.worked_out(flip.yours) + slip

    def fresh_seed(self):
        return f"{self.random.getrandbits(48):x}"

    def tutors_seed(self):
        seeds = [self.fresh_seed() for _ in range(SEEDS_TO_CHOOSE_FROM)]
        return best_seed(self.child, self.rules, seeds, self.chosen)

    def play(self, seed, day=DAY):
        """The game's flips."""
        flips = list(comparisons(seed, self.rules, self.chosen))
        asks_value = self.gives_values and self.kind in VALUES
        questions = [self.value] * asks_value + [self.tap] * (not self.chosen)
        tries = []
        for position, flip in enumerate(flips, 1):
            for answer in questions:
                self.clock += 5000
                tries.append(
                    {"position": position, "given": answer(flip), "at": self.clock, "day": day}
                )
        learning = merged(self.child.learning, record_of(seed, self.rules, tries, self.chosen))
        self.child = self.child._replace(learning=learning)
        return flips

    def play_at_random(self, games, day=DAY):
        return [flip for _ in range(games) for flip in self.play(self.fresh_seed(), day)]

    def play_as_tutored(self, games):
        return [flip for _ in range(games) for flip in self.play(self.tutors_seed())]

    def wins(self, seed):
        return Game.from_seed(seed, self.rules).finish().winner == "you"

    def progress(self, today=DAY):
        return progress(self.child, KINDS[self.kind], today, bool(self.chosen))

    def called_known(self):
        return [
            fact for fact, each in grasps(self.child, KINDS[self.kind]).items() if each.is_known
        ]


class PartLearner(Pupil):
    """Knows a random share of the facts."""

    def __init__(self, seed, kind, share, slips=None):
        super().__init__(seed, kind)
        facts = KINDS[kind].facts
        self.weak = set(self.random.sample(facts, round((1 - share) * len(facts))))
        self.slips = self.random.uniform(0.03, 0.15) if slips is None else slips


class ShortcutUser(Pupil):
    """Knows no fact. Where the shortcut is silent, some say "the same" and some pick a side."""

    def __init__(self, seed, kind, shortcut, gives_values=True):
        super().__init__(seed, kind, gives_values=gives_values)
        self.shortcut = shortcut
        self.slips = self.random.uniform(0.02, 0.08)
        self.says_same = self.random.random() < 0.5

    def knows(self, fact):
        return False

    def worked_out(self, hand):
        return self.shortcut(*hand)

    def meant_tap(self, yours, theirs):
        tap = higher(self.shortcut(*yours), self.shortcut(*theirs))
        if tap == "equal" and yours != theirs and not self.says_same:
            return self.random.choice(["you", "computer"])
        return tap


class HastyTapper(ShortcutUser):
    """Works out their own value, and then takes the shortcut to tap."""

    def knows(self, fact):
        return True

    def worked_out(self, hand):
        return VALUES[self.kind](*hand)


class Guesser(Pupil):
    def knows(self, fact):
        return False

    def value(self, flip):
        return VALUES[self.kind](*(each + self.random.randint(0, 3) for each in flip.yours)) % 101

    def tap(self, flip):
        return self.random.choice(["you", "computer"])


class OwnCardTapper(Guesser):
    """Now and then they do look at the cards."""

    def tap(self, flip):
        return flip.right if self.random.random() < 2 * self.slips else "you"


class LowerCardTapper(Pupil):
    def tap(self, flip):
        return {"you": "computer", "computer": "you", "equal": "equal"}[flip.right]


def random_flips(kind, games=300):
    return [flip for seed in range(games) for flip in comparisons(str(seed), KINDS[kind].rules)]


def share_with(facts, flips):
    """The share of flips that show one of these facts, on either side."""

    def shown(flip):
        hands = [flip.yours, flip.theirs] if len(flip.yours) == 2 else [flip.yours + flip.theirs]
        return {tuple(sorted(hand)) for hand in hands}

    return sum(not shown(flip).isdisjoint(facts) for flip in flips) / len(flips)
