"""How often something may be tried. Kept in memory, so no visitor's address reaches the disk."""

import math
import time
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from war.server.errors import RefusalError

WINDOW_MINUTES = 10
# A whole classroom may share one address.
SIGN_UPS_PER_ADDRESS = 30
PASSPHRASE_CHECKS_PER_ADDRESS = 60
WRONG_GUESSES_PER_NAME_AND_ADDRESS = 10


class RateLimit:
    """At most so many for each key, in a window that opens with the first."""

    def __init__(self, most: int) -> None:
        self._limit = RateLimitItemPerMinute(most, WINDOW_MINUTES)
        # Not the library's moving window, which never forgets a key, and ours hold addresses.
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def require_room(self, key: str) -> None:
        if not self._limiter.test(self._limit, key):
            raise self._refusal(key)

    def spend(self, key: str) -> None:
        if not self._limiter.hit(self._limit, key):
            raise self._refusal(key)

    def _refusal(self, key: str) -> RefusalError:
        seconds = math.ceil(
            self._limiter.get_window_stats(self._limit, key).reset_time - time.time()
        )
        message = f"too many attempts: try again in {seconds} seconds"
        return RefusalError(HTTPStatus.TOO_MANY_REQUESTS, message, "rate_limited", seconds=seconds)


def household(address: str) -> str:
    """Whom to count an attempt against. With IPv6, one home has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
