"""Offline play and installing."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.service_worker

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"
EVICT = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
ROT_WASM_ONCE_CACHED = """async () => {
  const { wasm } = JSON.parse(document.getElementById("files").text).python.files;
  while (!(await caches.match(wasm))) await new Promise(requestAnimationFrame);
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put(wasm, new Response("rot"));
}"""
PLAIN_HTTP = "Object.defineProperty(window, 'isSecureContext', { value: false })"
OFFER_TO_INSTALL = """() => dispatchEvent(Object.assign(
  new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true } }))"""


def test_one_visit_to_a_careless_host_is_enough_for_everything_offline(restart_browser, host):
    host.types = dict.fromkeys([".wasm", ".whl", ".webmanifest"], "application/octet-stream")
    host.faults[".png"] = "recompressed"
    tab = restart_browser()
    requested = []
    tab.page.context.on("request", lambda request: requested.append(request.url))
    tab.open("#seed=148", until="offline")
    expect(tab.page.locator("#hint")).to_have_text("Ready to play offline")
    devtools = tab.page.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    tab.flip(2)
    tab.expect(wars=2)
    fetched = Counter(path for path, _ in host.downloads)
    assert [path for path, times in fetched.items() if times > 1] == []
    assert [url for url in requested if not url.startswith(host.url) or "/api/" in url] == []
    assert tab.logged == []

    host.close()
    tab = restart_browser().open()
    tab.expect(seed=148, wars=2, you_count=21)
    tab.open("%23seed=12").finish()
    tab.expect(seed=12, round=192, points=30)
    tab.choose("Settings")
    tab.panel.get_by_label("Language").select_option("ru")
    expect(tab.panel).to_contain_text("Настройки")
    devtools = tab.page.context.new_cdp_session(tab.page)
    assert json.loads(devtools.send("Page.getAppManifest")["data"])["name"] == "Война"
    assert tab.errors == []


def test_each_failure_to_cache_is_said_and_mended(tab, host):
    def expect_in_menu(text):
        tab.choose("Settings")
        expect(tab.panel).to_contain_text(text)
        tab.close_panel()

    def check_again():
        tab.page.evaluate("dispatchEvent(new Event('online'))")

    host.faults = {"licences.txt": "missing", "maskable.png": "missing"}
    tab.open("index.html%2523seed=12", until="engine").expect(seed=12)  # By way of 404.html.
    expect(tab.notice).to_contain_text("saved for offline play (licences.txt: HTTP 404)")
    expect_in_menu("couldn't be saved for offline play")

    del host.faults["licences.txt"]
    check_again()
    tab.wait_for("offline")
    expect(tab.notice).to_contain_text("A picture couldn't be saved")
    expect_in_menu("Ready to play offline")

    host.faults.clear()
    tab.page.evaluate(EVICT)
    check_again()
    tab.page.evaluate(ROT_WASM_ONCE_CACHED)
    tab.reload(until=None)
    expect(tab.notice).to_contain_text("Python couldn't start")
    assert not tab.has_mark("offline")
    tab.press("Retry")
    tab.wait_for("offline")


def test_install_is_offered_by_the_browser_or_in_steps_but_not_on_plain_http(new_tab, host):
    held = host.hold("pyodide.asm.js")  # None of it needs Python.
    tab = new_tab().open()
    tab.page.evaluate(OFFER_TO_INSTALL)
    tab.choose("Settings", "Install")
    tab.until("window.prompted")

    iphone = new_tab(user_agent=IPHONE).open()
    iphone.choose("Settings", "Install")
    expect(iphone.panel).to_contain_text("Add to Home Screen")

    iphone = new_tab(user_agent=IPHONE, script=PLAIN_HTTP).open()
    iphone.choose("Settings")
    expect(iphone.panel).to_contain_text("need an https:// address")
    expect(iphone.row("Install")).to_have_count(0)
    held.set()
