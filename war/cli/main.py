"""Parse the command line, run the subcommand, and turn failures into one clear line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from war import WarError, __version__
from war.cli import admin, build, play, serve, simulate

COMMANDS = (play, simulate, serve, admin, build)
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"war: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="war", description="War, the children's card game.")
    parser.add_argument("--version", action="version", version=f"war {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(commands.add_parser)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A seed may be an emoji that the console's code page lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except WarError as error:
        print(f"war: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # `war play 1 | head`: keep the flush at exit from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"war: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
