"""`war serve`: the game on a local address."""

import argparse

from war.cli.build import built_site
from war.cli.options import AddParser


def register(add_parser: AddParser) -> None:
    parser = add_parser("serve", help="serve the game")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    import uvicorn
    from starlette.staticfiles import StaticFiles

    print(f"War is at http://{arguments.host}:{arguments.port}/", flush=True)
    site = StaticFiles(directory=built_site(), html=True)
    uvicorn.run(site, host=arguments.host, port=arguments.port, log_level="warning")
