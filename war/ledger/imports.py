"""Merging an export file into a device. It removes no game, and doing it twice adds nothing."""

from collections import Counter
from typing import NotRequired, TypedDict

from war.engine.errors import WarError
from war.ledger.accounts import Consent, Question, new_link, owner_of
from war.ledger.backup import Profile, choices_in
from war.ledger.book import ALL_HISTORY, ALL_SAVES, SET_ASIDE, Book, decision
from war.ledger.claims import Games, replay
from war.ledger.history import Added, add_games, new_to
from war.ledger.players import erase, is_blank, is_same_name, unused_name
from war.ledger.records import Claim, Player, new_player
from war.ledger.saves import set_aside


class Arrival(TypedDict):
    """A player in a file, whose games have been played again."""

    profile: Profile
    games: Games


class Summary(Added):
    players: int


class Merged(TypedDict):
    """What was added or, with nothing changed yet, a question to put first."""

    added: NotRequired[Summary]
    question: NotRequired[Question]


def replay_claims(claims: list[Claim], where: str) -> Games:
    """Some of a file's games. A long file is checked in parts, so that progress can be shown."""
    try:
        return replay(claims)
    except WarError as error:
        cause = {"code": error.code, "details": error.details}
        raise WarError(f"{where}: {error}", "file_refused", where=where, cause=cause) from None


@decision(ALL_HISTORY, ALL_SAVES, SET_ASIDE)
def merge_backup(
    book: Book, arrivals: list[Arrival], aside: list[object], consents: list[Consent], guest: str
) -> Merged:
    """`guest` is the page's word for a guest, to name a second one by."""
    blanks = [player for player in book.players.values() if is_blank(book, player)]
    arrivals = _combined(arrivals)
    accounts = filter(None, (arrival["profile"]["account"] for arrival in arrivals))
    owners = [owner_of(book, account["id"]) for account in accounts]
    unmatched = [player for player in book.players.values() if player not in blanks + owners]
    matches: list[Player | None] = []
    for arrival in arrivals:
        match, question = _match(book, unmatched, arrival)
        if question:
            consent = next((each for each in consents if each["question"] == question), None)
            if consent is None:
                return {"question": question}
            match = match if consent["yes"] else None
        # Two players of one file are two people.
        unmatched = [player for player in unmatched if player is not match]
        matches.append(match)

    totals: Counter[str] = Counter()
    for arrival, match in zip(arrivals, matches, strict=True):
        profile = arrival["profile"]
        if match is None and not _is_empty(arrival):
            while blanks:
                erase(book, blanks.pop()["id"])
            match = _newcomer(book, profile, guest)
            totals["players"] += match["name"] is not None
        if match:
            totals.update(add_games(book, _with_choices(match, profile), arrival["games"]))
    set_aside(book, aside)
    games, saves, unknown, players = (
        totals[key] for key in ("games", "saves", "unknown", "players")
    )
    return {"added": {"games": games, "saves": saves, "unknown": unknown, "players": players}}


def _match(
    book: Book, players: list[Player], arrival: Arrival
) -> tuple[Player | None, Question | None]:
    """Who this may be here and, unless that is certain, the question to put."""
    profile = arrival["profile"]
    if profile["account"] and (owner := owner_of(book, profile["account"]["id"])):
        return owner, None
    related = [player for player in players if _is_related(player, profile)]
    news = {one["id"]: _count(new_to(book, one, arrival["games"])) for one in related}
    for player in sorted(related, key=lambda player: news[player["id"]]):
        games = news[player["id"]]
        if games == 0 or _is_same(player, profile):
            return player, None
        if _may_be(player, profile):
            return player, {"giver": profile["name"], "taker": player["name"], "games": games}
    return None, None


def _is_related(player: Player, profile: Profile) -> bool:
    is_known = profile["id"] in (player["id"], *player["aliases"])
    return is_known or is_same_name(player["name"], profile["name"])


def _is_same(player: Player, profile: Profile) -> bool:
    """An id alone proves little: a guest copied to a second device may become someone else."""
    is_named_alike = bool(player["name"]) and is_same_name(player["name"], profile["name"])
    has_account = player["account"] or profile["account"]
    return player["id"] == profile["id"] and is_named_alike and not has_account


def _may_be(player: Player, profile: Profile) -> bool:
    """Two accounts are two people, and so are two who were merged once and named apart since."""
    if player["account"] and profile["account"]:
        return False
    names = player["name"], profile["name"]
    return player["id"] == profile["id"] or not all(names) or is_same_name(*names)


def _count(games: Games) -> int:
    return len(games["results"]) + len(games["saves"]) + len(games["unknown"])


def _newcomer(book: Book, profile: Profile, guest: str) -> Player:
    name = profile["name"]
    if name:
        name = unused_name(book, name)
    elif any(player["name"] is None for player in book.players.values()):
        name = unused_name(book, f"{guest} 2")
    key = profile["id"]
    while key in book.players:
        key += "+"
    account = new_link(profile["account"]) if profile["account"] else None
    return new_player(key, name) | {"account": account}


def _with_choices(player: Player, profile: Profile) -> Player:
    """Choices made on this device stay."""
    if player["id"] != profile["id"] and profile["id"] in player["aliases"]:
        return player  # Merged before, and perhaps someone else by now.
    merged: Player = choices_in(profile) | player
    if "confusions" in profile:
        merged["confusions"] = dict(Counter(merged["confusions"]) | Counter(profile["confusions"]))
    if player["id"] != profile["id"]:
        merged["aliases"] = [*player["aliases"], profile["id"]]
    return merged


def _is_empty(arrival: Arrival) -> bool:
    profile = arrival["profile"]
    traces = profile["name"] or profile["account"] or any(choices_in(profile).values())
    return not traces and not any(arrival["games"].values())


def _combined(arrivals: list[Arrival]) -> list[Arrival]:
    """A file that was pasted together by hand may list a player or an account twice."""
    by_owner: dict[str, Arrival] = {}
    for arrival in arrivals:
        profile, games = arrival["profile"], arrival["games"]
        key = (profile["account"] or profile)["id"]
        if key in by_owner:
            profile, held = by_owner[key]["profile"], by_owner[key]["games"]
            games = {
                "results": held["results"] + games["results"],
                "saves": held["saves"] + games["saves"],
                "unknown": held["unknown"] + games["unknown"],
            }
        by_owner[key] = {"profile": profile, "games": games}
    return list(by_owner.values())
