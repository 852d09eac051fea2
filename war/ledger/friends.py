"""A game against a friend. The page needs this to open a link, before the rest of the ledger."""

from hashlib import sha256
from typing import Literal, NotRequired, TypedDict


class Challenge(TypedDict):
    """`friend` is what this player calls the other, and `sender` the name in the link.

    Either may be unknown. `match` is the same for all games between the two, on both devices.
    `at` is when this player sent or opened it. Release 2.0 had neither.
    """

    role: Literal["sent", "received"]
    friend: str | None
    sender: str | None
    match: NotRequired[str]
    at: NotRequired[int]


def received_from(sender: str | None, match: str | None = None) -> Challenge:
    challenge = Challenge(role="received", friend=sender, sender=sender)
    return challenge | {"match": match} if match else challenge


def match_begun_by(seed: str) -> str:
    """A match is named after its first game, so both friends can tell which match that was."""
    return sha256(seed.encode()).hexdigest()[:8]
