"""A plain static host under a sub-path, which tests can break, stop and restock."""

import gzip
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "war" / "site"
PREFIX = "/games/war/"
CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


class Host:
    def __init__(self, directory=SITE):
        self.directory = Path(directory)
        self.downloads = []  # (path, bytes) for every body sent
        self.faults = {}  # end of a path -> "missing", "cut", "garbled", or an Event to wait for
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def close(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def hold(self, ending):
        """Keep a file back until the returned event is set."""
        self.faults[ending] = threading.Event()
        return self.faults[ending]


@cache
def gzipped_size(content):
    return len(gzip.compress(content))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Browsers hang up in mid-file whenever a test closes a page."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        self.directory = str(host.directory)
        path = self.path.partition("?")[0]
        self.fault = next((host.faults[end] for end in [*host.faults] if path.endswith(end)), None)
        if isinstance(self.fault, threading.Event):
            self.fault.wait(timeout=120)
        if self.fault == "missing" or not path.startswith(PREFIX):
            return self.send_error(404)
        self.path = "/" + path.removeprefix(PREFIX)
        # Builds made within one second must not pass for each other.
        if host.directory != SITE:
            del self.headers["If-Modified-Since"]
        return super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        self.server.host.downloads.append((self.path[1:], len(content)))
        damaged = {"cut": content[: len(content) // 2], "garbled": content[::-1]}
        output.write(damaged.get(self.fault, content))

    def end_headers(self):
        self.send_header("Content-Security-Policy", CSP)
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *arguments):
        pass
