"""Updates, between real builds."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("updates")  # One worker builds the releases.

IS_NEWER = "Boolean(pyodide.pyimport('war.bridge').IS_NEWER)"
CACHED = (
    """async () => (await (await caches.open("war:/games/war/")).keys()).map(({ url }) => url)"""
)


def restock(host, site, tab):
    # A check already on its way would swallow the next one.
    tab.page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    host.directory = site
    host.downloads.clear()


def publish(host, site, tab):
    restock(host, site, tab)
    tab.page.evaluate("dispatchEvent(new Event('online'))")


def runs_newer_engine(tab):
    return tab.wait_for("engine").page.workers[0].evaluate(IS_NEWER)


def expect_release(tab, site):
    stamp = re.search("[0-9a-f]{12}-static", (site / "index.html").read_text())[0]
    expect(tab.page.locator("[name=war-release]")).to_have_attribute("content", stamp)


def wheels_cached(tab):
    return [url for url in tab.page.evaluate(CACHED) if re.search("/war-.*whl", url)]


def test_an_engine_update_is_small_waits_to_be_asked_and_keeps_the_game(tab, host, releases):
    tab.open("#seed=148", until="offline").flip(2)
    tab.page.evaluate(
        "caches.open('another-app').then((cache) => cache.put('/x', new Response('x')))"
    )
    publish(host, releases["newer"], tab)
    expect(tab.notice).to_contain_text("A new version is ready")
    assert sum(size for _, size in dict(host.downloads).items()) < 100_000
    assert not runs_newer_engine(tab)

    host.close()
    with tab.page.expect_navigation():
        tab.press("Update")
    assert runs_newer_engine(tab)
    tab.wait_for("offline").expect(seed=148, wars=2, you_count=21)
    for _ in range(5):  # The old files go at the first visit after the old worker has.
        if len(wheels_cached(tab.open(until="offline"))) == 1:
            break
    assert len(wheels_cached(tab)) == 1
    assert runs_newer_engine(tab)
    assert "another-app" in tab.page.evaluate("caches.keys()")


def test_an_update_takes_over_between_games_and_leaves_other_tabs_playing(
    tab, new_tab, host, releases
):
    tab.open("#seed=1600", until="offline")
    other = new_tab(beside=tab).open("#seed=12", until="offline")
    other.flip()
    publish(host, releases["newer"], tab)
    expect(tab.notice).to_contain_text("A new version is ready")
    tab.finish()
    tab.press("Play again")
    expect_release(tab, releases["newer"])
    assert runs_newer_engine(tab)
    tab.wait_for("offline").expect(round=0, points=30)

    # The other tab's own release is still whole: its worker can even start again.
    host.close()
    other.page.workers[0].evaluate("setTimeout(() => close())")
    other.finish()
    other.expect(round=192)
    assert not runs_newer_engine(other)


def test_an_update_that_waits_is_taken_when_the_app_opens_on_no_game(tab, host, releases):
    tab.open(until="offline")
    publish(host, releases["newer"], tab)
    expect(tab.notice).to_contain_text("A new version is ready")
    tab.page.reload(wait_until="commit")
    expect_release(tab, releases["newer"])


def test_a_failed_update_changes_nothing_and_is_tried_again(tab, host, releases):
    tab.open("#seed=12", until="offline")
    host.faults["cp314-none-any.whl"] = "garbled"
    restock(host, releases["newer"], tab)
    state = tab.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    }""")
    assert state == "redundant"
    assert not runs_newer_engine(tab.reload(until="offline"))

    tab.flip()
    tab.expect(round=1)
    host.faults.clear()
    tab.reload()
    expect(tab.notice).to_contain_text("A new version is ready")


def test_a_release_whose_engine_cannot_start_is_replaced(tab, host, releases):
    tab.open("#seed=148", until="offline").flip(2)
    publish(host, releases["broken"], tab)
    tab.press("Update")
    expect(tab.notice).to_contain_text("it is broken")
    restock(host, releases["newer"], tab)
    tab.page.evaluate("document.querySelector('.notice button').click()")  # Retry.
    expect_release(tab, releases["newer"])
    tab.wait_for("engine").expect(seed=148, wars=2)
