"""The one function that the page calls."""

import json
from collections.abc import Callable
from typing import TypeVar

from war.engine.errors import WarError

Call = TypeVar("Call", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}


def exposed(function: Call) -> Call:
    """Let the page call this function by its name. Its annotations become JavaScript's types."""
    CALLS[function.__name__] = function
    return function


def call(name: str, arguments: str, file: bytes | memoryview | None = None) -> str:
    """Answer with {"value": …}, or with {"error": …} for bad input. A bug raises."""
    values = json.loads(arguments)
    if file is not None:
        values["file"] = bytes(file)
    try:
        return json.dumps({"value": CALLS[name](**values)})
    except WarError as error:
        problem = {"code": error.code, "message": str(error), "details": error.details}
        return json.dumps({"error": problem})
