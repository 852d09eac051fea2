"""Answering requests for the site's files, with compression and caching."""

import asyncio
import re
from collections.abc import AsyncIterator
from http import HTTPStatus

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from war.server.addresses import site_url
from war.server.site_files import PAGE, SiteFile, page_at

FOR_EVER = "public, max-age=31536000, immutable"
CHUNK_BYTES = 256 * 1024


async def serve_file(request: Request) -> Response:
    file = _requested_file(request)
    use_gzip = file.is_compressible and _accepts_gzip(request)
    etag = f'"{file.fingerprint}{"-gzip" if use_gzip else ""}"'
    headers = {"ETag": etag, "Cache-Control": FOR_EVER if file.never_changes else "no-cache"}
    if file.is_compressible:
        headers["Vary"] = "Accept-Encoding"
    known_versions = request.headers.get("if-none-match", "")
    if etag in known_versions or known_versions == "*":
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)

    body = file.body
    if use_gzip:
        body = await run_in_threadpool(file.gzipped)
        headers["Content-Encoding"] = "gzip"
    headers |= {"Content-Type": file.content_type, "Content-Length": str(len(body))}
    if request.method == "HEAD":
        return Response(headers=headers)
    return StreamingResponse(_chunks(body), headers=headers)


def _requested_file(request: Request) -> SiteFile:
    files: dict[str, SiteFile] = request.app.state.site
    name = request.path_params["name"] or PAGE
    if name not in files:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    if name == PAGE and (url := site_url(request)):
        return page_at(files[name], url)
    return files[name]


def _accepts_gzip(request: Request) -> bool:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    # "gzip;q=0" is a refusal.
    return any(re.fullmatch(r"gzip(;q=(1.*|0\.0*[1-9].*))?", offer) for offer in offers)


async def _chunks(body: bytes) -> AsyncIterator[bytes]:
    """In pieces, or each slow visitor's buffer would hold a whole copy of the runtime."""
    for start in range(0, len(body), CHUNK_BYTES):
        yield body[start : start + CHUNK_BYTES]
        # Gives the event loop a turn, in which it notices a visitor who has left.
        await asyncio.sleep(0)
