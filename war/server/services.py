"""What all requests share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from starlette.requests import Request

from war.server import rate_limits
from war.server.rate_limits import RateLimit
from war.server.store.database import Database

# Hashing a passphrase takes 64 MiB of memory, so only a few are hashed at once and the rest wait.
HASHES_AT_ONCE = 2
# More threads would be no faster, since they would wait for Python's global interpreter lock.
READS_AT_ONCE = 2
REPLAYS_AT_ONCE = 2
FORGET_EVERY_SECONDS = 60.0

Clock = Callable[[], datetime]
Stopwatch = Callable[[], float]


def utc_now() -> datetime:
    return datetime.now(UTC)


class Services:
    def __init__(
        self, database: Database, public_url: str | None, clock: Clock, stopwatch: Stopwatch
    ) -> None:
        self.database = database
        self.public_url = public_url
        self.now = clock
        self.sign_ups = RateLimit(rate_limits.SIGN_UPS_PER_ADDRESS, stopwatch)
        self.passphrase_checks = RateLimit(rate_limits.PASSPHRASE_CHECKS_PER_ADDRESS, stopwatch)
        self.wrong_guesses = RateLimit(rate_limits.WRONG_GUESSES_PER_NAME_AND_ADDRESS, stopwatch)
        # Each kind of slow work has its own queue, so that reading the leaderboard never waits
        # behind hashes or replays.
        self.hashing = ThreadPoolExecutor(HASHES_AT_ONCE)
        self.reading = ThreadPoolExecutor(READS_AT_ONCE)
        self.replaying = ThreadPoolExecutor(REPLAYS_AT_ONCE)
        # SQLite allows one writer at a time, and makes a second one sleep and try again. With a
        # single thread, each write starts as soon as the one before it ends.
        self.writing = ThreadPoolExecutor(1)

    async def keep_forgetting(self) -> None:
        """Drop addresses from memory once their limits have ended, even if nobody else comes."""
        while True:
            await asyncio.sleep(FORGET_EVERY_SECONDS)
            for limit in (self.sign_ups, self.passphrase_checks, self.wrong_guesses):
                limit.forget_ended()


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services
