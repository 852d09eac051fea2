"""What every request passes through: the same-origin check, and the safety headers."""

from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from war.server.addresses import is_from_another_origin
from war.server.api.answers import error_answer

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Not no-referrer, under which some browsers send "Origin: null" with our own writes.
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        app = self._app
        is_write = scope["type"] == "http" and scope["method"] not in ("GET", "HEAD")
        if is_write and is_from_another_origin(Request(scope)):
            message = "requests from another site may not change anything"
            app = error_answer(HTTPStatus.FORBIDDEN, message, "cross_origin")
        await app(scope, receive, send_with_headers)
