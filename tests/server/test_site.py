import gzip

import pytest

from tests.server.process import PAGE

WASM = "assets/1a/runtime.wasm"
PLAIN = {"Accept-Encoding": "identity"}


@pytest.mark.parametrize(
    ("name", "content_type", "is_gzipped"),
    [
        (WASM, "application/wasm", True),
        ("assets/1a/main.js", "text/javascript; charset=utf-8", True),
        ("assets/1a/file.mjs", "text/javascript; charset=utf-8", True),
        ("assets/1a/file.css", "text/css; charset=utf-8", True),
        ("assets/1a/file.svg", "image/svg+xml", True),
        ("manifest.webmanifest", "application/manifest+json", True),
        ("licences.txt", "text/plain; charset=utf-8", True),
        ("assets/1a/file.whl", "application/zip", False),
        ("assets/1a/file.zip", "application/zip", False),
        ("assets/1a/file.woff2", "font/woff2", False),
        ("preview.png", "image/png", False),
    ],
)
def test_files_arrive_byte_for_byte(guest, tiny_site, name, content_type, is_gzipped):
    response = guest.get(name)
    assert response.content == (tiny_site / name).read_bytes()
    assert response.headers["content-type"] == content_type
    assert ("content-encoding" in response.headers) == ("vary" in response.headers) == is_gzipped


def test_gzip_is_only_for_those_who_accept_it(guest):
    offers = {"br, GZIP": True, "gzip; q=0.5": True, "gzip;q=0": False, "gzip;q=0.0": False}
    for offer, is_gzipped in (offers | {"br": False}).items():
        headers = guest.get(WASM, headers={"Accept-Encoding": offer}).headers
        assert ("content-encoding" in headers) == is_gzipped


def test_a_file_is_compressed_once(guest, monkeypatch):
    first = guest.get(WASM)
    monkeypatch.setattr(gzip, "compress", lambda *_, **__: b"compressed again")
    assert guest.get(WASM).content == first.content


def test_only_hashed_paths_are_cached_for_ever(guest):
    assert guest.get(WASM).headers["cache-control"] == "public, max-age=31536000, immutable"
    for name in ("", "service-worker.js", "preview.png"):
        assert guest.get(name).headers["cache-control"] == "no-cache"
    assert guest.get("assets/gone.js").headers["cache-control"] == "no-store"


def test_an_unchanged_file_is_not_sent_again(guest):
    etag = guest.get("").headers["etag"]
    again = guest.get("", headers={"If-None-Match": f'"other", W/{etag}'})
    assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", etag)
    assert guest.get("", headers=PLAIN | {"If-None-Match": etag}).status_code == 200


def test_head_gives_the_length_without_the_body(guest):
    response = guest.head(WASM, headers=PLAIN)
    assert (response.headers["content-length"], response.content) == ("800000", b"")


@pytest.mark.parametrize("name", ["", "api/leaderboard", "missing"])
def test_every_answer_has_the_safety_headers(guest, name):
    headers = guest.get(name).headers
    assert headers["content-security-policy"] == (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'"
    )
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "same-origin"


def test_the_stamp_tells_the_page_that_there_is_a_server(guest, stage):
    expected = PAGE.replace("-static", "-server").replace("preview", f"{stage.url}preview")
    assert guest.get("?seed=1").text == guest.get("index.html").text == expected
    worker = guest.get("service-worker.js").text
    assert worker == 'const RELEASE = "0123456789ab-server"; // not-static'


def test_the_preview_address_is_the_public_one_or_a_sound_host(guest, restart):
    assert 'content="preview.png"' in guest.get("", headers={"Host": '"><script>'}).text
    restart(public_url="https://games.example/a&b/")
    assert 'content="https://games.example/a&amp;b/preview.png"' in guest.get("").text


def test_nothing_outside_the_site_is_served(guest, tiny_site):
    (tiny_site.parent / "private.txt").write_text("private")
    for name in ("%2e%2e/private.txt", "assets/..%2f..%2fprivate.txt", "assets/", "%00", "%0a/"):
        assert guest.get(name).status_code == 404
