"""All that the page sees of Python: `call(name, json)` gives back JSON.

No call rests on an earlier one, so a restarted worker carries on as if nothing had happened.
The shapes are TypedDicts, from which `make types` writes web/src/python/bridge.d.ts.
"""

# Importing a module is what exposes its calls.
from war.bridge import deals, ledger, odds, rules, sharing, table  # noqa: F401
from war.bridge.calls import CALLS, call
from war.bridge.deals import address, daily, deal, pasted
from war.bridge.ledger import results
from war.bridge.rules import rulebook
from war.bridge.table import chart, frames, seek

__all__ = [
    "CALLS",
    "address",
    "call",
    "chart",
    "daily",
    "deal",
    "frames",
    "pasted",
    "results",
    "rulebook",
    "seek",
]
