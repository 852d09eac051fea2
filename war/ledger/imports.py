"""Merging an export file into a device. It removes no game, and doing it twice adds nothing."""

from collections import Counter
from typing import TypedDict

from war.engine.errors import WarError
from war.engine.seeds import clean_seed
from war.ledger.backup import Profile, traits_in
from war.ledger.book import ALL_HISTORY, ALL_PLAYERS, ALL_SAVES, SET_ASIDE, Book, decision
from war.ledger.claims import Replayed, replay
from war.ledger.history import Added
from war.ledger.names import is_same_name
from war.ledger.people import (
    Doubt,
    Someone,
    are_the_same,
    brings_nothing,
    doubt_about,
    has_been,
    is_blank,
    join,
    portrait,
    someone_here,
    with_traits,
)
from war.ledger.players import erase, unused_name
from war.ledger.records import Claim, Player, new_link, new_player
from war.ledger.saves import claim_aside, set_aside


class ReplayedPart(Replayed):
    profile: int


class Consent(TypedDict):
    """The answer to a doubt about the two players with these ids."""

    giver: str
    taker: str
    yes: bool


class Summary(Added):
    """`joined` names the players here who were said to be the same as one in the file."""

    joined: list[str | None]
    players: int
    damaged: int


class Merged(TypedDict):
    """Either what was `added`, or `doubts`: questions to answer first, with nothing changed yet."""

    added: Summary | None
    doubts: list[Doubt]


def replay_part(profile: int, claims: list[Claim]) -> ReplayedPart:
    """A long file is played in parts, so that progress can be shown."""
    try:
        for claim in claims:
            clean_seed(claim["seed"])
    except WarError as error:
        where, cause = f"players[{profile}]", {"code": error.code, "details": error.details}
        raise WarError(f"{where}: {error}", "file_refused", where=where, cause=cause) from None
    return {"profile": profile, **replay(claims)}


@decision(ALL_PLAYERS, ALL_HISTORY, ALL_SAVES, SET_ASIDE)
def merge_backup(
    book: Book,
    profiles: list[Profile],
    parts: list[ReplayedPart],
    aside: list[object],
    consents: list[Consent],
    guest_word: str,
) -> Merged:
    """`guest_word` is the page's word for a guest, to name a second one by."""
    arrivals = [each for each in _arrivals(profiles, parts) if not is_blank(each)]
    blanks = [key for key, one in book.players.items() if is_blank(someone_here(book, one))]
    pairs, doubts = _paired(book, arrivals, blanks, consents)
    if doubts:
        return {"added": None, "doubts": doubts}

    # A guest with nothing to lose makes way for a grown-up, but stays beside children.
    if any(taker is None and not arrival.player.get("little") for arrival, taker in pairs):
        for key in blanks:
            erase(book, key)
    sums: Counter[str] = Counter()
    for arrival, taker in pairs:
        if taker is None:
            sums["players"] += bool(arrival.player["name"]) or _has_guest(book)
        sums.update(join(book, arrival, taker or _newcomer(book, arrival.player, guest_word)))
    damaged = [claim_aside(claim) for part in parts for claim in part["damaged"]]
    set_aside(book, aside + damaged)
    agreed = {(each["giver"], each["taker"]) for each in consents if each["yes"]}
    added = Summary(
        joined=[
            taker["name"]
            for arrival, taker in pairs
            if taker and (arrival.player["id"], taker["id"]) in agreed
        ],
        players=sums["players"],
        games=sums["games"],
        saves=sums["saves"],
        unknown=sums["unknown"],
        damaged=len(damaged),
    )
    return {"added": added, "doubts": []}


def _arrivals(profiles: list[Profile], parts: list[ReplayedPart]) -> list[Someone]:
    """A file that was pasted together by hand may list a player or an account twice."""
    owners = [(profile["account"] or profile)["id"] for profile in profiles]
    arrivals: dict[str, Someone] = {}
    for owner, profile in zip(owners, profiles, strict=True):
        link = new_link(profile["account"]) if profile["account"] else None
        player = new_player(profile["id"], profile["name"]) | traits_in(profile)
        player |= {"aliases": profile["aliases"], "account": link}
        if owner in arrivals:
            player = with_traits(arrivals[owner].player, player)
        arrivals[owner] = Someone(player, {"results": [], "saves": [], "unknown": []})
    for part in parts:
        games = arrivals[owners[part["profile"]]].games
        games["results"] += part["results"]
        games["saves"] += part["saves"]
        games["unknown"] += part["unknown"]
    return list(arrivals.values())


def _paired(
    book: Book, arrivals: list[Someone], blanks: list[str], consents: list[Consent]
) -> tuple[list[tuple[Someone, Player | None]], list[Doubt]]:
    """Pair each of the file's players with the same person here, or with None if they are new.

    Those who would add nothing are left out. Also gives the pairs that only a person can judge.
    """
    answers = {(each["giver"], each["taker"]): each["yes"] for each in consents}
    # Two players of one file are two people, so nobody here is matched twice.
    free = {key: player for key, player in book.players.items() if key not in blanks}
    pairs: list[tuple[Someone, Player | None]] = []
    uncertain, doubts = [], []
    for arrival in arrivals:
        if same := next((one for one in free.values() if are_the_same(arrival.player, one)), None):
            pairs.append((arrival, free.pop(same["id"])))
        else:
            uncertain.append(arrival)
    for arrival in uncertain:
        related = [one for one in free.values() if _is_related(one, arrival.player)]
        related.sort(key=lambda one: not has_been(one, arrival.player))
        if holder := next((one for one in related if brings_nothing(book, arrival, one)), None):
            del free[holder["id"]]
            continue
        taker = next((one for one in related if _may_be(one, arrival.player)), None)
        answer = answers.get((arrival.player["id"], taker["id"])) if taker else False
        if taker and answer is None:
            portraits = portrait(arrival), portrait(someone_here(book, taker))
            doubts.append(doubt_about(*portraits, stays=taker, leaves=arrival.player))
        pairs.append((arrival, free.pop(taker["id"]) if taker and answer is not False else None))
    return pairs, doubts


def _is_related(here: Player, there: Player) -> bool:
    is_alike = has_been(here, there) or is_same_name(here["name"], there["name"])
    return is_alike and are_the_same(here, there) is None


def _may_be(here: Player, there: Player) -> bool:
    """Two who were joined once and have been named apart since are two people."""
    names = here["name"], there["name"]
    return here["id"] == there["id"] or not all(names) or is_same_name(*names)


def _has_guest(book: Book) -> bool:
    return any(player["name"] is None for player in book.players.values())


def _newcomer(book: Book, player: Player, guest_word: str) -> Player:
    name = player["name"] or (f"{guest_word} 2" if _has_guest(book) else None)
    key = player["id"]
    while key in book.players:
        key += "+"
    return player | {"id": key, "name": name and unused_name(book, name)}
