"""The server at scale, beside the last release's. Run it with `python -m tests.bench.server`."""

import json
import random
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from tests.bench.report import Report
from tests.released import RELEASE, released_project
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
ROUNDS = 8
REQUESTS_A_ROUND = 24  # A third are uploads, and all rounds must fit in a day's allowance.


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


def crowd(url, tokens, request, numbers):
    """How many requests failed, and the seconds that all took."""

    def errors_of(token):
        client = Client(url, token)
        with closing(client.connection):
            return sum(not request(client, number) for number in numbers)

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        errors = sum(pool.map(errors_of, tokens))
    return errors, time.perf_counter() - start


def errors_and_rates(urls, tokens, request):
    """The servers take turns, each going first as often."""
    rounds = {url: [] for url in urls}
    for turn in range(ROUNDS):
        numbers = range(turn * REQUESTS_A_ROUND, (turn + 1) * REQUESTS_A_ROUND)
        for url in reversed(urls) if turn % 2 else urls:
            rounds[url].append(crowd(url, tokens, request, numbers))
    for its_rounds in rounds.values():
        errors, seconds = zip(*its_rounds, strict=True)
        yield sum(errors), len(tokens) * REQUESTS_A_ROUND / statistics.median(seconds)


def main():
    report = Report("Server: 100,000 accounts, a million results")
    with tempfile.TemporaryDirectory() as name, ExitStack() as servers:
        folder = Path(name)
        site = write_site(folder / "site")

        def serve(database, project=None):
            return servers.enter_context(server_process(site, folder / database, project=project))[
                1
            ]

        few_tokens, tokens = (
            fill(folder / "small", ACCOUNTS // 10),
            fill(folder / "large", ACCOUNTS),
        )
        shutil.copy(folder / "large", folder / "copy")
        ours, released = serve("large"), serve("copy", released_project())
        clients = [Client(url, tokens[0]) for url in (ours, released)]
        clients.append(Client(serve("small"), few_tokens[0]))

        for what, request in (("The board", Client.read_board), ("Own rank", Client.read_rank)):
            large, before, small = median_milliseconds(clients, request)
            for against, target, other in (("a tenth of the size", 2, small), (RELEASE, 1, before)):
                text = f"{large / other:.2f}x ({large:.2f} against {other:.2f} ms)"
                report.at_most(f"{what}, against {against}", target, large / other, text)
        for what, request in (("reading the board", Client.read_board), ("mixed", Client.mixed)):
            (errors, rate), (_, before) = errors_and_rates([ours, released], tokens, request)
            what = f"{len(tokens)} clients at once, {what}"
            report.at_most(f"{what}: errors", 0, errors, str(errors))
            text = f"{before / rate:.2f}x ({rate:,.0f} against {before:,.0f} a second)"
            report.at_most(f"{what}: time, against {RELEASE}", 1, before / rate, text)
        report.note("Database file", f"{(folder / 'large').stat().st_size / 1e6:.0f} MB")
    report.print()


if __name__ == "__main__":
    main()
