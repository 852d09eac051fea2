"""What the build writes, looked at without a browser."""

import gzip
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import brotli
import pytest

from tests.browser.host import SITE
from war import bridge

PROJECT = Path(__file__).parents[2]
COMPRESSED = {".br": brotli.decompress, ".gz": gzip.decompress}
FILES = [path for path in SITE.rglob("*") if path.is_file() and path.suffix not in COMPRESSED]

CALL_THE_WHEEL = """
import importlib.metadata, sys
sys.path.insert(0, sys.argv[1])
import war.bridge
from war import *
assert [each.name for each in importlib.metadata.distributions()] == ["war-page"]
print(war.bridge.call("deal", '{"seed": "Straße", "rules": {}}'))
"""


def read(name):
    return (SITE / name).read_text(encoding="utf-8")


def test_the_pages_wheel_installs_with_pip_and_needs_only_the_standard_library(tmp_path):
    def python(*words, cwd=tmp_path):
        return subprocess.check_output([sys.executable, *words], cwd=cwd, text=True)

    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=PROJECT / "web/wheel")
    (wheel,) = tmp_path.glob("war_page-*-py3-none-any.whl")
    python("-m", "pip", "install", "--quiet", "--no-index", "--target", "there", wheel)
    answer = python("-I", "-S", "-c", CALL_THE_WHEEL, "there")
    assert json.loads(answer)["value"]["link"] == "seed=strasse"

    sources = {name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("war/")}
    assert not any(name.startswith(("war/cli", "war/server", "war/site")) for name in sources)
    (shipped,) = SITE.glob("assets/*/war_page-*.whl")
    compiled = {name for name in zipfile.ZipFile(shipped).namelist() if name.startswith("war/")}
    assert compiled == {f"{name}c" for name in sources}


def test_the_pool_holds_a_thousand_different_openings_and_they_are_the_engines():
    packs = sorted(SITE.glob("assets/*/openings-*.bin"))
    lines = [line for pack in packs for line in gzip.decompress(pack.read_bytes()).splitlines()]
    openings = [json.loads(line) for line in lines]
    assert len({opening["deal"]["seed"] for opening in openings}) == len(openings) > 1000
    assert sum(pack.stat().st_size for pack in packs) < 1.5e6
    assert "openings-" not in read("service-worker.js")

    for opening in openings[:: len(openings) // len(packs) + 1]:  # From each place in a file.
        deal = opening["deal"]
        assert [[name, values] for name, values, _ in opening["answers"]] == [
            ["address", {"text": f"#{deal['link']}"}],
            ["frames", {"seed": deal["seed"], "rules": {}, "start": 0, "count": 32}],
        ]
        dealt = ["deal", {"seed": deal["seed"], "rules": {}}, deal]
        for name, values, answer in [dealt, *opening["answers"]]:
            assert json.loads(bridge.call(name, json.dumps(values))) == {"value": answer}


@pytest.mark.parametrize("ending", COMPRESSED)
def test_compressed_files_hold_their_originals(ending):
    packed = {path.with_suffix(""): path for path in SITE.rglob(f"*{ending}")}
    assert {".wasm", ".bin", ".whl", ".js", ".css", ".html"} <= {path.suffix for path in packed}
    for original, path in packed.items():
        assert COMPRESSED[ending](path.read_bytes()) == original.read_bytes()


def test_the_servers_variants_differ_only_in_their_stamp():
    for name in ("index.html", "service-worker.js"):
        (release,) = re.findall("([0-9a-f]{12})-static", read(name))
        stamped = read(name).replace(f"{release}-static", f"{release}-server")
        assert read(f"with-server/{name}") == stamped


def test_no_file_needs_a_type_that_stock_nginx_lacks():
    known = {".html", ".css", ".js", ".json", ".txt", ".svg", ".png", ".webp", ".woff2", ".bin"}
    read_under_any_type = {".wasm", ".whl", ".webmanifest"}
    assert {path.suffix for path in FILES} <= known | read_under_any_type


def test_the_styles_need_nothing_newer_than_pyodide_does():
    """esbuild rewrites what it can for the oldest browsers. These it can't."""
    too_new = (":has(", "light-dark(", "subgrid", "@scope", "@starting-style", "anchor(")
    (styles,) = (path.read_text(encoding="utf-8") for path in FILES if path.suffix == ".css")
    assert [feature for feature in too_new if feature in styles] == []


def test_the_site_ships_its_licences():
    licences = read("licences.txt")
    for name in ("Pyodide", "micropip", "Python Software Foundation", "Adrian Kennard", "lit-html"):
        assert name in licences
