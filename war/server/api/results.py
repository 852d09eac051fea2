"""Uploading finished games, and fetching them again on another device."""

from starlette.concurrency import run_in_threadpool
from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war.server import uploads
from war.server.api import old_page
from war.server.api.accounts import account_json
from war.server.api.cookies import signed_in_account
from war.server.api.inputs import json_body, query_number
from war.server.services import services_of
from war.server.store import history
from war.server.times import write_time


class Results(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        services = services_of(request)
        account = await signed_in_account(request)
        games = (await json_body(request)).get("games")
        now = services.now()
        receipts = await run_in_threadpool(uploads.receive, services.database, account, games, now)
        standing = await services.read(account_json, account, now)
        return JSONResponse({"games": [one._asdict() for one in receipts], "account": standing})

    async def get(self, request: Request) -> Response:
        account = await signed_in_account(request)
        after = query_number(request, "after", least=0)
        check = request.query_params.get("check")
        page = await services_of(request).read(history.page, account, after, check)
        is_old = old_page.is_asking(request)
        games = [
            game._asdict() | {"finished_at": write_time(game.finished_ms)}
            for game in page.games
            if not is_old or old_page.can_play(game.rules)
        ]
        return JSONResponse(page._asdict() | {"games": games})
