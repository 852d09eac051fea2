"""Uploaded games. A player only says which deal it was: the engine says what it is worth."""

from datetime import datetime

from war import Deal, Game, Rules, WarError, clean_seed
from war.server.store import accounts, results
from war.server.store.accounts import Account
from war.server.store.database import Database
from war.server.store.results import Receipt, Status, Upload
from war.server.times import read_milliseconds, read_time

MAX_BATCH = 100


def receive(database: Database, account: Account, games: object, now: datetime) -> list[Receipt]:
    """Check, replay and store a batch. It is on the disk when this returns."""
    uploads = _read_batch(games)
    with database.reading() as db:
        statuses = results.sort_out(db, account, uploads, now)
    # Replays come between the transactions, so that no other writer waits for them.
    worth = {
        upload.deal: _replayed_points(upload.deal)
        for upload, status in zip(uploads, statuses, strict=True)
        if status is Status.RECORDED
    }
    with database.writing() as db:
        accounts.require_unchanged(db, account)
        return results.record(db, account, uploads, worth, now)


def _replayed_points(deal: Deal) -> int:
    game = Game.from_seed(deal.seed, deal.rules)
    # A custom mix earns nothing however it ends, and may run for 10,000 rounds.
    if deal.rules.preset:
        game.finish()
    return game.points


def _read_batch(games: object) -> list[Upload]:
    if not isinstance(games, list):
        raise WarError('"games" must be a list', "field_invalid", field="games")
    if len(games) > MAX_BATCH:
        message = f"the batch is too long: {len(games)} games, and the most is {MAX_BATCH}"
        raise WarError(message, "batch_long", most=MAX_BATCH)
    uploads = []
    for index, game in enumerate(games):
        try:
            uploads.append(_read_game(game))
        except WarError as error:
            message = f"game {index}: {error}"
            raise WarError(message, "game_invalid", index=index, cause=error.code) from None
    return uploads


def _read_game(game: object) -> Upload:
    if not isinstance(game, dict) or not isinstance(game.get("seed"), str):
        raise WarError('a game must be an object whose "seed" is text', "seed_missing")
    deal = Deal(clean_seed(game["seed"]), _read_rules(game.get("rules")))
    finished_ms, finished_at = game.get("finished_ms"), game.get("finished_at")
    if finished_ms is not None:
        return Upload(deal, read_milliseconds(finished_ms))
    return Upload(deal, None if finished_at is None else read_time(finished_at))


def _read_rules(rules: object) -> Rules:
    if rules is None:
        return Rules()
    if not isinstance(rules, dict) or any(isinstance(one, list | dict) for one in rules.values()):
        raise WarError('"rules" must be a flat object such as {"down": 1}', "rules_invalid")
    return Rules.from_mapping(rules)
