"""Reading bodies and query strings, which may hold anything at all."""

import asyncio
import json
import re
from http import HTTPStatus
from typing import NoReturn

from starlette.requests import ClientDisconnect, Request

from war import WarError
from war.server.errors import RefusalError

MAX_BODY_BYTES = 128 * 1024
BODY_SECONDS = 30.0


async def json_body(request: Request) -> dict[str, object]:
    raw = await _raw_body(request)
    try:
        body = json.loads(raw, parse_constant=_refuse_constant)
    except RecursionError:
        raise _bad_body("is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise _bad_body(f"is not JSON ({error})") from None
    except UnicodeDecodeError:
        raise _bad_body("is not UTF-8") from None
    except ValueError:
        raise _bad_body("holds a number that is too long or not finite") from None
    if not isinstance(body, dict):
        raise _bad_body("must be a JSON object")
    return body


def text_field(body: dict[str, object], field: str) -> str:
    value = body.get(field)
    if not isinstance(value, str):
        raise WarError(f'"{field}" must be given, as text', "field_invalid", field=field)
    return value


def query_number(request: Request, field: str, least: int) -> int:
    """A whole number from the query string. It is `least` when left out."""
    text = request.query_params.get(field, str(least))
    if not re.fullmatch("[0-9]{1,15}", text) or int(text) < least:
        message = f'"{field}" must be a whole number from {least}, of at most 15 digits'
        raise WarError(message, "field_invalid", field=field)
    return int(text)


async def _raw_body(request: Request) -> bytearray:
    _check_size(int(request.headers.get("content-length", 0)))
    raw = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                raw += chunk
                # A chunked body declares no length.
                _check_size(len(raw))
    except (TimeoutError, ClientDisconnect):
        message = "the body stopped before its end"
        raise RefusalError(HTTPStatus.REQUEST_TIMEOUT, message, "body_unfinished") from None
    return raw


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        message = f"the body is too large: the most is {MAX_BODY_BYTES} bytes"
        raise RefusalError(
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message, "body_large", most=MAX_BODY_BYTES
        )


def _refuse_constant(name: str) -> NoReturn:
    """Python would read NaN and Infinity, which JSON doesn't have."""
    raise ValueError(name)


def _bad_body(fault: str) -> WarError:
    return WarError(f"the body {fault}", "body_invalid")
