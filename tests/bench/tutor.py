"""The tutor's promises, on more simulated children than the tests can afford.

python -m tests.bench.tutor
"""

from functools import partial
from multiprocessing import Pool

from tests.tutor.children import (
    LISTED_SHORTCUTS,
    UNHEARD_OF_SHORTCUTS,
    WEAK,
    Guesser,
    PartLearner,
    Pupil,
    ShortcutUser,
    random_flips,
    share_with,
)
from tests.tutor.groups import told_of
from war.tutor.kinds import KINDS

CHILDREN = 40
RANDOM_GAMES = 2000
# Fives and Fractions have fewer than 25 facts.
KINDS_WITH_MANY_FACTS = [name for name, kind in KINDS.items() if len(kind.facts) >= 25]


def part_learners(share, kind):
    return told_of((PartLearner(seed, kind, share) for seed in range(CHILDREN)), games=8)


def all_knowing(kind):
    return told_of((Pupil(seed, kind, slips=0.03) for seed in range(CHILDREN)), games=6)


def guessers(kind):
    return told_of((Guesser(seed, kind) for seed in range(CHILDREN // 4)), games=8)


def shortcut_users(key):
    """Every other child with a listed shortcut gives only taps."""
    kind, _ = key
    if key in LISTED_SHORTCUTS:
        way = LISTED_SHORTCUTS[key]
        children = (ShortcutUser(seed, kind, way, seed % 2 == 0) for seed in range(CHILDREN))
        return told_of(children, games=4)
    way = UNHEARD_OF_SHORTCUTS[key]
    return told_of((ShortcutUser(seed, kind, way) for seed in range(CHILDREN // 4)), games=8)


def weak_facts(kind):
    """How many times as often three weak facts come up, and the games won under either dealing."""
    flips, won = [], []
    for number in range(CHILDREN // 2):
        pupil = Pupil(number, kind, WEAK[kind])
        pupil.play_as_tutored(6)
        for _ in range(12):
            seed = pupil.tutors_seed()
            won.append(pupil.wins(seed))
            flips += pupil.play(seed)
    usual = share_with(WEAK[kind], random_flips(kind, RANDOM_GAMES))
    usually_won = sum(map(pupil.wins, range(RANDOM_GAMES))) / RANDOM_GAMES
    return share_with(WEAK[kind], flips) / usual, sum(won) / len(won), usually_won


def report(title, names, groups):
    """`names` says what each group is. A child's own shortcut isn't counted as pinned on them."""
    print(f"\n{title}\n| group | children | truly known | moved up | pinned | named | 25 known |")
    for name, told in zip(names, groups, strict=True):
        own = name[1] if isinstance(name, tuple) else None
        cells = [
            name,
            len(told.moved_up_at),
            f"{told.truly_known} of {told.called_known}",
            told.moved_up(),
            told.pinned(own),
            told.named(own, by_game=4),
            sum(known >= 25 for known in told.known_at_last),
        ]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def main():
    with Pool() as pool:
        for share in (0.3, 0.6, 0.9):
            report(f"Know {share:.0%}", KINDS, pool.imap(partial(part_learners, share), KINDS))
        report("Know all", KINDS_WITH_MANY_FACTS, pool.imap(all_knowing, KINDS_WITH_MANY_FACTS))
        report("Guess", KINDS, pool.imap(guessers, KINDS))
        for title, ways in [("Listed", LISTED_SHORTCUTS), ("Unheard of", UNHEARD_OF_SHORTCUTS)]:
            report(f"{title} shortcuts", ways, pool.imap(shortcut_users, ways))
        print("\n| kind | weak facts met | games won | under random deals |")
        for kind, (times, won, usual) in zip(WEAK, pool.imap(weak_facts, WEAK), strict=True):
            print(f"| {kind} | {times:.1f} times | {won:.1%} | {usual:.1%} |", flush=True)


if __name__ == "__main__":
    main()
