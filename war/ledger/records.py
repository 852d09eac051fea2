"""What a device stores. docs/storage.md describes these formats, which later releases must open."""

from typing import Literal, NotRequired, TypedDict

from war.ledger.scoring import NO_TOTALS, Award, Ending, Totals

RuleChanges = dict[str, int | str]


class Standing(TypedDict):
    points: int
    rank: int | None


class Account(TypedDict):
    """A player's link to the shared leaderboard. It outlives signing out.

    `cursor` and `check` say how much of the account's history is here, and `caughtUp` that its end
    has been reached. `wasEnded` marks a session that ended without anyone here signing out.
    """

    id: str
    name: str
    signedIn: bool
    cursor: int
    check: NotRequired[str]
    caughtUp: NotRequired[bool]
    wasEnded: NotRequired[bool]
    standing: NotRequired[dict[str, Standing]]


class Claim(TypedDict):
    """A game as a file or a server names it: finished, or standing at a position."""

    seed: str
    rules: RuleChanges
    finishedAt: NotRequired[int]
    position: NotRequired[int]
    updatedAt: NotRequired[int]
    vs: NotRequired[str]


class Choices(TypedDict, total=False):
    avatar: str
    little: bool


class Counted(TypedDict):
    """How many games the totals cover, and when the last of them ended."""

    games: int
    until: int


class Player(Choices):
    """The guest has no name. `unknown` keeps games under rules that this release can't play."""

    version: Literal[1]
    id: str
    name: str | None
    aliases: list[str]
    totals: Totals
    account: Account | None
    counted: NotRequired[Counted]
    confusions: NotRequired[dict[str, int]]
    unknown: NotRequired[list[Claim]]


class Left(TypedDict):
    """The game that was left for this one, and where this one then stood."""

    link: str
    position: int


class Save(TypedDict):
    """One playing of a deal. `position` counts flips, and `round` is only for listing it."""

    version: Literal[1]
    id: str
    player: str
    link: str
    seed: str
    rules: RuleChanges
    position: int
    round: int
    finished: bool
    awarded: int
    updatedAt: int
    award: NotRequired[Award]
    vs: NotRequired[str]
    origin: NotRequired[Literal["fresh", "link"]]
    left: NotRequired[Left]


class Result(TypedDict):
    """A finished game. `uploaded` is a number because an index can't hold a boolean."""

    version: Literal[1]
    player: str
    finishedAt: int
    link: str
    seed: str
    rules: RuleChanges
    preset: str | None
    ending: Ending
    uploaded: Literal[0, 1]
    saveId: NotRequired[str]


def new_player(player_id: str, name: str | None) -> Player:
    return {
        "version": 1,
        "id": player_id,
        "name": name,
        "aliases": [],
        "totals": NO_TOTALS,
        "counted": {"games": 0, "until": 0},
        "account": None,
    }
