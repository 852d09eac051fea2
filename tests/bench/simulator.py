"""The simulator's speed and memory. Run it with `python -m tests.bench.simulator`."""

import statistics
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress

import psutil
from rich.console import Console
from rich.table import Table

from war import CLASSIC, Game
from war.simulation.tally import tally_games

SLICES = 20
GAMES_PER_SLICE = 250


def bare_game(your_ranks, their_ranks):
    """The yardstick: Classic on two deques of numbers, which counts rounds and nothing else."""
    you, computer = deque(your_ranks), deque(their_ranks)
    for rounds in range(1, 1001):
        yours, theirs = you.popleft(), computer.popleft()
        if yours > theirs:
            you.append(yours)
            you.append(theirs)
        elif yours < theirs:
            computer.append(yours)
            computer.append(theirs)
        else:
            table = [yours, theirs]
            while yours == theirs:
                if len(you) < 4 or len(computer) < 4:
                    return rounds
                for hand in (you, computer):
                    table += hand.popleft(), hand.popleft(), hand.popleft()
                yours, theirs = you.popleft(), computer.popleft()
                table += yours, theirs
            (you if yours > theirs else computer).extend(table)
        if not you or not computer:
            break
    return rounds


def rounds_a_second(seeds):
    """The simulator's and the bare loop's, on the same games. Only the simulator pays to deal."""
    games = [Game.from_seed(str(seed)) for seed in seeds]
    deals = [[[card.rank for card in hand] for hand in (one.you, one.computer)] for one in games]
    start = time.process_time()
    rounds = tally_games(seeds, CLASSIC).rounds.total
    between = time.process_time()
    bare_rounds = sum(bare_game(*deal) for deal in deals)
    end = time.process_time()
    assert rounds == bare_rounds
    return rounds / (between - start), rounds / (end - between)


def peak_megabytes_and_seconds(games):
    """Of the real command on all cores: its processes' resident memory, added up."""
    command = [sys.executable, "-m", "war", "simulate", "--games", str(games), "--json"]
    peak, start = 0, time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as parent:
        while parent.poll() is None:
            with suppress(psutil.Error):
                family = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.1)
    assert parent.returncode == 0
    return peak / 1e6, time.perf_counter() - start


def main():
    # Short slices in turn, in CPU time, so that other work on the machine slows both alike.
    starts = range(1, SLICES * GAMES_PER_SLICE, GAMES_PER_SLICE)
    speeds = [rounds_a_second(range(start, start + GAMES_PER_SLICE)) for start in starts]
    ours, bare = map(statistics.median, zip(*speeds, strict=True))
    ratio = statistics.median(one / other for one, other in speeds)
    small, small_seconds = peak_megabytes_and_seconds(20_000)
    large, large_seconds = peak_megabytes_and_seconds(200_000)

    table = Table("Simulator", "Target", "Measured", "")
    table.add_row(
        "Rounds a second on one core, against a bare deque loop",
        "0.10 or more",
        f"{ratio:.3f} ({ours / 1e6:.2f} against {bare / 1e6:.2f} million)",
        "met" if ratio >= 0.1 else "missed",
    )
    table.add_row(
        "Peak memory, 200,000 games against 20,000",
        "1.10 or less",
        f"{large / small:.2f} ({large:.0f} against {small:.0f} MB)",
        "met" if large / small <= 1.1 else "missed",
    )
    seconds = f"{small_seconds:.1f} s and {large_seconds:.0f} s"
    table.add_row("20,000 and 200,000 games on all cores", "", seconds, "")
    Console().print(table)


if __name__ == "__main__":
    main()
