"""All that the page sees of Python: `call(name, json)` gives back JSON.

The bridge keeps nothing between calls, so a restarted worker carries on as if nothing had happened.
Its shapes are TypedDicts, from which `make types` writes web/src/python/bridge.d.ts.
"""

from importlib import import_module
from pkgutil import iter_modules

from war.bridge.calls import CALLS, call

__all__ = ["CALLS", "call"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def __getattr__(name: str) -> object:
    """Each call is also a plain function here: `bridge.frames(…)`."""
    if name not in CALLS:
        raise AttributeError(name)
    return CALLS[name]
