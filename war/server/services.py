"""What all requests share, and their ways to do slow work without stalling the event loop."""

from collections.abc import Callable
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple

import anyio
from starlette.requests import Request

from war.server import rate_limits
from war.server.rate_limits import RateLimit
from war.server.store.database import Database

# Each hash takes 64 MiB, so a crowd must queue.
HASHES_AT_ONCE = 2
# Reads have threads of their own, so they never queue behind writers. More would only contend.
READS_AT_ONCE = 2

Clock = Callable[[], datetime]
Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


def utc_now() -> datetime:
    return datetime.now(UTC)


class Services:
    def __init__(self, database: Database, public_url: str | None, clock: Clock) -> None:
        self.database = database
        self.public_url = public_url
        self.now = clock
        self.sign_ups = RateLimit(rate_limits.SIGN_UPS_PER_ADDRESS)
        self.passphrase_checks = RateLimit(rate_limits.PASSPHRASE_CHECKS_PER_ADDRESS)
        self.wrong_guesses = RateLimit(rate_limits.WRONG_GUESSES_PER_ACCOUNT_AND_ADDRESS)
        self._hashing = anyio.CapacityLimiter(HASHES_AT_ONCE)
        self._reading = anyio.CapacityLimiter(READS_AT_ONCE)

    async def read(
        self, query: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        def in_transaction() -> Answer:
            with self.database.reading() as db:
                return query(db, *arguments)

        return await anyio.to_thread.run_sync(in_transaction, limiter=self._reading)

    async def write(
        self, change: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        def in_transaction() -> Answer:
            with self.database.writing() as db:
                return change(db, *arguments)

        return await anyio.to_thread.run_sync(in_transaction)

    async def hash(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return await anyio.to_thread.run_sync(work, *arguments, limiter=self._hashing)


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services
