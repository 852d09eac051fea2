"""What an import couldn't read. It is found by comparing the file with what was read from it.

So a reader may leave out whatever it doesn't understand, and nothing is ever dropped in silence.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, TypedDict

from war.ledger.records import Claim

# These are tidied as they are read. If one can't be, the whole file is refused.
_TIDIED = ("name", "friend", "sender", "vs", "games", "saves")


class Unread(TypedDict):
    """A record to set aside: some `keys` of the player with this `name`, just as they were found.

    `key` is their place in the file, such as "players[0].games[2]".
    """

    version: Literal[1]
    key: str
    name: str | None
    keys: list[str]
    record: dict[str, Any]


def unread_in(
    player: Any, where: str, profile: Mapping[str, Any], claims: Sequence[Claim]
) -> Iterator[Unread]:
    """`profile` and `claims` are what was read from this player of the file."""
    name = profile["name"]
    if keys := _unread_keys(player, profile):
        yield Unread(
            version=1, key=where, name=name, keys=keys, record={key: player[key] for key in keys}
        )
    games = [
        (f"{where}.{listed}[{index}]", game)
        for listed in ("games", "saves")
        for index, game in enumerate(player[listed])
    ]
    for (place, game), claim in zip(games, claims, strict=True):
        if keys := _unread_keys(game, claim):
            yield Unread(version=1, key=place, name=name, keys=keys, record=game)


def _unread_keys(found: Mapping[str, Any], read: Mapping[str, Any]) -> list[str]:
    return [key for key in found if key not in _TIDIED and not _is_kept(found[key], read.get(key))]


def _is_kept(found: object, read: object) -> bool:
    """An empty value holds nothing to lose."""
    if isinstance(found, dict):
        return not _unread_keys(found, read if isinstance(read, dict) else {})
    return not found or found == read
