"""What the build promises about the site's folder, for `war serve` and `war build`."""

import gzip
import html
from collections.abc import Callable
from typing import NamedTuple

import brotli

PAGE = "index.html"
# `war serve` prefers the files in this folder, which tell the page that there is an API.
WITH_SERVER = "with-server"
# The link preview's image. The build makes its address relative, and chat apps need it absolute.
PREVIEW_SLOT = 'content="{}preview.png"'


class Encoding(NamedTuple):
    suffix: str
    compress: Callable[[bytes], bytes]


# The encodings, with the one that compresses best first. Beside each file that is worth
# compressing, the build has put a copy in each of them.
ENCODINGS = {
    "br": Encoding(".br", lambda content: brotli.compress(content, quality=5)),
    "gzip": Encoding(".gz", lambda content: gzip.compress(content, mtime=0)),
}


def page_at(page: bytes, site_url: str) -> bytes:
    """The page, with the address of its preview image made absolute."""
    filled = PREVIEW_SLOT.format(html.escape(site_url))
    return page.replace(PREVIEW_SLOT.format("").encode(), filled.encode())
