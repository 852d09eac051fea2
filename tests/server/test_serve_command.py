import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.server.players import Browser, receipts
from tests.server.process import server_process, write_site
from war import Game
from war.cli import build
from war.cli.main import main
from war.server.listening import listen

BATCH = 2


@pytest.fixture
def failure(tiny_site, tmp_path, capsys, monkeypatch):
    """The one line with which `war serve` refuses these flags."""
    monkeypatch.setattr(build, "SITE", tiny_site)

    def failure(*flags):
        with pytest.raises(SystemExit, match="2"):
            sys.exit(main(["serve", "--port", "0", "--database", str(tmp_path / "war.db"), *flags]))
        printed = capsys.readouterr()
        assert (printed.out, printed.err.count("\n")) == ("", 1)
        return printed.err

    return failure


def test_a_busy_port_is_one_clear_line(failure):
    with listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is busy: choose another with --port" in failure("--port", str(port))


def test_a_bad_database_is_one_clear_line(failure, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Grandma, " * 100)
    assert "letter.txt: file is not a database" in failure("--database", str(letter))
    assert "can't use the database" in failure("--database", str(tmp_path))
    assert "can't use the database" in failure("--database", str(letter / "war.db"))


def test_bad_flags_are_named(failure):
    assert "not a port" in failure("--port", "70000")
    assert "not an IP address" in failure("--trusted-proxy", "*")
    assert "not an address such as" in failure("--public-url", "games.example")
    assert "not a host name" in failure("--host", "a..b")


def test_other_commands_do_not_import_the_server():
    code = "import sys, war.cli.main; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"starlette", "uvicorn", "sqlite3", "argon2", "rich"} & set(modules)


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_ctrl_c_stops_it_quietly_and_leaves_one_file(tiny_site, tmp_path):
    database = tmp_path / "new folder" / "war.db"
    flags = ["--public-url", "https://games.example/war", "--trusted-proxy", "127.0.0.1"]
    with server_process(tiny_site, database, *flags) as (process, url), Browser(url) as browser:
        assert "https://games.example/war/preview.png" in browser.get("").text
        assert browser.sign_up("Ada").status_code == 201
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "")
    assert list(database.parent.iterdir()) == [database]


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_an_abandoned_download_logs_nothing(tmp_path):
    site = write_site(tmp_path / "site")
    (site / "assets/large.bin").write_bytes(bytes(20_000_000))
    with server_process(site, tmp_path / "war.db") as (process, url), Browser(url) as browser:
        with browser.stream("GET", "assets/large.bin") as download:
            next(download.iter_raw())
        assert browser.board() == []
        process.terminate()
        assert process.communicate(timeout=30) == ("", "")


def test_a_server_killed_in_mid_upload_loses_no_acknowledged_result(tiny_site, tmp_path):
    acknowledged = {"Ada": [], "Bob": [], "Cy": []}
    under_way = threading.Barrier(len(acknowledged) + 1, timeout=60)

    def keep_uploading(name, url, process):
        with Browser(url) as browser, suppress(httpx.TransportError):
            browser.sign_up(name)
            under_way.wait()
            for batch in range(50):
                seeds = [f"{name.lower()}-{batch}-{number}" for number in range(BATCH)]
                assert all(status == "recorded" for status, _ in receipts(browser.upload(*seeds)))
                acknowledged[name] += seeds
                if batch == 10:
                    process.kill()

    with server_process(tiny_site, tmp_path / "war.db") as (process, url):
        with ThreadPoolExecutor(len(acknowledged)) as pool:
            uploaders = [pool.submit(keep_uploading, name, url, process) for name in acknowledged]
            under_way.wait()
        for uploader in uploaders:
            uploader.result()
    assert 10 * BATCH < max(map(len, acknowledged.values())) < 50 * BATCH

    with server_process(tiny_site, tmp_path / "war.db") as (_, url), Browser(url) as browser:
        for name, seeds in acknowledged.items():
            points = browser.sign_in(name).json()["points"]
            stored = [game["seed"] for game in browser.history()]
            assert stored[: len(seeds)] == seeds
            # The batch in flight is there whole or not at all, and so are its points.
            assert len(stored) - len(seeds) in (0, BATCH)
            assert points == sum(map(points_for, stored))


def points_for(seed):
    game = Game.from_seed(seed)
    game.finish()
    return game.points
