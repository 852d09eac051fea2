"""What the page asks about a player's challenges and matches."""

from typing import Any, TypedDict, cast

from war.engine.errors import WarError
from war.ledger.book import HISTORY, PLAYER, SAVES, Book, decision, player_of, rarely
from war.ledger.claims import save_of_result
from war.ledger.counting import count_of, counted, key_of
from war.ledger.friends import Challenge, match_begun_by
from war.ledger.history import award_for
from war.ledger.matches import Match, game_of_save, match_with, matches_in
from war.ledger.names import clean_name, is_same_name
from war.ledger.records import MatchGame, Result, Save
from war.ledger.saves import saves_of, under_way


class Arrival(TypedDict):
    """What a challenge's link is to this player. If they sent it, `own` is their side of it."""

    own: Save | None
    challenge: Challenge


@decision(PLAYER, SAVES, rarely(HISTORY))
def matches(book: Book, player: str) -> list[Match]:
    put_away = {save["seed"] for save in under_way(book, player) if save.get("isPutAway")}
    games = _games(book, player)
    return matches_in(game for game in games if "winner" in game or game["seed"] not in put_away)


@decision(PLAYER, SAVES, rarely(HISTORY))
def receive(book: Book, player: str, seed: str, challenge: Challenge) -> Arrival:
    """Find a link's match, so that the friend has the name that this player knows them by."""
    games = _games(book, player)
    if own := _own_side(book, player, seed, games):
        return {"own": own, "challenge": own["challenge"]}
    # It is put before every other game, so its name counts only if the friend has none yet.
    arriving = MatchGame(seed=seed, rules={}, at=0, challenge=challenge)
    namesakes = [each for each in games if _is_with(each, challenge["sender"])]
    if "match" not in challenge:
        # A link from release 2.0 goes by its sender's name, as it did then.
        if known := namesakes and match_with(namesakes[-1]["seed"], games):
            challenge["match"] = known["id"]
    elif not any(_begins(each, challenge["match"]) for each in [arriving, *games]):
        # The match is older than match ids, so games that went by this name are part of it.
        by_name = {each["seed"] for each in namesakes if "match" not in each["challenge"]}
        known = match_with(seed, [arriving, *games])
        apart = by_name.difference(known["seeds"] if known else ())
        _change_games(book, player, apart, match=challenge["match"])
    match = match_with(seed, [arriving, *games])
    return {"own": None, "challenge": challenge | {"friend": match and match["friend"]}}


@decision(PLAYER, SAVES, HISTORY)
def name_friend(book: Book, player: str, seed: str, name: str) -> None:
    """Give the friend a new name, in every game of the match that has this seed."""
    match = match_with(seed, _games(book, player))
    if not match:
        raise WarError("that match is no longer on this device", "match_gone")
    _change_games(book, player, set(match["seeds"]), match=match["id"], friend=clean_name(name))


def _change_games(book: Book, player: str, seeds: set[str], **changes: Any) -> None:
    """Change the challenge of each of these games, finished or not."""
    if not seeds:
        return
    history = book.history(player)
    for result in history:
        if result["seed"] in seeds and "challenge" in result:
            result["challenge"].update(cast(Challenge, changes))
            book.put_result(result)
    for save in saves_of(book, player):
        if save["seed"] in seeds and "challenge" in save:
            save["challenge"].update(cast(Challenge, changes))
            if "score" in save.get("award", ()):
                save["award"]["score"]["friend"] = save["challenge"]["friend"]
            book.put_save(save)
    book.put_player(counted(player_of(book, player), history))


def _games(book: Book, player: str) -> list[MatchGame]:
    """A deal that is being played again is no new game of its match."""
    finished = count_of(book, player_of(book, player))["challenges"]
    seeds = {game["seed"] for game in finished}
    saves = (save for save in under_way(book, player) if save["seed"] not in seeds)
    return finished + [game_of_save(save) for save in saves if "challenge" in save]


def _begins(game: MatchGame, match: str) -> bool:
    return game["challenge"].get("match") == match == match_begun_by(game["seed"])


def _is_with(game: MatchGame, name: str | None) -> bool:
    challenge = game["challenge"]
    signed = challenge["sender"] if challenge["role"] == "received" else None
    return bool(name) and any(is_same_name(each, name) for each in (challenge["friend"], signed))


def _own_side(book: Book, player: str, seed: str, games: list[MatchGame]) -> Save | None:
    """Finished or not, if it was this player who sent the deal."""
    if not any(game["seed"] == seed and _is_sent(game) for game in games):
        return None
    for result in sorted(book.history(player), key=key_of):
        if result["seed"] == seed and _is_sent(result):
            so_far = count_of(book, player_of(book, player))
            return save_of_result(result, award_for(result, is_replay=False, so_far=so_far))
    return next(save for save in under_way(book, player) if save["seed"] == seed and _is_sent(save))


def _is_sent(game: Result | Save | MatchGame) -> bool:
    return "challenge" in game and game["challenge"]["role"] == "sent"
