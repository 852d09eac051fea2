"""The one function that the page calls."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Protocol, TypeVar

from war.engine.errors import WarError

Call = TypeVar("Call", bound=Callable[..., object])

# These modules stay out of the page's start. They are imported, in this order, until a call that
# wasn't known has been found.
LATER = ("ledger", "openings", "tutor", "sharing", "odds")

CALLS: dict[str, Callable[..., object]] = {}


class JsBuffer(Protocol):
    """A Uint8Array, as Pyodide hands it to Python."""

    def to_bytes(self) -> bytes: ...


def exposed(function: Call) -> Call:
    """Let the page call this function by its name. Its annotations become JavaScript's types."""
    CALLS[function.__name__] = function
    return function


def call(name: str, arguments: str, file: bytes | JsBuffer | None = None) -> str:
    """Answer with {"value": …}, or with {"error": …} for bad input. A bug raises."""
    values = json.loads(arguments)
    if file is not None:
        values["file"] = file if isinstance(file, bytes) else file.to_bytes()
    try:
        return json.dumps({"value": _find(name)(**values)})
    except WarError as error:
        problem = {"code": error.code, "message": str(error), "details": error.details}
        return json.dumps({"error": problem})


def all_calls() -> dict[str, Callable[..., object]]:
    for module in LATER:
        import_module(f"war.bridge.{module}")
    return CALLS


def _find(name: str) -> Callable[..., object]:
    for module in LATER:
        if name not in CALLS:
            import_module(f"war.bridge.{module}")
    return CALLS[name]
