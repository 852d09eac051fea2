"""A plain static host under a sub-path, which tests can break, stop and restock."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "war" / "site"
PREFIX = "/games/war/"
CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

DAMAGE = {
    "cut": lambda content: content[: len(content) // 2],
    "garbled": lambda content: content[::-1],
    # Other bytes that still make a picture: the last are a PNG's final checksum.
    "recompressed": lambda content: content[:-4] + bytes(4),
}


class Hold(threading.Event):
    """Set it to let the file go."""

    def __init__(self):
        super().__init__()
        self.asked = threading.Event()


class Host:
    def __init__(self, directory=SITE):
        self.directory = Path(directory)
        self.downloads = []  # (path, bytes) for every body sent
        self.faults = {}  # end of a path -> "missing", a key of DAMAGE, or a Hold
        self.types = {}  # extension -> a Content-Type, in place of the usual
        self.served = set()  # every directory so far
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
        self.faults[ending] = Hold()
        return self.faults[ending]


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
        if isinstance(self.fault, Hold):
            self.fault.asked.set()
            self.fault.wait(timeout=120)
        if self.fault == "missing" or not path.startswith(PREFIX):
            return self.send_error(404)
        self.path = "/" + path.removeprefix(PREFIX)
        # A release may have been built before the one that it replaces.
        host.served.add(host.directory)
        if len(host.served) > 1:
            del self.headers["If-Modified-Since"]
        return super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        self.server.host.downloads.append((self.path[1:], len(content)))
        output.write(DAMAGE.get(self.fault, bytes)(content))

    def guess_type(self, path):
        return self.server.host.types.get(Path(path).suffix) or super().guess_type(path)

    def send_error(self, code, *arguments):
        """With the site's own 404.html, as GitHub Pages does."""
        page = self.server.host.directory / "404.html"
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes() if page.exists() else b"")

    def end_headers(self):
        self.send_header("Content-Security-Policy", CSP)
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *arguments):
        pass
