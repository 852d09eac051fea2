"""`war build`, here and from a package built the way an installer builds it."""

import errno
import gzip
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import brotli
import pytest

from tests.released import released_project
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
    assert f"{target / name} belongs to another site" in refusal(target, capsys)
    assert contents(target) == before


def test_whatever_is_in_the_way_is_named_in_one_line(source, target, capsys):
    (target / "assets").write_text("Mine")
    assert "assets belongs to another site" in refusal(target, capsys)
    assert "is a file" in refusal(target / "assets", capsys)
    assert "Not a directory" in refusal(target / "assets" / "new\nline", capsys)
    assert "name too long" in refusal(target / ("x" * 5000), capsys)
    assert "War's own copy" in refusal(source / "assets", capsys)
    (target / "assets").unlink()
    (target / "preview.png").symlink_to(target / "to come.png")
    assert "preview.png belongs to another site" in refusal(target, capsys)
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


def test_a_folder_that_the_last_release_wrote_is_updated(source, target, tmp_path, capsys):
    command = [sys.executable, "-m", "war", "build", target, "--url", "https://example.org/"]
    subprocess.run(command, cwd=released_project(), check=True)
    assert not (target / ".war-build").exists()
    edited = shutil.copytree(target, tmp_path / "edited")
    (edited / "preview.png").write_text("Mine")
    assert "preview.png belongs to another site" in refusal(edited, capsys)

    assert main(["build", str(target)]) == 0
    for name in ("index.html", "service-worker.js", "manifest.webmanifest", "preview.png"):
        assert (target / name).read_bytes() == (source / name).read_bytes()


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
