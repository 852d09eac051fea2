from contextlib import ExitStack, closing

import pytest

from tests.browser.host import Host
from tests.other_browsers.drivers import firefox, webkit


@pytest.fixture(params=[firefox, webkit])
def browser(request, tmp_path):
    """It leaves a picture of its last screen in the test's folder."""
    (tmp_path / "profile").mkdir()
    with request.param(tmp_path / "profile") as browser:
        yield browser
        (tmp_path / "last.png").write_bytes(browser.screenshot())


@pytest.fixture
def new_host():
    """Each has a port of its own, so to the browser's storage each is another device."""
    with ExitStack() as hosts:
        yield lambda: hosts.enter_context(closing(Host().start()))
