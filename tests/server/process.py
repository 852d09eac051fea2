"""A real `war serve` process on loopback, with a tiny site so that nothing needs building."""

import gzip
import re
import subprocess
import sys
from contextlib import contextmanager

import brotli

SERVE_THIS_SITE = """
import pathlib, runpy, sys
from war.cli import build
build.SITE = pathlib.Path(sys.argv[1])
sys.argv[1] = "serve"
runpy.run_module("war", run_name="__main__")
"""

PAGE = """<!doctype html>
<meta name="war-release" content="0123456789ab-static">
<meta property="og:image" content="preview.png">
"""


def write_site(directory):
    """Laid out as the build does it."""
    files = {
        "index.html": PAGE,
        "service-worker.js": 'const RELEASE = "0123456789ab-static";',
        "with-server/index.html": PAGE.replace("-static", "-server"),
        "with-server/service-worker.js": 'const RELEASE = "0123456789ab-server";',
        "manifest.webmanifest": "{}",
        "licences.txt": "Café",
        "preview.png": "picture",
        "assets/1a/main.js": "main();",
        "assets/1a/runtime.wasm": "\0asm" * 200_000,
        "assets/1a/wheel.whl": "wheel",
    }
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())
        if not name.endswith((".png", ".whl")):
            (directory / f"{name}.br").write_bytes(brotli.compress(text.encode(), quality=1))
            (directory / f"{name}.gz").write_bytes(gzip.compress(text.encode(), compresslevel=1))
    return directory


@contextmanager
def server_process(site, database, *flags, project=None):
    """Yields the process and its address. `project` is another release's folder."""
    command = [sys.executable, "-c", SERVE_THIS_SITE, site, "--database", database, "--port", "0"]
    with subprocess.Popen(
        [*command, *flags], cwd=project, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            announced = re.fullmatch(r"War is at (http://\S+/)\n", process.stdout.readline())
            assert announced, process.stderr.read()
            yield process, announced[1]
        finally:
            process.kill()
