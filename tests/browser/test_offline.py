"""Offline play and installing."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.host import SITE, gzipped_size

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"
EVICT = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def test_everything_works_with_the_server_gone_and_the_browser_restarted(restart_browser, host):
    tab = restart_browser().open("#seed=148", until="offline")
    expect(tab.page.locator("#hint")).to_have_text("Ready to play offline")
    devtools = tab.page.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    tab.flip(2)
    tab.expect(wars=2)

    host.close()
    tab = restart_browser().open()
    tab.expect(seed=148, wars=2, you_count=21)
    tab.open("?fbclid=1&seed=12").finish()
    tab.expect(round=192, points=30)
    tab.choose("Daily deal")
    expect(tab.page.get_by_test_id("seed")).to_contain_text("daily-")
    tab.choose("Settings")
    tab.panel.get_by_label("Language").select_option("ru")
    expect(tab.panel).to_contain_text("Настройки")
    assert tab.errors == []


def test_a_first_visit_fetches_each_file_once_and_only_from_its_own_path(tab, host):
    requested = []
    tab.page.context.on("request", lambda request: requested.append(request.url))
    tab.open(until="offline").finish()
    tab.choose("Leaderboard")
    expect(tab.panel).not_to_contain_text("Sign in")
    assert [
        path for path, times in Counter(p for p, _ in host.downloads).items() if times > 1
    ] == []
    assert [url for url in requested if not url.startswith(host.url) or "/api/" in url] == []
    assert tab.logged == []


def test_the_site_is_small_and_ships_its_licences():
    files = [path for path in SITE.rglob("*") if path.is_file()]
    assert sum(gzipped_size(path.read_bytes()) for path in files) <= 5.7e6
    licences = (SITE / "licences.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "micropip", "Python Software Foundation", "Adrian Kennard", "lit-html"):
        assert name in licences


def test_an_evicted_cache_fills_again(tab, host):
    tab.open("#seed=12", until="offline").page.evaluate(EVICT)
    tab.reload(until="offline")
    host.close()
    tab.reload().finish()
    tab.expect(round=192)


def test_a_damaged_cache_is_repaired(tab):
    tab.open("#seed=12", until="offline").page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const wasm = (await cache.keys()).find(({ url }) => url.endsWith(".wasm"));
      await cache.put(wasm, new Response("rot"));
    }""")
    tab.reload(until=None).press("Retry")
    tab.finish()
    tab.expect(round=192)


def test_install_uses_the_browsers_offer_or_gives_the_steps_for_ios(tab, new_tab):
    tab.open().page.evaluate("""() => dispatchEvent(Object.assign(
      new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true } }))""")
    tab.choose("Install")
    tab.until("window.prompted")

    iphone = new_tab(user_agent=IPHONE).open()
    iphone.choose("Install")
    expect(iphone.panel).to_contain_text("Add to Home Screen")
