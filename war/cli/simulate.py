"""`war simulate`: play many games and report the odds."""

import argparse
import csv
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from war.cli.options import AddParser, add_rule_flags, describe_rules, rules_from
from war.engine.errors import excerpt
from war.engine.game import Game
from war.engine.numbers import read_number
from war.engine.rules import Rules
from war.simulation import report
from war.simulation.library import MOST_GAMES
from war.simulation.rows import play_for_row
from war.simulation.shapes import Row

MOST_JOBS = 256


def register(add_parser: AddParser) -> None:
    parser = add_parser("simulate", help="play many games and report the odds")
    parser.add_argument(
        "--games",
        metavar="N",
        type=partial(_count, most=MOST_GAMES),
        required=True,
        help="play the seeds 1 to N",
    )
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=partial(_count, most=MOST_JOBS),
        help="how many cores to use, which never changes the result (default: all)",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one line of JSON")
    output.add_argument("--csv", action="store_true", help="a row for each game, and no summary")
    add_rule_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from war.simulation.workers import simulate, usable_cores

    rules, jobs = rules_from(arguments), arguments.jobs or usable_cores()
    if arguments.csv:
        _print_rows(arguments.games, rules, jobs)
        return
    with _progress_bar(arguments.games, is_wanted=sys.stderr.isatty()) as on_progress:
        tally = simulate(arguments.games, rules, jobs, on_progress)
    if arguments.json:
        print(json.dumps(report.as_json(tally, rules)))
    else:
        print(f"Seeds 1 to {tally.games:,}, {describe_rules(rules)}.")
        print("\n".join(report.as_lines(tally, rules)))


def _print_rows(games: int, rules: Rules, jobs: int) -> None:
    from war.simulation.workers import share_out

    done = 0

    def write(lines: str) -> None:
        nonlocal done
        print(lines, end="", flush=True)
        done += lines.count("\n")
        on_progress(done - 1)

    # There is no progress bar if the rows go to the terminal, where they show progress themselves.
    with _progress_bar(games, sys.stderr.isatty() and not sys.stdout.isatty()) as on_progress:
        write(",".join(Row.__annotations__) + "\n")
        share_out(games, partial(_csv_lines, rules=rules), jobs, write)


def _csv_lines(seeds: range, rules: Rules) -> str:
    """Play these seeds, and give a line of CSV for each.

    The cells hold only numbers and our own words, so none needs escaping to stop a spreadsheet from
    running it as a formula.
    """
    lines = io.StringIO()
    rows = (play_for_row(Game.from_seed(seed, rules)).values() for seed in seeds)
    # Not csv's usual "\r\n": `print` turns "\n" into this system's line ending.
    csv.writer(lines, lineterminator="\n").writerows(rows)
    return lines.getvalue()


@contextmanager
def _progress_bar(games: int, is_wanted: bool) -> Iterator[Callable[[int], None]]:
    """Show a progress bar, and yield a function to call with the number of games done.

    It is drawn on stderr, so that the output can be piped. Callers want it only on a terminal.
    """
    if not is_wanted:
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # The bar is redrawn after each batch. `auto_refresh` would start a thread, which could receive
    # a Ctrl-C while simulation/workers.py is holding it back from the main thread.
    bar = Progress(
        console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    )
    with bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _count(text: str, most: int) -> int:
    count = read_number(text)
    if count is None or not 1 <= count <= most:
        raise argparse.ArgumentTypeError(
            f'"{excerpt(text)}" is not a whole number from 1 to {most}'
        )
    return count
