"""Run a command, and turn every failure into one clear line."""

import os
import sys
from collections.abc import Sequence

from war.cli.parser import BAD_INPUT, parse
from war.engine.errors import WarError


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            arguments = parse(argv)
            arguments.run(arguments)
        finally:
            _flush()
    except WarError as error:
        print(f"war: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        pass  # As in `war play 1 | head`: the reader has all that it wants.
    except OSError as error:
        print(f"war: {error}", file=sys.stderr)
        return 1
    return 0


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed, as by `>&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if hasattr(sys.stdout, "reconfigure"):
        # A seed may be an emoji that the console's code page lacks.
        sys.stdout.reconfigure(errors="backslashreplace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Point stdout at the null device. Otherwise Python would try to flush it again on exit, and
        # print an error of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
