"""The --database flag, which `war serve` and `war admin` share."""

import argparse
from pathlib import Path


def add_database_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database",
        metavar="FILE",
        type=Path,
        help="the SQLite file of accounts and results (default: in your data folder)",
    )


def database_path(arguments: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    path: Path = arguments.database or user_data_path("war", appauthor=False) / "war.sqlite3"
    return path.expanduser()
