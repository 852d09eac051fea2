"""`war build`, here and from a package built the way an installer builds it."""

import errno
import gzip
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import brotli
import pytest

from tests.server.process import write_site
from war.cli import build
from war.cli.main import main

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "SITE", write_site(tmp_path / "source"))
    return build.SITE


@pytest.fixture
def target(tmp_path):
    (tmp_path / "target").mkdir()
    return tmp_path / "target"


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refusal(folder, capsys):
    capsys.readouterr()
    assert main(["build", str(folder)]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert len(line) < 400
    return line


def test_every_copy_of_the_page_gets_the_previews_address(source, target):
    assert main(["build", str(target), "--url", "https://example.org/war"]) == 0
    files = contents(target)
    assert b'content="https://example.org/war/preview.png"' in files["index.html"]
    assert gzip.decompress(files["index.html.gz"]) == files["index.html"]
    assert brotli.decompress(files["index.html.br"]) == files["index.html"]


def test_a_second_build_updates_its_own_files_and_leaves_the_rest(source, target):
    (target / "CNAME").write_text("mine")
    assert main(["build", str(target), "--url", "https://example.org/war"]) == 0
    (source / "preview.png").write_text("another picture")
    assert main(["build", str(target)]) == 0
    static = {name: file for name, file in contents(source).items() if "with-server" not in name}
    assert contents(target) == static | {"CNAME": b"mine", ".war-build": ANY}


@pytest.mark.parametrize("is_update", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        "index.html",
        "index.html.gz",
        "service-worker.js",
        "manifest.webmanifest",
        "preview.png",
        ".war-build",
    ],
)
def test_a_file_from_elsewhere_stops_the_whole_build(source, target, capsys, name, is_update):
    if is_update:
        main(["build", str(target)])
        (source / "assets/1a/main.js").write_text("newer();")
    (target / name).write_text("Mine")
    before = contents(target)
    has_record = is_update or name == ".war-build"
    cause = "belongs to another site, or has been edited" if has_record else "is in the way"
    assert f"{target / name} {cause}" in refusal(target, capsys)
    assert contents(target) == before


def test_whatever_is_in_the_way_is_named_in_one_line(source, target, capsys):
    (target / "assets").write_text("Mine")
    assert "assets is in the way" in refusal(target, capsys)
    assert "is a file" in refusal(target / "assets", capsys)
    assert "Not a directory" in refusal(target / "assets" / "new\nline", capsys)
    assert "name too long" in refusal(target / ("x" * 5000), capsys)
    assert "War's own copy" in refusal(source / "assets", capsys)
    (target / "assets").unlink()
    (target / "preview.png").symlink_to(target / "to come.png")
    assert "preview.png is in the way" in refusal(target, capsys)
    assert [path.name for path in target.iterdir()] == ["preview.png"]


def test_a_build_that_ran_out_of_room_can_be_run_again(source, target, capsys, monkeypatch):
    main(["build", str(target)])
    (source / "licences.txt").write_text("newer")
    (source / "preview.png").write_text("too large")
    write_bytes = Path.write_bytes

    def write_some(path, content):
        if content != b"too large":
            return write_bytes(path, content)
        write_bytes(path, b"too")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_some)
        assert "No space left on device" in refusal(target, capsys)
    assert contents(target)["preview.png"] == b"picture"
    (source / "licences.txt").write_text("newest")
    assert main(["build", str(target)]) == 0
    assert contents(target).keys() - contents(source).keys() == {".war-build"}


def test_a_site_without_the_record_is_refused_with_the_cause(source, target, capsys):
    main(["build", str(target)])
    (target / ".war-build").unlink()  # War 1.0's first release wrote none.
    (source / "licences.txt").write_text("newer")
    before = contents(target)
    line = refusal(target, capsys)
    assert "the folder has no .war-build" in line
    assert line.endswith("another site, or one built by War 1.0: name an empty or new folder")
    assert contents(target) == before


def test_a_wheel_built_from_the_sdist_carries_the_same_site(tmp_path, monkeypatch):
    monkeypatch.setenv("WAR_BUILD_CACHE", str(PROJECT / "web/.cache"))

    def python(*arguments, cwd=tmp_path):
        subprocess.run([sys.executable, *arguments], cwd=cwd, check=True)

    python("-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=PROJECT)
    (sdist,) = tmp_path.glob("*.tar.gz")
    python("-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "-t", "there", sdist)
    python("-m", "war", "build", tmp_path / "site", cwd=tmp_path / "there")
    assert (tmp_path / "there/war/site/index.html").exists()
    for name in ("index.html", "service-worker.js"):
        assert (tmp_path / "site" / name).read_bytes() == (PROJECT / "war/site" / name).read_bytes()
