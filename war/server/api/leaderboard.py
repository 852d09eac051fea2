"""The only public data: nicknames, points and ranks."""

from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war import WarError
from war.server.api.inputs import query_number
from war.server.services import services_of
from war.server.store import boards


class Leaderboard(HTTPEndpoint):
    async def get(self, request: Request) -> Response:
        services = services_of(request)
        periods = {"all": boards.ALL_TIME, "week": boards.week_of(services.now())}
        board = periods.get(request.query_params.get("period", "all"))
        if board is None:
            raise WarError('"period" must be all or week', "field_invalid", field="period")
        page = query_number(request, "page", least=1)
        players, more = await services.read(boards.page, board, page)
        rows = [player._asdict() for player in players]
        return JSONResponse({"players": rows, "page": page, "more": more})
