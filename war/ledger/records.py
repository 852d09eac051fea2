"""What a device stores. docs/storage.md describes these formats, which later releases must open."""

from typing import Literal, NotRequired, TypedDict

from war.ledger.scoring import NO_TOTALS, Award, Ending, Score, Totals
from war.tutor.record import Learning

RuleChanges = dict[str, int | str]
Origin = Literal["fresh", "link"]


class Standing(TypedDict):
    points: int
    rank: int | None


class Identity(TypedDict):
    """An account, as the server names it."""

    id: str
    name: str


class Account(Identity):
    """A player's link to the shared leaderboard. It outlives signing out.

    `cursor` and `check` say how much of the account's history is here, and `caughtUp` that its end
    has been reached. `wasEnded` marks a session that ended without anyone here signing out.
    """

    signedIn: bool
    cursor: int
    check: NotRequired[str]
    caughtUp: NotRequired[bool]
    wasEnded: NotRequired[bool]
    standing: NotRequired[dict[str, Standing]]


class Challenge(TypedDict):
    """`friend` is the other person, and `sender` the name in the link. Either may be unknown."""

    role: Literal["sent", "received"]
    friend: str | None
    sender: str | None


class Circumstances(TypedDict, total=False):
    """What a replay can't tell about a finished game. `day` is by the player's own calendar."""

    challenge: Challenge
    day: str
    little: bool


class Claim(Circumstances):
    """A game as a file or a server names it: finished, or standing at a position."""

    seed: str
    rules: RuleChanges
    finishedAt: NotRequired[int]
    position: NotRequired[int]
    updatedAt: NotRequired[int]
    origin: NotRequired[Origin]
    vs: NotRequired[str]


class Choices(TypedDict, total=False):
    """A little player taps the higher side or, with "value", also says what their cards make."""

    avatar: str
    little: bool | Literal["value"]


class Traits(Choices, total=False):
    """What is a player's besides their games. `dealt` is the animal that they were first given."""

    dealt: str
    confusions: dict[str, int]
    learning: Learning


class LastSent(TypedDict):
    at: int
    sender: str | None


class Counted(TypedDict):
    """What a history comes to besides its totals, so that it seldom has to be read.

    It covers `games` games, the last of which ended at `until`. `dailies` are the days whose deal
    was played on the day, and `sent` the seeds of the player's own challenges.
    """

    games: int
    until: int
    dailies: list[str]
    friends: dict[str, Score]
    sent: list[str]
    lastSent: LastSent | None


class Player(Traits):
    """The guest has no name. `unknown` keeps games under rules that this release can't play."""

    version: Literal[1]
    id: str
    name: str | None
    aliases: list[str]
    totals: Totals
    account: Account | None
    counted: NotRequired[Counted]
    unknown: NotRequired[list[Claim]]


class Left(TypedDict):
    """The game that was left for this one, and where this one then stood."""

    link: str
    position: int


class Save(TypedDict):
    """One playing of a deal. `position` counts flips, and `round` is only for listing it.

    Earlier releases wrote `vs`, a friend's name, where there is now `challenge`.
    """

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
    challenge: NotRequired[Challenge]
    vs: NotRequired[str]
    origin: NotRequired[Origin]
    left: NotRequired[Left]


class Result(Circumstances):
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
        "counted": nothing_counted(),
        "account": None,
    }


def nothing_counted() -> Counted:
    return {"games": 0, "until": 0, "dailies": [], "friends": {}, "sent": [], "lastSent": None}


def new_link(account: Identity) -> Account:
    return {"id": account["id"], "name": account["name"], "signedIn": False, "cursor": 0}
