"""Assemble the two pages that start-up is measured against: stock Pyodide, and a plain worker."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import brotli

from tests.browser.host import SITE

PROJECT = Path(__file__).parents[2]
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip")
PIP_DOWNLOAD = "pip download --quiet --python-version 3.14 --only-binary :all: --no-deps -r"


def write_stock_site(directory):
    def run(command, *words, cwd=PROJECT):
        command = [sys.executable, "-m", *command.split(), *words, "-d", directory]
        subprocess.run(command, cwd=cwd, check=True, capture_output=True)

    shutil.copytree(Path(__file__).with_name("stock"), directory)
    for pattern in PYODIDE_FILES:
        for path in (PROJECT / "web/node_modules/pyodide").glob(pattern):
            shutil.copy(path, directory)
    run(PIP_DOWNLOAD, "requirements/micropip.txt")
    run("hatchling build -t wheel", cwd=PROJECT / "web/wheel")
    micropip, wheel = sorted(path.name for path in directory.glob("*.whl"))
    (directory / "wheels.js").write_text(f'export const MICROPIP="{micropip}", WHEEL="{wheel}";')
    files = ["./", *(path.name for path in directory.iterdir())]
    (directory / "files.json").write_text(json.dumps(files))
    _serve_as_ours_is(directory)
    return directory


def write_plain_site(directory):
    shutil.copytree(Path(__file__).with_name("plain"), directory)
    shutil.copy(PROJECT / "web/src/python/spine.js", directory)
    files = re.search(r'id="files">(.*?)</script>', (SITE / "index.html").read_text())[1]
    (directory / "python.js").write_text(f"export const {{ python: PYTHON }} = {files};")
    (directory / "service-worker.js").touch()
    _serve_as_ours_is(directory)
    shutil.copytree(SITE / "assets", directory / "assets")
    return directory


def _serve_as_ours_is(directory):
    """In brotli, and with the variants that `war serve` looks for."""
    for path in [*directory.iterdir()]:
        if path.suffix == ".wasm":  # The same file as ours, and half a minute to compress.
            shutil.copy(next(SITE.glob("assets/*/*.wasm.br")), directory)
        else:
            Path(f"{path}.br").write_bytes(brotli.compress(path.read_bytes()))
    (directory / "with-server").mkdir()
    for name in ("index.html", "service-worker.js"):
        shutil.copy(directory / name, directory / "with-server")
