"""All that the page sees of Python: `call(name, json)` gives back JSON.

A call brings all that it needs, so a restarted worker carries on with nothing to restore.
The shapes are TypedDicts, from which `make types` writes web/src/python/bridge.d.ts.
"""

# Importing a module exposes its calls. The table needs these at once; calls.py names the others.
from war.bridge import deals, rules, table  # noqa: F401
from war.bridge.calls import all_calls, call

__all__ = ["all_calls", "call"]
