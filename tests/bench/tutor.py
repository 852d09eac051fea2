"""The tutor beside random deals, on more simulated children than the tests can afford.

python -m tests.bench.tutor
"""

from tests.tutor.children import WEAK, Pupil, random_flips, share_with

CHILDREN = 40
GAMES_TO_SETTLE = 6
GAMES = 12
RANDOM_GAMES = 4000


def measure(kind):
    """How many times as often three weak facts come up, and the games won under either dealing."""
    flips, won = [], []
    for number in range(CHILDREN):
        pupil = Pupil(number, kind, WEAK[kind])
        pupil.play_as_tutored(GAMES_TO_SETTLE)
        for _ in range(GAMES):
            seed = pupil.chosen_seed()
            won.append(pupil.wins(seed))
            flips += pupil.play(seed)
    usual = share_with(WEAK[kind], random_flips(kind, RANDOM_GAMES))
    usually_won = sum(map(pupil.wins, range(RANDOM_GAMES))) / RANDOM_GAMES
    return share_with(WEAK[kind], flips) / usual, sum(won), usually_won


if __name__ == "__main__":
    played = CHILDREN * GAMES
    print("| kind | weak facts met | games won | under random deals |\n| --- | --- | --- | --- |")
    wins, usual_wins = 0, 0
    for kind in WEAK:
        times, won, usually_won = measure(kind)
        print(
            f"| {kind} | {times:.1f} times | {won / played:.1%} | {usually_won:.1%} |", flush=True
        )
        wins += won / played / len(WEAK)
        usual_wins += usually_won / len(WEAK)
    print(f"| all {played * len(WEAK)} games | | {wins:.1%} | {usual_wins:.1%} |")
