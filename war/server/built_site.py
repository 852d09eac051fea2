"""What the build promises about the site's folder, for `war serve` and `war build`."""

import gzip
import html
from collections.abc import Callable
from typing import NamedTuple

import brotli

PAGE = "index.html"
# Holds the files that differ when there is an API, which is how the page knows of one.
WITH_SERVER = "with-server"
# The page's one slot. It is right as it stands, but chat apps need an absolute address.
PREVIEW_SLOT = 'content="{}preview.png"'


class Encoding(NamedTuple):
    suffix: str
    compress: Callable[[bytes], bytes]


# The smallest first. Beside each file worth compressing, the build has put a copy in each.
ENCODINGS = {
    "br": Encoding(".br", lambda content: brotli.compress(content, quality=5)),
    "gzip": Encoding(".gz", lambda content: gzip.compress(content, mtime=0)),
}


def page_at(page: bytes, site_url: str) -> bytes:
    filled = PREVIEW_SLOT.format(html.escape(site_url))
    return page.replace(PREVIEW_SLOT.format("").encode(), filled.encode())
