"""`war serve`: the game, with accounts and a shared leaderboard."""

import argparse
import errno
import ipaddress
import re
from typing import TYPE_CHECKING

from war import WarError
from war.cli.build import built_site
from war.cli.database_option import add_database_flag, database_path
from war.cli.options import AddParser, web_address
from war.engine.errors import excerpt

if TYPE_CHECKING:
    from socket import socket

DEFAULT_PORT = 8000


def register(add_parser: AddParser) -> None:
    parser = add_parser("serve", help="serve the game, with accounts and a shared leaderboard")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: 127.0.0.1)"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help=f"0 picks a free one (default: {DEFAULT_PORT})",
    )
    add_database_flag(parser)
    parser.add_argument(
        "--trusted-proxy",
        metavar="ADDRESS",
        type=_network,
        action="append",
        default=[],
        help="believe X-Forwarded-For and -Proto from this IP address or network (repeatable)",
    )
    parser.add_argument(
        "--public-url",
        metavar="URL",
        type=web_address,
        help="where visitors find the site, such as https://example.org/war/",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from war.server.app import create_app
    from war.server.listening import url_of, web_server
    from war.server.store.database import Database

    site = built_site()
    with _listener(arguments.host, arguments.port) as listener:
        app = create_app(
            site,
            Database(database_path(arguments)),
            public_url=arguments.public_url,
            trusted_proxies=arguments.trusted_proxy,
        )
        print(f"War is at {url_of(listener)}", flush=True)
        web_server(app).run([listener])


def _listener(host: str, port: int) -> "socket":
    from war.server.listening import listen

    try:
        return listen(host, port)
    except UnicodeError:
        raise WarError(f'"{excerpt(host)}" is not a host name') from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is busy: choose another with --port (0 picks a free one)"
            raise WarError(message) from None
        raise WarError(
            f'can\'t listen on "{excerpt(host)}" port {port}: {error.strerror}'
        ) from None


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f'"{excerpt(text)}" is not a port from 0 to 65535')
    return int(text)


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        message = f'"{excerpt(text)}" is not an IP address or network, such as 127.0.0.1'
        raise argparse.ArgumentTypeError(message) from None
