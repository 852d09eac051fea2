"""`war build`, here and from a package built the way an installer builds it."""

import subprocess
import sys
from pathlib import Path

from war.cli.main import main

PROJECT = Path(__file__).parents[2]


def test_the_preview_image_can_be_given_its_address(tmp_path):
    assert main(["build", str(tmp_path), "--url", "https://example.org/war"]) == 0
    assert 'content="https://example.org/war/preview.png"' in (tmp_path / "index.html").read_text()
    assert main(["build", str(tmp_path)]) == 0


def test_another_site_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Mine")
    assert main(["build", str(tmp_path)]) == 2
    assert "belongs to another site" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "Mine"


def test_a_wheel_built_from_the_sdist_carries_the_same_site(tmp_path):
    def python(*arguments, cwd=tmp_path):
        subprocess.run([sys.executable, *arguments], cwd=cwd, check=True)

    python("-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=PROJECT)
    (sdist,) = tmp_path.glob("*.tar.gz")
    python("-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "-t", "there", sdist)
    python("-m", "war", "build", tmp_path / "site", cwd=tmp_path / "there")
    assert (tmp_path / "there/war/site/index.html").exists()
    for name in ("index.html", "service-worker.js"):
        assert (tmp_path / "site" / name).read_bytes() == (PROJECT / "war/site" / name).read_bytes()
