"""Updates: from earlier releases to this one, and from this one to the next."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.host import PREFIX, SITE
from tests.browser.releases import stamp_of
from tests.released import RELEASES, released_project

pytestmark = pytest.mark.service_worker

IS_NEWER = "pyodide.FS.readdir('/lib/python3.14/site-packages/war').includes('newer.py')"
CACHED = 'caches.open("war:/games/war/").then((cache) => cache.keys())'
READY = "A new version is ready"


def restock(host, site, tab):
    # A check already on its way would swallow the next one.
    tab.page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    host.directory = site
    host.downloads.clear()


def check_again(tab):
    tab.page.evaluate("dispatchEvent(new Event('online'))")


def publish(host, site, tab):
    restock(host, site, tab)
    check_again(tab)


def leave_until_the_old_worker_has_gone(tab):
    """It goes once no tab is on it. Chromium loses a navigation that begins while it stops."""
    elsewhere = urljoin(tab.root, "/elsewhere")
    tab.page.route(elsewhere, lambda route: route.fulfill(content_type="text/html", body=""))
    tab.page.goto(elsewhere)
    tab.page.evaluate(
        "async () => { [window.ours] = await navigator.serviceWorker.getRegistrations() }"
    )
    tab.until("!ours.waiting && ours.active.state === 'activated'")


def runs_newer_engine(tab):
    return tab.wait_for("engine").page.workers[0].evaluate(IS_NEWER)


def expect_release(tab, site):
    expect(tab.page.locator("[name=war-release]")).to_have_attribute("content", stamp_of(site))


def cached(tab, pattern):
    urls = tab.page.evaluate(f"{CACHED}.then((requests) => requests.map(({{ url }}) => url))")
    return [url for url in urls if re.search(pattern, url)]


@pytest.mark.thorough
@pytest.mark.parametrize("release", RELEASES)
def test_a_device_left_by_a_release_updates_itself_and_carries_on(tab, host, release):
    host.directory = released_project(release) / "war/site"
    tab.open("#seed=1600", until="offline").page.locator("#skip").click()
    tab.expect(points=30)
    tab.page.evaluate("location.hash = 'seed=148'")
    tab.expect(seed=148)
    tab.flip(2)
    tab.expect(wars=2)
    tab.page.evaluate("caches.open('another-app')")
    publish(host, SITE, tab)
    expect(tab.notice).to_contain_text(READY)
    assert not any(path.endswith(".wasm") for path, _ in host.downloads)

    host.close()
    tab.notice.get_by_role("button", name="Update").click()
    expect_release(tab, SITE)
    tab.wait_for("offline").expect(seed=148, wars=2, you_count=21, points=30)

    leave_until_the_old_worker_has_gone(tab)
    tab.open(until="offline").finish()
    tab.expect(seed=148, round=810, points=60)
    assert cached(tab, r"\.mjs|/war-") == []
    assert len(cached(tab, "/war_page-")) == 1
    assert "another-app" in tab.page.evaluate("caches.keys()")


def test_an_update_resumes_waits_for_a_new_game_and_leaves_other_tabs_playing(
    tab, new_tab, host, releases
):
    tab.open("#seed=1600", until="offline").flip()
    host.faults[PREFIX] = "missing"
    publish(host, releases["newer"], tab)
    expect(tab.notice).to_contain_text("couldn't be downloaded (index.html: HTTP 404)")
    assert sum(path.endswith(".whl") for path, _ in host.downloads) == 1

    page = host.hold(PREFIX)
    host.downloads.clear()
    check_again(tab)
    assert page.asked.wait(timeout=30)
    other = new_tab(beside=tab).open("#seed=12", until="offline")  # A stalled update is no bar.
    other.flip()
    other.expect(round=1)
    page.set()
    expect(tab.notice).to_contain_text(READY)
    assert {path for path, _ in host.downloads} <= {"", "service-worker.js"}

    host.close()
    tab.finish()
    assert not runs_newer_engine(tab)
    tab.page.locator("#new-game").click()
    expect_release(tab, releases["newer"])
    assert runs_newer_engine(tab)
    tab.wait_for("offline").expect(round=0, points=30)

    other.finish()
    other.expect(round=192)
    assert not runs_newer_engine(other)
    assert len(cached(other, "/war_page-")) == 2


def test_a_release_whose_engine_cannot_start_is_replaced(tab, host, releases):
    tab.open(until="offline")
    publish(host, releases["broken"], tab)
    expect(tab.notice).to_contain_text(READY)
    tab.page.reload(wait_until="commit")  # No game has begun, so it is taken unasked.
    expect(tab.notice).to_contain_text("it is broken")
    restock(host, releases["newer"], tab)
    check_again(tab)
    expect_release(tab, releases["newer"])
    assert runs_newer_engine(tab)
