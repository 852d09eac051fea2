"""The site's files. Starlette finds and sends them; this picks their encoding and caching."""

import hashlib
import os
import re
from http import HTTPStatus
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from war.server.addresses import site_url
from war.server.built_site import ENCODINGS, PAGE, WITH_SERVER, page_at

FOR_EVER = "public, max-age=31536000, immutable"

# Our own table, as Python's `mimetypes` believes the Windows registry, which often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
}


class Site(StaticFiles):
    def __init__(self, directory: Path) -> None:
        super().__init__(directory=directory)
        self.all_directories.insert(0, directory / WITH_SERVER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        # No file has "=" or "%" in its name, so this is a link to a deal whose "#" was escaped.
        # Redirect to the page, which can read such a link.
        if "=" in path or "%" in path:
            address = _handed_to_page(scope["raw_path"].decode(), scope["query_string"].decode())
            return RedirectResponse(address, HTTPStatus.FOUND)
        return await super().get_response(PAGE if path == "." else path, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        request, file = Request(scope), Path(full_path)
        at_hand = [name for name, one in ENCODINGS.items() if Path(f"{file}{one.suffix}").exists()]
        encoding = _best_accepted(request.headers.get("accept-encoding", ""), at_hand)
        headers = {"Vary": "Accept-Encoding"} if at_hand else {}
        headers |= {"Content-Encoding": encoding} if encoding else {}
        media_type = _TYPES.get(file.suffix, "application/octet-stream")
        copy = Path(f"{file}{ENCODINGS[encoding].suffix}") if encoding else file

        # The build puts a hash of the content into every path under assets/.
        if self.get_path(scope).startswith(f"assets{os.sep}"):
            headers["Cache-Control"] = FOR_EVER
            response: Response = FileResponse(
                copy, headers=headers, media_type=media_type, stat_result=copy.stat()
            )
        else:
            body = _page(request, file, encoding) if file.name == PAGE else copy.read_bytes()
            # FileResponse would make the ETag from the file's time and size, which may be the same
            # in two releases. This one is made from the content.
            headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
            headers["Cache-Control"] = "no-cache"
            response = Response(body, headers=headers, media_type=media_type)
        is_known = self.is_not_modified(response.headers, request.headers)
        return NotModifiedResponse(response.headers) if is_known else response


def _page(request: Request, file: Path, encoding: str | None) -> bytes:
    page = page_at(file.read_bytes(), site_url(request) or "")
    return ENCODINGS[encoding].compress(page) if encoding else page


def _best_accepted(accept_encoding: str, at_hand: list[str]) -> str | None:
    """Of the encodings at hand, the one that Accept-Encoding rates highest, or None.

    If two are rated the same, the earlier in `at_hand` is chosen. "q=0" rules an encoding out.
    """
    offers = re.findall(r"([\w*-]+)\s*(?:;\s*q=(\d(?:\.\d*)?))?", accept_encoding.lower())
    stated = {name: float(quality or 1) for name, quality in offers}
    ratings = {name: stated.get(name, stated.get("*", 0)) for name in at_hand}
    return max(filter(ratings.get, at_hand), key=ratings.__getitem__, default=None)


def _handed_to_page(path: str, query: str) -> str:
    """The page's address, with the damaged link moved from the path into the query.

    The address is relative, so that it keeps any prefix that a proxy has stripped.
    """
    root = "../" * (path.count("/") - 1) or "./"
    return f"{root}?{query and query + '&'}{path[1:]}"
