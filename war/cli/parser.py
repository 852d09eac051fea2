"""The command line, put together from the subcommands."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from war import __version__
from war.cli import admin, build, play, serve, simulate

BAD_INPUT = 2
COMMANDS = (play, simulate, serve, admin, build)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"war: {message} (see {self.prog} --help)\n")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="war", description="War, the children's card game.")
    parser.add_argument("--version", action="version", version=f"war {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(commands.add_parser)
    return parser.parse_args(argv)
