"""`war build`: write the static site that the package carries."""

import argparse
import os
from pathlib import Path

from war import WarError
from war.cli.options import AddParser, web_address
from war.cli.site_folder import write_files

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
    if Path(os.path.realpath(target)).is_relative_to(SITE.resolve()):
        raise WarError("that folder holds War's own copy of the site: name another")
    write_files(_static_files(arguments.url), target)
    print(f"Wrote the site to {target}")


def built_site() -> Path:
    if not (SITE / "index.html").exists():
        raise WarError("this copy of War has no built site: run `make site`, or reinstall it")
    return SITE


def _static_files(url: str | None) -> dict[str, bytes]:
    """The site's files by name, in the order in which to write them.

    Assets come first. The folder may be a live site, whose page must never name an asset that isn't
    there yet.
    """
    # Imported here so that the other commands start quickly.
    from war.server.built_site import ENCODINGS, PAGE, WITH_SERVER, page_at

    paths = {path.relative_to(SITE).as_posix(): path for path in built_site().rglob("*")}
    files = {
        name: paths[name].read_bytes()
        for name in sorted(paths, key=lambda name: (not name.startswith("assets/"), name))
        if paths[name].is_file() and not name.startswith(f"{WITH_SERVER}/")
    }
    if url:
        files[PAGE] = page_at(files[PAGE], url)
        files |= {PAGE + one.suffix: one.compress(files[PAGE]) for one in ENCODINGS.values()}
    return files
