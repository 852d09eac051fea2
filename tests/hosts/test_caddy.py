"""The page and `war serve` under a prefix, behind hosting.md's recipe for Caddy, in real HTTPS."""

from urllib.parse import urlsplit

from tests.browser.test_shared_board import expect_board, sign
from tests.hosts.recipes import CADDY, caddy, free_port, in_front_of
from tests.server.process import server_process
from war.cli.build import built_site


def test_secure_cookies_carry_a_win_to_the_board(tmp_path, new_tab):
    port = free_port()
    url = f"https://localhost:{port}/war/"
    # Without --public-url, only Caddy's word tells the server of HTTPS. And on an IPv6
    # socket, Caddy's IPv4 address looks different.
    flags = ["--trusted-proxy", "127.0.0.1", "--host", "::ffff:127.0.0.1"]
    with (
        server_process(built_site(), tmp_path / "war.db", *flags) as (_, direct),
        caddy(tmp_path, port, in_front_of(CADDY, urlsplit(direct).port)),
    ):
        tab = new_tab(url).open("%2523seed=1600", until="offline")
        tab.expect(seed=1600)
        tab.finish()
        sign(tab, "up", "Otter", "1 game", "Yes")
        expect_board(tab, (1, "Otter", 30))
        cookies = tab.page.context.cookies()
        assert len(cookies) == 2
        for cookie in cookies:
            assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (
                True,
                True,
                "/war/api",
            )

        tab.page.goto(url.removesuffix("/"))
        tab.wait_for("playable").finish("12")
        expect_board(tab, (1, "Otter", 60))
    assert tab.errors == []
