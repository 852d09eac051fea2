import os
from urllib.parse import quote, urljoin

import pytest

from tests.server.process import PAGE, write_site
from war import Rules
from war.cli.build import built_site
from war.engine.links import Reading, read_address
from war.server.app import create_app

WASM = "assets/1a/runtime.wasm"
PLAIN = {"Accept-Encoding": "identity"}


@pytest.mark.parametrize(
    ("name", "content_type", "is_compressed"),
    [
        (WASM, "application/wasm", True),
        ("assets/1a/main.js", "text/javascript; charset=utf-8", True),
        ("manifest.webmanifest", "application/manifest+json", True),
        ("licences.txt", "text/plain; charset=utf-8", True),
        ("assets/1a/wheel.whl", "application/zip", False),
        ("preview.png", "image/png", False),
    ],
)
def test_files_arrive_byte_for_byte(guest, tiny_site, name, content_type, is_compressed):
    response = guest.get(name)
    assert response.content == (tiny_site / name).read_bytes()
    assert response.headers["content-type"] == content_type
    assert ("content-encoding" in response.headers) == ("vary" in response.headers) == is_compressed


def test_the_best_accepted_encoding_is_sent(guest):
    offers = {
        "gzip, deflate, br, zstd": "br",
        "*": "br",
        "GZIP; q=0.5": "gzip",
        "br;q=0.5, gzip": "gzip",
        "br;q=0, *": "gzip",
        "gzip;q=0.0, br;q=0": None,
        "x-brotli, identity": None,
        "": None,
    }
    for name in (WASM, "", "service-worker.js"):
        plain = guest.get(name, headers=PLAIN).content
        for offer, best in offers.items():
            response = guest.get(name, headers={"Accept-Encoding": offer})
            assert (response.headers.get("content-encoding"), response.content) == (best, plain)


def test_the_real_build_fits_the_server(stage, guest, database):
    stage.app = create_app(built_site(), database)
    page, worker = guest.get(""), guest.get("service-worker.js")
    assert page.text.count(f'content="{stage.url}preview.png"') == 1
    assert page.headers["content-encoding"] == worker.headers["content-encoding"] == "br"
    stamp = page.text.split('name="war-release" content="')[1].split('"')[0]
    assert stamp.endswith("-server")
    assert stamp in worker.text
    one_of_each_kind = {path.suffix: path for path in built_site().rglob("*.*")}
    for suffix in one_of_each_kind.keys() - {".br", ".gz", ".bin"}:
        answer = guest.head(one_of_each_kind[suffix].relative_to(built_site()).as_posix())
        assert answer.status_code == 200
        assert answer.headers["content-type"] != "application/octet-stream", suffix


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


def test_a_new_release_is_noticed_though_its_file_has_the_same_time_and_size(
    stage, guest, database, tmp_path
):
    site = write_site(tmp_path / "site")
    stage.app = create_app(site, database)
    etag, before = guest.get("preview.png").headers["etag"], (site / "preview.png").stat()
    (site / "preview.png").write_text("PICTURE")
    os.utime(site / "preview.png", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert guest.get("preview.png", headers={"If-None-Match": etag}).text == "PICTURE"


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
    assert worker == 'const RELEASE = "0123456789ab-server";'


def test_the_preview_address_is_the_public_one_or_a_sound_host(guest, restart):
    assert 'content="preview.png"' in guest.get("", headers={"Host": '"><script>'}).text
    restart(public_url="https://games.example/a&b/")
    assert 'content="https://games.example/a&amp;b/preview.png"' in guest.get("").text


def test_nothing_outside_the_site_is_served(guest, tiny_site):
    (tiny_site.parent / "private.txt").write_text("private")
    for name in ("%2e%2e/private.txt", "assets/..%2f..%2fprivate.txt", "assets/", "%00", "%0a/"):
        assert guest.get(name).status_code == 404


@pytest.mark.parametrize(
    "path",
    [
        "%23seed=caf%C3%A9&down=1",
        "index.html%23seed=caf%C3%A9&down=1?utm_source=chat",
        "seed=caf%C3%A9&down=1",
        "%23/seed=caf%C3%A9&down=1",
        "%3fseed=caf%C3%A9&down=1",
        "%2523seed=caf%C3%A9&down=1",
        quote("#seed=caf%C3%A9&down=1"),
        quote(quote(quote("#seed=caf%C3%A9&down=1"))),
    ],
)
def test_a_link_whose_hash_was_encoded_opens_its_deal_behind_any_prefix(guest, path):
    root = "https://example.org/games/war/"
    address = urljoin(root + path, guest.get(path).headers["location"])
    assert address.startswith(f"{root}?")
    assert read_address(address.removeprefix(root)) == Reading("café", Rules(down=1))
