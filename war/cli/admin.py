"""`war admin`: the operator's commands. All of them are safe while the server runs."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from war import WarError
from war.cli.database_option import add_database_flag, database_path
from war.cli.options import AddParser


def register(add_parser: AddParser) -> None:
    parser = add_parser("admin", help="look after a server's accounts and database")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)
    block = actions.add_parser("block", help="keep words out of new nicknames")
    block.add_argument("words", nargs="+", metavar="WORD")
    unblock = actions.add_parser("unblock", help="allow words again")
    unblock.add_argument("words", nargs="+", metavar="WORD")
    actions.add_parser("blocked", help="list the blocked words")
    remove = actions.add_parser("remove", help="delete an account with all its data")
    remove.add_argument("name", metavar="NAME")
    remove.add_argument("--yes", action="store_true", help="don't ask first")
    reset = actions.add_parser("reset", help="give an account a new passphrase, and print it")
    reset.add_argument("name", metavar="NAME")
    backup = actions.add_parser("backup", help="copy the database, without its sessions")
    backup.add_argument("target", metavar="COPY", type=Path)
    for action in actions.choices.values():
        add_database_flag(action)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    import sqlite3

    from war.server import admin
    from war.server.store.database import Database, complaint

    path = database_path(arguments)
    if not path.exists():
        raise WarError(f"there is no database at {path}: run `war serve` first, or give --database")
    try:
        with closing(Database(path)) as database:
            match arguments.action:
                case "block":
                    holders = admin.block(database, arguments.words)
                    print(f"Blocked in new names: {', '.join(arguments.words)}")
                    for name in holders:
                        print(f"Already in use, and kept until you remove it: {name}")
                case "unblock":
                    admin.unblock(database, arguments.words)
                    print(f"Allowed again: {', '.join(arguments.words)}")
                case "blocked":
                    print("\n".join(admin.blocked(database)) or "No words are blocked.")
                case "remove":
                    account = admin.named(database, arguments.name)
                    if not arguments.yes:
                        _confirm(f"Delete {account.name} and all their games, for ever?")
                    admin.remove(database, account)
                    print(f"Removed {account.name}")
                case "reset":
                    account = admin.named(database, arguments.name)
                    print(f"New passphrase for {account.name}: {admin.reset(database, account)}")
                case "backup":
                    admin.back_up(database, arguments.target)
                    print(f"Copied {path} to {arguments.target}")
    except sqlite3.Error as error:
        raise WarError(complaint(path, error)) from None


def _confirm(question: str) -> None:
    if not sys.stdin.isatty():
        raise WarError("this can't be undone: add --yes to go ahead")
    print(f"{question} [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise WarError("nothing was removed")
