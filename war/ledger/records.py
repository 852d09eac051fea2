"""What a device stores. docs/storage.md describes these formats, which later releases must open."""

from typing import Literal, NotRequired, TypedDict

from war.engine.records import Side
from war.ledger.friends import Challenge
from war.ledger.scoring import NO_TOTALS, Award, Ending, Totals
from war.tutor.album import Album, Earned
from war.tutor.answers import FirstTry
from war.tutor.recap import Recap
from war.tutor.record import Learning

RuleChanges = dict[str, int | str]
# How a game was come by. The "tutor" deals the games that ask questions.
Origin = Literal["fresh", "link", "tutor"]


class Standing(TypedDict):
    points: int
    rank: int | None


class Identity(TypedDict):
    """An account, as the server names it."""

    id: str
    name: str


class Account(Identity):
    """A player's link to the shared leaderboard. It outlives signing out.

    `cursor` and `check` are the server's bookmark for how much of the account's history has been
    read, and `caughtUp` means all of it. `wasEnded` means that the server signed it out.
    """

    signedIn: bool
    cursor: int
    check: NotRequired[str]
    caughtUp: NotRequired[bool]
    wasEnded: NotRequired[bool]
    standing: NotRequired[dict[str, Standing]]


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
    chosen: NotRequired[str]
    answers: NotRequired[list[FirstTry]]


class Choices(TypedDict, total=False):
    """What has been chosen for a player.

    A `little` player is a child, whose table is locked. Release 2.0 also wrote "value" for one.
    `voice` is whether the cards are said aloud to them. The visitor of a `little=yes` link
    `onlyTaps`, and is never asked what their own cards make.
    """

    avatar: str
    little: bool | Literal["value"]
    voice: bool
    onlyTaps: bool


class Goodnight(TypedDict):
    """A grown-up has said "this is the last game". It holds `until` a time the next morning.

    The goodnight itself `hasBegun` once that game has ended.
    """

    until: int
    hasBegun: bool


class StandIn(Choices):
    """What the page keeps of a player in localStorage, for until the database has been read."""

    id: str
    name: str | None
    goodnight: NotRequired[Goodnight | None]


class Traits(Choices, total=False):
    """What is a player's besides their games. `dealt` is the animal that they were first given."""

    dealt: str
    confusions: dict[str, int]
    learning: Learning
    album: Album


class MatchGame(TypedDict):
    """A game against a friend. It has a `winner` and `rounds` once it is finished."""

    seed: str
    rules: RuleChanges
    at: int
    challenge: Challenge
    winner: NotRequired[Side]
    rounds: NotRequired[int]


class Counted(TypedDict):
    """What a history comes to besides its totals, so that it seldom has to be read.

    It covers `games` games, the last of which ended at `until`. `days` are those whose daily deal
    was played on the day. `replays` has the time and the link of each game that was one.
    """

    games: int
    until: int
    days: list[str]
    challenges: list[MatchGame]
    replays: list[list[int | str]]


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
    goodnight: NotRequired[Goodnight | None]


class Left(TypedDict):
    """The game that was left for this one, and where this one then stood."""

    link: str
    position: int


class Tally(TypedDict):
    """How many of a game's questions a child got right at the first try."""

    right: int
    asked: int


class Save(TypedDict):
    """One playing of a deal. `position` counts flips, and `round` is only for listing it.

    A game with questions holds its `answers`, and any `chosen` numbers, such as "times=3,4,8".
    Finishing it adds its `award`, `tally` and `recap`, and what it `earned` for the album.
    A challenge that `isPutAway` is in no list until it is opened again.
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
    origin: NotRequired[Origin]
    left: NotRequired[Left]
    isPutAway: NotRequired[bool]
    chosen: NotRequired[str]
    answers: NotRequired[list[FirstTry]]
    tally: NotRequired[Tally]
    recap: NotRequired[Recap]
    earned: NotRequired[Earned]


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
    return {"games": 0, "until": 0, "days": [], "challenges": [], "replays": []}


def new_link(account: Identity) -> Account:
    return {"id": account["id"], "name": account["name"], "signedIn": False, "cursor": 0}
