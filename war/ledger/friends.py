"""A game against a friend. The page needs this to open a link, before the rest of the ledger."""

from typing import Literal, TypedDict


class Challenge(TypedDict):
    """`friend` is the other person, and `sender` the name in the link. Either may be unknown."""

    role: Literal["sent", "received"]
    friend: str | None
    sender: str | None


def received_from(sender: str | None) -> Challenge:
    return {"role": "received", "friend": sender, "sender": sender}
