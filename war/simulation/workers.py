"""Sharing the seeds out among the processor's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from war.engine.rules import Rules
from war.simulation.tally import Tally, tally_games

# Large enough that sending a batch's result between processes costs little beside playing it. Small
# enough that Ctrl-C, which waits for the batches under way, feels immediate.
GAMES_PER_BATCH = 250
BATCHES_AHEAD_PER_JOB = 4
MOST_JOBS_ON_WINDOWS = 61

Part = TypeVar("Part")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def simulate(
    games: int, rules: Rules, jobs: int, on_progress: Callable[[int], None] = lambda done: None
) -> Tally:
    """Play the seeds 1 to `games`."""
    total = Tally()

    def count(part: Tally) -> None:
        total.merge(part)
        on_progress(total.games)

    share_out(games, partial(tally_games, rules=rules), jobs, count)
    return total


def share_out(
    games: int, play: Callable[[range], Part], jobs: int, take: Callable[[Part], None]
) -> None:
    """Split the seeds 1 to `games` into batches, and call `play` on each, in `jobs` processes.

    `take` is called in this process with each batch's result, in the order of the seeds.
    """
    starts = range(1, games + 1, GAMES_PER_BATCH)
    batches = (range(start, min(start + GAMES_PER_BATCH, games + 1)) for start in starts)
    jobs = min(jobs, len(starts), MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs == 1:
        for seeds in batches:
            take(play(seeds))
    else:
        _play_in_workers(batches, play, jobs, take)


def _play_in_workers(
    batches: Iterable[range], play: Callable[[range], Part], jobs: int, take: Callable[[Part], None]
) -> None:
    # "spawn" is the one start method that every system has, so all of them run the same code.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker)
    pending: deque[Future[Part]] = deque()
    try:
        # Not pool.map, which would queue every batch at once and grow with the number of games.
        for seeds in batches:
            with _ctrl_c_postponed():
                pending.append(pool.submit(play, seeds))
            if len(pending) == jobs * BATCHES_AHEAD_PER_JOB:
                take(pending.popleft().result())
        for future in pending:
            take(future.result())
    except BrokenProcessPool:
        raise ChildProcessError("a worker process was stopped: try fewer --jobs") from None
    finally:
        with _ctrl_c_postponed():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_postponed() -> Iterator[None]:
    """Hold back Ctrl-C until the end of the block.

    A worker that is started inside the block inherits this, so Ctrl-C can't interrupt it before it
    has run `_prepare_worker`.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    # Ctrl-C reaches every process in the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """If the parent is killed, its workers would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
