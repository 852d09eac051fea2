"""Uploading finished games, and fetching them again on another device."""

from sqlite3 import Connection

from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war.server.api import uploads
from war.server.api.accounts import account_json
from war.server.api.cookies import signed_in_account
from war.server.api.inputs import decoded, query_of, raw_body, shaped
from war.server.api.shapes import Batch, HistoryQuery
from war.server.services import services_of
from war.server.store import accounts, history, results
from war.server.store.accounts import Account
from war.server.times import write_time
from war.server.work import in_turn, read, seconds_left, write


class Results(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        services = services_of(request)
        body = await raw_body(request)
        now = services.now()

        # Replays are slow, so they run outside any transaction, where no writer waits for them.
        def replay() -> tuple[Account, list[results.Upload], uploads.Worth]:
            with services.database.reading(seconds_left(request)) as db:
                account = signed_in_account(db, request)
                games = uploads.read_batch(shaped(decoded(body), Batch).games)
                statuses = results.sort_out(db, account, games, now)
            return account, games, uploads.worth_of(games, statuses)

        account, games, worth = await in_turn(request, services.replaying, replay)

        def record(db: Connection) -> Response:
            accounts.require_unchanged(db, account)
            receipts = [one._asdict() for one in results.record(db, account, games, worth, now)]
            return JSONResponse({"games": receipts, "account": account_json(db, account, now)})

        return await write(request, record)

    async def get(self, request: Request) -> Response:
        account = await read(request, signed_in_account, request)
        query = query_of(request, HistoryQuery)
        page = await read(request, history.page, account, query.after, query.check)
        games = [
            game._asdict() | {"finished_at": write_time(game.finished_ms)} for game in page.games
        ]
        return JSONResponse(page._asdict() | {"games": games})
