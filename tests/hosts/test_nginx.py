"""Both of hosting.md's recipes for nginx, with the built site."""

from urllib.parse import urljoin, urlsplit

from httpx import HTTPTransport

from tests.hosts.recipes import NGINX_PROXY, NGINX_STATIC, free_port, in_front_of, nginx
from tests.server.players import Browser
from tests.server.process import server_process
from war.cli.build import built_site
from war.cli.main import main


def test_the_static_site_is_compressed_cached_and_plays_offline(tmp_path, new_tab):
    port, site = free_port(), tmp_path / "www/war"
    url = f"http://127.0.0.1:{port}/war/"
    assert main(["build", str(site), "--url", url]) == 0
    (wasm,) = (path.relative_to(site).as_posix() for path in site.rglob("*.wasm"))
    recipe = NGINX_STATIC.replace("/var/www", str(site.parent))

    with nginx(tmp_path, port, recipe), Browser(url) as browser:
        for name, caching in {"index.html": "no-cache", wasm: "immutable"}.items():
            for offer, best in {"gzip, br": "br", "gzip": "gzip", "identity": None}.items():
                answer = browser.get(name, headers={"Accept-Encoding": offer})
                assert answer.content == (site / name).read_bytes()
                assert answer.headers.get("content-encoding") == best
                assert answer.headers["vary"] == "Accept-Encoding"
                assert answer.headers["cache-control"].endswith(caching)
        assert browser.get(url[:-1] + "?seed=4").headers["location"] == url + "?seed=4"
        missing = browser.get("assets/gone.js")
        assert (missing.status_code, missing.headers.get("cache-control")) == (404, None)

        tab = new_tab(url).open("%23seed=1600", until=None)
        tab.expect(seed=1600)
        tab.wait_for("offline")
    tab.reload().finish()
    tab.expect(points=30)
    assert tab.errors == []


def test_the_proxy_keeps_the_prefix_and_tells_visitors_apart(tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/war/"
    flags = ["--trusted-proxy", "127.0.0.1", "--public-url", url]
    with (
        server_process(built_site(), tmp_path / "war.db", *flags) as (_, direct),
        nginx(tmp_path, port, in_front_of(NGINX_PROXY, urlsplit(direct).port)),
        Browser(url) as ada,
        Browser(url, transport=HTTPTransport(local_address="127.0.0.2")) as guesser,
    ):
        assert ada.sign_up("Ada", headers={"Origin": url.removesuffix("/war/")}).status_code == 201
        assert ada.upload("1600").json()["account"]["points"] == 30
        assert [guesser.sign_in("Ada", "guess").status_code for _ in range(11)] == [401] * 10 + [
            429
        ]
        assert ada.sign_in("Ada").status_code == 200
        for link in ("%23seed=1600&down=1", "%2523seed=1600&down=1"):
            assert urljoin(url + link, ada.get(link).headers["location"]) == f"{url}?{link}"
