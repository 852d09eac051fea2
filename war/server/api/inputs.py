"""Reading bodies and query strings, which may hold anything at all."""

import asyncio
import json
from http import HTTPStatus
from typing import NoReturn, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request

from war import WarError
from war.server.errors import RefusalError
from war.server.work import start_deadline

MAX_BODY_BYTES = 128 * 1024
BODY_SECONDS = 30.0

Shape = TypeVar("Shape", bound=BaseModel)


async def body_of(request: Request, shape: type[Shape]) -> Shape:
    return shaped(decoded(await raw_body(request)), shape)


def query_of(request: Request, shape: type[Shape]) -> Shape:
    return shaped(dict(request.query_params), shape)


def shaped(values: dict[str, object], shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        message = f'"{field}" must be {shape.model_fields[field].description}'
        raise WarError(message, "field_invalid", field=field) from None


def decoded(raw: bytearray) -> dict[str, object]:
    # pydantic's JSON parser isn't used because it refuses UTF-16 and a byte order mark, both of
    # which PowerShell may send.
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


async def raw_body(request: Request) -> bytearray:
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
    start_deadline(request)
    return raw


def _check_size(size: int) -> None:
    # Starlette's own limit would answer in plain text, and not with the API's error.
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
