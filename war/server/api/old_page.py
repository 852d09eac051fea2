"""The page of War 1.0, which stays installed on a device until it has updated itself."""

from collections.abc import Container, Mapping

from starlette.requests import Request

from war.server.api.cookies import ACCOUNT_HEADER

# What that page's engine plays. It describes a release, so it never follows ours.
_ITS_RULES: Mapping[str, Container[int | str]] = {
    "deck": (52, 36, 32),
    "down": (3, 2, 1, 0),
    "short": ("lose", "last"),
    "pickup": ("table", "winner", "shuffle"),
    "upset": ("no", "yes"),
    "limit": range(1, 10_001),
}


def is_asking(request: Request) -> bool:
    """Only pages name their account, and every later one sends a check."""
    return ACCOUNT_HEADER in request.headers and "check" not in request.query_params


def can_play(rules: Mapping[str, int | str]) -> bool:
    """One game that it can't play would stop its whole sync."""
    return all(value in _ITS_RULES.get(name, ()) for name, value in rules.items())
