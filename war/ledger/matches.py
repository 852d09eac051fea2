"""A match is all of a player's games against one friend. Names are only its labels."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from war.engine.records import Side
from war.ledger.friends import match_begun_by
from war.ledger.names import name_key
from war.ledger.records import MatchGame, Result, RuleChanges, Save
from war.ledger.scoring import Score


class LastGame(TypedDict):
    winner: Side
    rounds: int


class Match(Score, TypedDict):
    """`rules` are those of its latest game, and `last` is the latest that was finished.

    `sender` is the name that this player last signed with here, and is missing if they have never
    sent a game. The `move` is theirs to "play", or to send a "rematch", or else to "wait" for one.
    `toPlay` is the unfinished game that has waited longest.
    """

    id: str
    seeds: list[str]
    rules: RuleChanges
    last: LastGame | None
    toPlay: MatchGame | None
    move: Literal["play", "rematch", "wait"]
    sender: NotRequired[str | None]


def game_of_result(result: Result) -> MatchGame:
    ending = result["ending"]
    return {
        "seed": result["seed"],
        "rules": result["rules"],
        "at": result["finishedAt"],
        "challenge": result["challenge"],
        "winner": ending["winner"],
        "rounds": ending["rounds"],
    }


def game_of_save(save: Save) -> MatchGame:
    return {
        "seed": save["seed"],
        "rules": save["rules"],
        "at": save["updatedAt"],
        "challenge": save["challenge"],
    }


def matches_in(games: Iterable[MatchGame]) -> list[Match]:
    """The match with the latest game comes first. Games that share a mark are of one match."""
    groups: list[tuple[set[str], list[MatchGame]]] = []
    for game in sorted(games, key=lambda game: game["at"]):
        marks, together = _marks(game), [game]
        for group in [each for each in groups if not marks.isdisjoint(each[0])]:
            groups.remove(group)
            marks |= group[0]
            together = group[1] + together
        groups.append((marks, together))
    return [_match(together) for _, together in reversed(groups)]


def match_with(seed: str, games: Iterable[MatchGame]) -> Match | None:
    return next((match for match in matches_in(games) if seed in match["seeds"]), None)


def _marks(game: MatchGame) -> set[str]:
    """A game has the mark of its match, and that of any match which is named after it.

    Games from before there were matches go by the friend's name. A rematch then names one of them,
    which the friend has played too. So it carries on the score on both devices.
    """
    challenge = game["challenge"]
    own = match_begun_by(game["seed"])
    if "match" in challenge:
        return {own, challenge["match"]}
    return {own, f"with {name_key(challenge['friend'])}"} if challenge["friend"] else {own}


def _match(games: list[MatchGame]) -> Match:
    games = sorted(games, key=lambda game: game["at"])
    challenges = [game["challenge"] for game in games]
    finished = [game for game in games if "winner" in game]
    won = sum(game["winner"] == Side.YOU for game in finished)
    ids = [each["match"] for each in challenges if "match" in each]
    names = [each["friend"] for each in challenges if each["friend"]]
    # By when they began. Where rematches cross, both friends may finish their own game last.
    newest = max(games, key=lambda game: game["challenge"].get("at", game["at"]))
    match = Match(
        id=ids[0] if ids else match_begun_by(games[0]["seed"]),
        friend=names[-1] if names else None,
        won=won,
        lost=len(finished) - won,
        seeds=[game["seed"] for game in games],
        rules={name: value for name, value in games[-1]["rules"].items() if name != "seat"},
        last=None,
        toPlay=next((game for game in games if "winner" not in game), None),
        move="wait" if newest["challenge"]["role"] == "sent" else "rematch",
    )
    if finished:
        match["last"] = {"winner": finished[-1]["winner"], "rounds": finished[-1]["rounds"]}
    if match["toPlay"]:
        match["move"] = "play"
    if signed := [each["sender"] for each in challenges if each["role"] == "sent"]:
        match["sender"] = signed[-1]
    return match
