"""How often something may be tried. Kept in memory, so no visitor's address reaches the disk."""

import math
from collections.abc import Callable
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address
from threading import Lock
from typing import NamedTuple

from war.server.errors import RefusalError

WINDOW_SECONDS = 600
# A whole school may share one address: ten classes at once, with a few mistypings each.
SIGN_UPS_PER_ADDRESS = 300
PASSPHRASE_CHECKS_PER_ADDRESS = 1500
WRONG_GUESSES_PER_NAME_AND_ADDRESS = 10


class Window(NamedTuple):
    ends: float
    attempts: int


class RateLimit:
    """Allows each key `most` attempts, in a window of time that opens with its first attempt.

    The `limits` library isn't used because it forgets old keys only when another attempt comes. Our
    keys hold IP addresses, which must be forgotten even if nobody else visits.
    """

    def __init__(self, most: int, clock: Callable[[], float]) -> None:
        """The `clock` gives seconds. It is monotonic, so setting the time ends no limit."""
        self.windows: dict[str, Window] = {}
        self._most, self._now, self._lock = most, clock, Lock()

    def require_room(self, key: str) -> Window:
        """Refuse if the key has no attempts left. Unlike `spend`, this doesn't count as one."""
        now, window = self._now(), self.windows.get(key)
        if window is None or window.ends <= now:
            return Window(now + WINDOW_SECONDS, attempts=0)
        if window.attempts < self._most:
            return window
        seconds = math.ceil(window.ends - now)
        message = f"too many attempts: try again in {seconds} seconds"
        raise RefusalError(HTTPStatus.TOO_MANY_REQUESTS, message, "rate_limited", seconds=seconds)

    def spend(self, key: str) -> None:
        with self._lock:
            ends, attempts = self.require_room(key)
            self.windows[key] = Window(ends, attempts + 1)

    def forget_ended(self) -> None:
        now = self._now()
        with self._lock:
            self.windows = {key: each for key, each in self.windows.items() if each.ends > now}


def household(address: str) -> str:
    """Whom to count an attempt against. With IPv6, one home has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
