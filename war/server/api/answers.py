"""Every failure is answered in one shape: {"error": {"code", "message", "details"}}."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war import WarError
from war.server.errors import RefusalError


def error_answer(status: int, message: str, code: str, **details: object) -> Response:
    sentence = f"{message[0].upper()}{message[1:]}."
    headers = {"Retry-After": str(details["seconds"])} if "seconds" in details else None
    error = {"code": code, "message": sentence, "details": details}
    return JSONResponse({"error": error}, status, headers)


async def _refused(request: Request, error: WarError) -> Response:
    status = error.status if isinstance(error, RefusalError) else HTTPStatus.BAD_REQUEST
    return error_answer(status, str(error), error.code, **error.details)


async def _no_route(request: Request, error: HTTPException) -> Response:
    if error.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
        return error_answer(error.status_code, "there is nothing at this address", "not_found")
    answer = error_answer(error.status_code, "this address takes other methods", "wrong_method")
    answer.headers.update(error.headers or {})
    return answer


async def _database_failed(request: Request, error: sqlite3.OperationalError) -> Response:
    """The disk is full, say, or another program holds the lock."""
    logging.getLogger(__name__).error("war: the database failed: %s", error)
    message = "the server can't use its database just now"
    return error_answer(HTTPStatus.SERVICE_UNAVAILABLE, message, "unavailable", seconds=30)


ERROR_HANDLERS: dict[type[Exception], Callable[..., Awaitable[Response]]] = {
    WarError: _refused,
    HTTPException: _no_route,
    sqlite3.OperationalError: _database_failed,
}
