"""Reading uploaded games, and working out their points.

An upload names only a deal, and not who won it. The server replays the deal to find that out.
"""

from collections.abc import Sequence

from war import Deal, Game, Rules, WarError, clean_seed
from war.ledger.scoring import ending_of
from war.server.api.inputs import shaped
from war.server.api.shapes import FinishedGame
from war.server.store.results import Status, Upload

MAX_BATCH = 100

Worth = dict[Deal, int]

_CAUSES = {
    "seed": "seed_missing",
    "rules": "rules_invalid",
    "finished_at": "time_invalid",
    "finished_ms": "time_invalid",
}


def read_batch(games: Sequence[object]) -> list[Upload]:
    if len(games) > MAX_BATCH:
        message = f"the batch is too long: {len(games)} games, and the most is {MAX_BATCH}"
        raise WarError(message, "batch_long", most=MAX_BATCH)
    uploads = []
    for index, game in enumerate(games):
        try:
            uploads.append(_read_game(game))
        except WarError as error:
            cause = _CAUSES.get(str(error.details.get("field")), error.code)
            raise WarError(
                f"game {index}: {error}", "game_invalid", index=index, cause=cause
            ) from None
    return uploads


def worth_of(uploads: Sequence[Upload], statuses: Sequence[Status]) -> Worth:
    """The points of each deal that is about to be recorded."""
    return {
        upload.deal: _replayed_points(upload.deal)
        for upload, status in zip(uploads, statuses, strict=True)
        if status is Status.RECORDED
    }


def _replayed_points(deal: Deal) -> int:
    # Custom rules earn no points, so their games aren't replayed. One could run for 10,000 rounds.
    return ending_of(Game.from_seed(deal.seed, deal.rules))["points"] if deal.rules.preset else 0


def _read_game(entry: object) -> Upload:
    if not isinstance(entry, dict):
        raise WarError('a game must be an object with a "seed"', "seed_missing")
    game = shaped(entry, FinishedGame)
    deal = Deal(clean_seed(game.seed), Rules.from_mapping(game.rules or {}))
    time = game.finished_at if game.finished_ms is None else game.finished_ms
    return Upload(deal, None if time is None else round(time))
