"""A loopback relay with one shared bandwidth. The browser's own throttling misses workers."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def slow_line(url, megabits):
    """Yields the address at which `url` answers at that many Mbit/s, and the sizes sent back."""
    sizes = []
    line = threading.Lock()
    free_at = 0

    def relay(source, sink, sizes):
        nonlocal free_at
        with suppress(OSError):
            while data := source.recv(16384):
                with line:
                    # The slack makes up for oversleeping, which would slow the line.
                    free_at = max(free_at, time.monotonic() - 0.005) + len(data) * 8e-6 / megabits
                    arrival = free_at
                time.sleep(max(0, arrival - time.monotonic()))
                sink.sendall(data)
                sizes.append(len(data))
        sink.close()

    def accept(listener):
        with suppress(OSError):
            while True:
                browser, _ = listener.accept()
                server = socket.create_connection(("127.0.0.1", urlsplit(url).port))
                for ends in ((browser, server, []), (server, browser, sizes)):
                    threading.Thread(target=relay, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, args=[listener], daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/", sizes
