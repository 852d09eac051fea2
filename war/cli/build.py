"""`war build`: write the static site that the package carries."""

import argparse
import shutil
from pathlib import Path

from war import WarError
from war.cli.options import AddParser, web_address
from war.server.site_files import with_absolute_preview

SITE = Path(__file__).parent.parent / "site"


def register(add_parser: AddParser) -> None:
    parser = add_parser("build", help="write the static site, for any web host")
    parser.add_argument("directory", metavar="DIR", type=Path, help="created if missing")
    parser.add_argument(
        "--url", type=web_address, help="where the site will be, for the link preview's image"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    target: Path = arguments.directory
    if target.exists() and not target.is_dir():
        raise WarError(f"{target} is a file: name a folder to write the site into")
    page = target / "index.html"
    if page.exists() and b'name="war-release"' not in page.read_bytes():
        raise WarError(f"{page} belongs to another site: name an empty or new folder")
    shutil.copytree(built_site(), target, dirs_exist_ok=True)
    if arguments.url:
        page.write_bytes(with_absolute_preview(page.read_bytes(), arguments.url))
    print(f"Wrote the site to {target}")


def built_site() -> Path:
    if not (SITE / "index.html").exists():
        raise WarError("this copy of War has no built site: run `make site`, or reinstall it")
    return SITE
