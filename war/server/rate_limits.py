"""How often something may be tried. Kept in memory, so no visitor's address reaches the disk."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from datetime import datetime, timedelta
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from war.server.errors import RefusalError

WINDOW = timedelta(minutes=10)
# A whole classroom may share one address.
SIGN_UPS_PER_ADDRESS = 30
PASSPHRASE_CHECKS_PER_ADDRESS = 60
WRONG_GUESSES_PER_ACCOUNT_AND_ADDRESS = 10


class RateLimit:
    """At most so many attempts for each key in any window. Use it from the event loop only."""

    def __init__(self, most: int) -> None:
        self._most = most
        # The keys that were tried longest ago come first, which makes them cheap to forget.
        self._attempts: OrderedDict[Hashable, list[datetime]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._attempts)

    def spend(self, key: Hashable, now: datetime) -> None:
        """Count an attempt, or refuse it."""
        self._forget_idle_keys(now)
        recent = [time for time in self._attempts.get(key, []) if time > now - WINDOW]
        if len(recent) >= self._most:
            seconds = math.ceil((recent[0] + WINDOW - now).total_seconds())
            message = f"too many attempts: try again in {seconds} seconds"
            raise RefusalError(
                HTTPStatus.TOO_MANY_REQUESTS, message, "rate_limited", seconds=seconds
            )
        self._attempts[key] = [*recent, now]
        self._attempts.move_to_end(key)

    def refund(self, key: Hashable) -> None:
        if self._attempts.get(key):
            self._attempts[key].pop()

    def _forget_idle_keys(self, now: datetime) -> None:
        while self._attempts:
            oldest = next(iter(self._attempts.values()))
            if oldest and oldest[-1] > now - WINDOW:
                return
            self._attempts.popitem(last=False)


def household(address: str) -> str:
    """Whom to count an attempt against. With IPv6, one home has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
