"""A real `war serve` process on loopback, with a tiny site so that nothing needs building."""

import re
import subprocess
import sys
from contextlib import contextmanager

SERVE_THIS_SITE = """
import pathlib, sys
from war.cli import build, main
build.SITE = pathlib.Path(sys.argv[1])
sys.exit(main.main(["serve", *sys.argv[2:]]))
"""

PAGE = """<!doctype html>
<meta name="war-release" content="0123456789ab-static">
<meta property="og:image" content="preview.png">
"""


def write_site(directory):
    files = {
        "index.html": PAGE,
        "service-worker.js": 'const RELEASE = "0123456789ab-static"; // not-static',
        "manifest.webmanifest": "{}",
        "licences.txt": "Café",
        "preview.png": "picture",
        "assets/1a/main.js": 'const untouched = "0123456789ab-static";',
        "assets/1a/runtime.wasm": "\0asm" * 200_000,
    }
    for suffix in ("mjs", "css", "svg", "whl", "zip", "woff2"):
        files[f"assets/1a/file.{suffix}"] = suffix * 100
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())
    return directory


@contextmanager
def server_process(site, database, *flags):
    """Yields the process and its address."""
    command = [sys.executable, "-c", SERVE_THIS_SITE, site, "--database", database, "--port", "0"]
    with subprocess.Popen(
        [*command, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            announced = re.fullmatch(r"War is at (http://\S+/)\n", process.stdout.readline())
            assert announced, process.stderr.read()
            yield process, announced[1]
        finally:
            process.kill()
