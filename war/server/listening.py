"""Opening the port ourselves, so that a failure is one clear line and port 0 can be reported."""

import os
import socket

import uvicorn
from starlette.types import ASGIApp

SHUTDOWN_SECONDS = 3
# Caddy, as a proxy, keeps an idle connection for 2 minutes. We keep it for longer, or Caddy could
# send a request on a connection just as we close it.
IDLE_SECONDS = 150


def listen(host: str, port: int) -> socket.socket:
    # The protocol is named because asyncio turns off Nagle's algorithm only on sockets that name
    # it. Left on, that algorithm can delay an answer by 40 ms.
    choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, address = min(choices, key=lambda one: one[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)
    try:
        # Lets a restart take the port at once. On Windows it would let two servers share it.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("127.0.0.1", "0.0.0.0", "::"):
        host = "localhost"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def web_server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="none",
        log_level="warning",
        access_log=False,  # The log would hold children's IP addresses.
        proxy_headers=False,  # The app decides which proxies to believe.
        server_header=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)
