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
from war.server.services import services_of
from war.server.store.database import complaint

_log = logging.getLogger(__name__)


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


async def _database_failed(request: Request, error: sqlite3.DatabaseError) -> Response:
    """The disk is full, say, or the file is damaged, or another program holds the lock."""
    _log.error("war: %s", complaint(services_of(request).database.path, error))
    return _unavailable("the server can't use its database just now")


async def _out_of_time(request: Request, error: TimeoutError) -> Response:
    _log.error("war: a request waited too long: the database is locked, or the server too busy")
    return _unavailable("the server is too busy just now")


async def _failed(request: Request, error: Exception) -> Response:
    """Answer an unexpected exception. Starlette logs the traceback.

    This answer doesn't pass through `Guard`, so it has to set Cache-Control itself.
    """
    message = "the server has a fault, which its log describes"
    answer = error_answer(HTTPStatus.INTERNAL_SERVER_ERROR, message, "server_fault")
    answer.headers["Cache-Control"] = "no-store"
    return answer


def _unavailable(message: str) -> Response:
    return error_answer(HTTPStatus.SERVICE_UNAVAILABLE, message, "unavailable", seconds=30)


ERROR_HANDLERS: dict[type[Exception], Callable[..., Awaitable[Response]]] = {
    WarError: _refused,
    HTTPException: _no_route,
    sqlite3.DatabaseError: _database_failed,
    TimeoutError: _out_of_time,
    Exception: _failed,
}
