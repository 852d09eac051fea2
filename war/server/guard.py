"""What every request passes through: its deadline, the same-origin check, safety headers."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from war.server.addresses import is_from_another_origin
from war.server.api.answers import error_answer
from war.server.work import start_deadline

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # With "no-referrer", some browsers would send "Origin: null" from our own page, and its
    # requests could be refused as coming from another site.
    "Referrer-Policy": "same-origin",
}
_RAW_SAFETY_HEADERS = Headers(SAFETY_HEADERS).raw


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_RAW_SAFETY_HEADERS]
                if b"cache-control" not in dict(headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        app, request = self._app, Request(scope)
        start_deadline(request)
        if request.method not in ("GET", "HEAD") and is_from_another_origin(request):
            message = "requests from another site may not change anything"
            app = error_answer(HTTPStatus.FORBIDDEN, message, "cross_origin")
        await app(scope, receive, send_with_headers)
