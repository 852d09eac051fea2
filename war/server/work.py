"""A request's slow steps: off the event loop, and all under one deadline.

The deadline only cuts short a wait, in a queue or for the database's lock: a step that has begun
always finishes. Each route writes once, as its last step, so one that times out changes nothing.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple

from starlette.requests import Request

from war.server.services import services_of

# Well inside the 30 seconds after which the page gives up.
REQUEST_SECONDS = 10.0

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


def start_deadline(request: Request) -> None:
    """Give the request REQUEST_SECONDS from now.

    This is called when a request begins, and again when its body has arrived, so that a slow upload
    doesn't use up the time.
    """
    request.state.deadline = time.monotonic() + REQUEST_SECONDS


def seconds_left(request: Request) -> float:
    deadline: float = request.state.deadline
    return deadline - time.monotonic()


async def in_turn(
    request: Request,
    queue: Executor,
    step: Callable[[*Arguments], Answer],
    *arguments: *Arguments,
) -> Answer:
    """Run a step on one of the queue's threads, and return its result.

    Raises TimeoutError if the request's deadline comes before the step has begun.
    """
    # anyio's `to_thread` and `fail_after` could do this, but would make a read a fifth slower.
    turn = queue.submit(step, *arguments)
    answer = asyncio.wrap_future(turn)
    try:
        await asyncio.wait([answer], timeout=seconds_left(request))
    finally:
        never_began = turn.cancel()
    if never_began:
        raise TimeoutError
    return await answer


async def read(
    request: Request, query: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
) -> Answer:
    services = services_of(request)

    def in_transaction() -> Answer:
        with services.database.reading(seconds_left(request)) as db:
            return query(db, *arguments)

    return await in_turn(request, services.reading, in_transaction)


async def write(
    request: Request, change: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
) -> Answer:
    services = services_of(request)

    def in_transaction() -> Answer:
        with services.database.writing(seconds_left(request)) as db:
            return change(db, *arguments)

    return await in_turn(request, services.writing, in_transaction)
