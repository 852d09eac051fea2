"""`war simulate`: play many games and report the odds."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from war.cli.options import AddParser, add_rule_flags, describe_rules, rules_from
from war.engine.errors import excerpt
from war.simulation import report

MOST_GAMES = 1_000_000_000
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
    parser.add_argument("--json", action="store_true", help="one line of JSON")
    add_rule_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from war.simulation.workers import simulate, usable_cores

    rules = rules_from(arguments)
    with _progress_bar(arguments.games) as on_progress:
        tally = simulate(arguments.games, rules, arguments.jobs or usable_cores(), on_progress)
    if arguments.json:
        print(json.dumps(report.as_json(tally, rules)))
    else:
        print(f"Seeds 1 to {tally.games:,}, {describe_rules(rules)}.")
        print("\n".join(report.as_lines(tally, rules)))


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Drawn on stderr, and only for a person, so that output can be piped."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Redrawn after each batch, with no thread of its own that could catch a postponed Ctrl-C.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _count(text: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,10}", text) or not 1 <= int(text) <= most:
        raise argparse.ArgumentTypeError(
            f'"{excerpt(text)}" is not a whole number from 1 to {most}'
        )
    return int(text)
