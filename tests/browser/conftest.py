"""A real Chromium, the built site and real Pyodide. Nothing here skips: what is missing, fails."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import thrifty_launch_options
from tests.browser.host import SITE, Host
from tests.browser.releases import Releases
from tests.browser.tab import PHONE, Tab


@pytest.fixture(scope="session")
def chromium():
    assert (SITE / "index.html").exists(), "The site isn't built: run `make site`"
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(**thrifty_launch_options()) as browser:
        yield browser


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    return Releases(tmp_path_factory.mktemp("releases"))


@pytest.fixture
def host():
    host = Host().start()
    yield host
    host.close()


@pytest.fixture
def new_tab(browser, host, request):
    """A tab on a fresh device, or `beside` another tab. An uncaught error fails the test."""
    # Most tests are not about how things move, or about offline play, and are quicker without.
    usual = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
    usual["timezone_id"] = "UTC"
    if not request.node.get_closest_marker("service_worker"):
        usual["service_workers"] = "block"
    tabs = []
    with ExitStack() as contexts:

        def new_tab(beside=None, url=None, script=None, **options):
            context = beside and beside.page.context
            context = context or contexts.enter_context(browser.new_context(**usual | options))
            if script:
                context.add_init_script(script)
            tabs.append(Tab(context.new_page(), url or host.url))
            return tabs[-1]

        yield new_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def restart_browser(chromium, host, tmp_path):
    """Each call closes the browser, and opens it again on the same profile."""
    with ExitStack() as running:

        def restart():
            running.close()
            options = thrifty_launch_options() | {"viewport": PHONE, "locale": "en-GB"}
            context = chromium.launch_persistent_context(tmp_path / "profile", **options)
            return Tab(running.enter_context(context).pages[0], host.url)

        yield restart
