"""A Chromium that accepts Caddy's local certificate, even for a service worker."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.tab import PHONE, Tab


@pytest.fixture
def new_tab():
    with sync_playwright() as playwright, ExitStack() as browsers:

        def new_tab(url):
            options = launch_options() | {"args": ["--ignore-certificate-errors"]}
            browser = browsers.enter_context(playwright.chromium.launch(**options))
            page = browser.new_page(viewport=PHONE, locale="en-GB", reduced_motion="reduce")
            return Tab(page, url)

        yield new_tab
