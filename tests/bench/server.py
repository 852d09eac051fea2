"""The server at scale, on loopback. Run it with `python -m tests.bench.server`."""

import json
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from rich.console import Console
from rich.table import Table

from tests.server.process import server_process, write_site
from war import WIN_POINTS
from war.server.services import utc_now
from war.server.store import accounts, boards, sessions
from war.server.store.database import Database

ACCOUNTS = 100_000
RESULTS_PER_ACCOUNT = 10
WIN_SHARE = 0.56
SAMPLES = 500
CLIENTS = 50
REQUESTS_PER_CLIENT = 100


def fill(path, size):
    """A database of made-up results. Returns the tokens of some of the lowest-ranked accounts."""
    chance, now = random.Random(1), utc_now()
    # A few accounts play a lot and most play little, which gives many different scores.
    keenness = [chance.lognormvariate(0, 1) for _ in range(size)]
    games = [0] * size
    for player in chance.choices(range(size), keenness, k=size * RESULTS_PER_ACCOUNT):
        games[player] += 1
    tokens = []
    with closing(Database(path)) as database, database.writing() as db:
        for player in range(size):
            account = accounts.create(db, f"player {player}", "no passphrase")
            points = [WIN_POINTS * (chance.random() < WIN_SHARE) for _ in range(games[player])]
            db.executemany(
                "INSERT INTO results VALUES (?, ?, ?, '{}', 0, '2026-01-01', ?)",
                [(account.number, n, f"old-{n}", won) for n, won in enumerate(points, start=1)],
            )
            if any(points):
                boards.award(db, account, sum(points), now)
            if sum(points) == WIN_POINTS and len(tokens) < CLIENTS:
                tokens.append(sessions.start(db, account, now))
    return tokens


class Client:
    """On http.client, which is light enough to leave most of the machine to the server."""

    def __init__(self, url, token):
        self.connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
        self.headers = {"Cookie": f"war_session={token}"}

    def succeeds(self, path, body=None):
        try:
            self.connection.request("POST" if body else "GET", path, body, self.headers)
            response = self.connection.getresponse()
            response.read()
        except (OSError, HTTPException):
            self.connection.close()
            return False
        return response.status == 200

    def read_board(self, number):
        return self.succeeds("/api/leaderboard")

    def read_rank(self, number):
        return self.succeeds("/api/account")

    def mixed(self, number):
        """One request in three uploads a new game, which is replayed and committed."""
        if number % 3:
            return self.read_board(number) if number % 3 == 1 else self.read_rank(number)
        body = json.dumps({"games": [{"seed": f"new-{number}"}]})
        return self.succeeds("/api/results", body.encode())


def median_milliseconds(clients, request):
    """The clients take turns, so that other work on the machine slows all alike."""
    times = [[] for _ in clients]
    for number in range(SAMPLES):
        for client, its_times in zip(clients, times, strict=True):
            start = time.perf_counter()
            assert request(client, number)
            its_times.append(1000 * (time.perf_counter() - start))
    return map(statistics.median, times)


def errors_and_rate(url, tokens, request):
    def errors_of(token):
        client = Client(url, token)
        with closing(client.connection):
            return sum(not request(client, number) for number in range(REQUESTS_PER_CLIENT))

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        errors = sum(pool.map(errors_of, tokens))
    return errors, len(tokens) * REQUESTS_PER_CLIENT / (time.perf_counter() - start)


def main():
    table = Table("Server: 100,000 accounts, a million results", "Target", "Measured", "")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as servers:
        site = write_site(Path(folder, "site"))
        clients = []
        for size in (ACCOUNTS // 10, ACCOUNTS):
            path = Path(folder, f"{size}.sqlite3")
            tokens = fill(path, size)
            _, url = servers.enter_context(server_process(site, path))
            clients.append(Client(url, tokens[0]))

        for name, request in (("The board", Client.read_board), ("Own rank", Client.read_rank)):
            small, large = median_milliseconds(clients, request)
            table.add_row(
                f"{name}, against a tenth of the size",
                "2x or less",
                f"{large / small:.2f}x ({large:.2f} against {small:.2f} ms)",
                "met" if large <= 2 * small else "missed",
            )
        for name, request in (("reading the board", Client.read_board), ("mixed", Client.mixed)):
            errors, rate = errors_and_rate(url, tokens, request)
            table.add_row(
                f"{len(tokens)} clients at once, {name}",
                "no error",
                f"{errors} errors, {rate:,.0f} requests a second",
                "missed" if errors else "met",
            )
        table.add_row("Database file", "", f"{path.stat().st_size / 1e6:.0f} MB", "")
    Console().print(table)


if __name__ == "__main__":
    main()
