"""The only public data: nicknames, points and ranks."""

from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war.server.api.inputs import query_of
from war.server.api.shapes import BoardQuery
from war.server.services import services_of
from war.server.store import boards
from war.server.work import read


class Leaderboard(HTTPEndpoint):
    async def get(self, request: Request) -> Response:
        query = query_of(request, BoardQuery)
        now = services_of(request).now()
        board = boards.week_of(now) if query.period == "week" else boards.ALL_TIME
        players, more = await read(request, boards.page, board, query.page)
        return JSONResponse({"players": players, "page": query.page, "more": more})
