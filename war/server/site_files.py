"""The built site, held in memory: a request picks from a dict, and never names a path on disk."""

import gzip
import hashlib
import html
import re
import threading
from functools import lru_cache
from pathlib import Path, PurePosixPath

PAGE = "index.html"
SERVICE_WORKER = "service-worker.js"

# Our own table, as Python's `mimetypes` believes the Windows registry, which often has .js wrong.
_COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = _COMPRESSIBLE_TYPES | {
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_STATIC_STAMP = re.compile(rb"([0-9a-f]{12})-static")
_PREVIEW_TAG = re.compile(rb'(<meta property="og:image" content=")(?=preview\.png")')


class SiteFile:
    def __init__(self, name: str, body: bytes) -> None:
        suffix = PurePosixPath(name).suffix
        self.body = body
        self.content_type = _TYPES.get(suffix, "application/octet-stream")
        self.is_compressible = suffix in _COMPRESSIBLE_TYPES
        # The build puts a hash of the content into every path under assets/.
        self.never_changes = name.startswith("assets/")
        self.fingerprint = hashlib.sha256(body).hexdigest()[:20]
        self._gzipped: bytes | None = None
        self._compressing = threading.Lock()

    def gzipped(self) -> bytes:
        """Slow the first time only."""
        with self._compressing:
            if self._gzipped is None:
                self._gzipped = gzip.compress(self.body, compresslevel=6, mtime=0)
            return self._gzipped


def load_site(directory: Path) -> dict[str, SiteFile]:
    """The files by name. A thread starts to compress them, ahead of the first visitor."""
    files = {}
    for path in filter(Path.is_file, directory.rglob("*")):
        name, body = path.relative_to(directory).as_posix(), path.read_bytes()
        if name in (PAGE, SERVICE_WORKER):
            # This stamp is how the page knows there is an API, without probing for one.
            body = _STATIC_STAMP.sub(rb"\1-server", body)
        files[name] = SiteFile(name, body)
    threading.Thread(target=_compress_all, args=[files], daemon=True).start()
    return files


@lru_cache(maxsize=16)
def page_at(page: SiteFile, site_url: str) -> SiteFile:
    return SiteFile(PAGE, with_absolute_preview(page.body, site_url))


def with_absolute_preview(page: bytes, site_url: str) -> bytes:
    """Chat apps show a link's preview image only if its address is absolute."""
    prefix = html.escape(site_url).encode()
    return _PREVIEW_TAG.sub(lambda tag: tag[1] + prefix, page)


def _compress_all(files: dict[str, SiteFile]) -> None:
    for file in files.values():
        if file.is_compressible:
            file.gzipped()
