"""Tests talk real HTTP to one uvicorn thread. Each test puts a fresh app and database behind it."""

import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
from argon2 import PasswordHasher

from tests.server.players import Browser
from tests.server.process import write_site
from war.server import passphrases
from war.server.app import create_app
from war.server.listening import listen, url_of, web_server
from war.server.store.database import Database


class Clock:
    def __init__(self):
        self.now = datetime(2026, 3, 4, 12, tzinfo=UTC)  # A Wednesday.
        self.seconds_passed = 0

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)
        self.seconds_passed += timedelta(**duration).total_seconds()


class Stage:
    """Passes requests on to the current test's app."""

    app = None

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http":
            await self.app(scope, receive, send)


@pytest.fixture(scope="session")
def stage():
    stage = Stage()
    server = web_server(stage)
    with listen("127.0.0.1", 0) as listener:
        stage.url, stage.address = url_of(listener), listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield stage
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def tiny_site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "war.sqlite3")) as database:
        yield database


@pytest.fixture
def restart(stage, tiny_site, database, clock, monkeypatch):
    """Call it to start the app again with other options."""
    # Real Argon2id at its lowest cost. The tests of a whole process keep the full cost.
    monkeypatch.setattr(passphrases, "HASHER", PasswordHasher(1, 8, 1))

    def restart(database=database, **options):
        clocks = {"clock": clock, "stopwatch": lambda: clock.seconds_passed}
        stage.app = create_app(tiny_site, database, **clocks, **options)

    restart()
    return restart


@pytest.fixture
def visit(stage, restart):
    """Opens a new browser, which signs up if it is given a name."""
    with ExitStack() as browsers:

        def visit(name=None, **options):
            browser = browsers.enter_context(Browser(stage.url, **options))
            if name:
                response = browser.sign_up(name)
                assert response.status_code == 201, response.text
                browser.account_id = response.json()["id"]
            return browser

        yield visit


@pytest.fixture
def guest(visit):
    return visit()


@pytest.fixture
def ada(visit):
    return visit("Ada")
