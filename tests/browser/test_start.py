"""Starting: what shows while Python loads, what goes wrong, and playing before it is up."""

import re

import pytest
from playwright.sync_api import expect

WITHOUT_PYTHON = """if (location.host && sessionStorage.withoutPython) {
  window.Worker = class extends EventTarget { postMessage() {} terminate() {} };
}"""


def without_python(tab, address=""):
    tab.page.evaluate("sessionStorage.withoutPython = 1")
    return tab.open(address)


def test_the_table_shows_progress_and_keeps_an_early_tap(tab, host):
    wasm = host.hold(".wasm")
    tab.open("#seed=1600", until=None)
    expect(tab.page.locator("#your-deck")).to_be_visible()
    expect(tab.page.locator("#loading-text")).to_have_text(re.compile(r": 1\d%"))
    tab.flip(2)
    assert not tab.has_mark("playable")
    wasm.set()
    tab.expect(round=2, you_count=28)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", "cut", "pyodide.asm.wasm"),
        ("cp314-none-any.whl", "missing", "HTTP 404"),
        ("stdlib.zip", "garbled", "wrong checksum"),
    ],
)
def test_a_failed_download_says_so_and_retry_recovers(tab, host, file, fault, cause):
    host.faults[file] = fault
    tab.open("#seed=1600", until=None)
    expect(tab.notice).to_contain_text(cause)
    assert not tab.has_mark("offline")
    host.faults.clear()
    tab.press("Retry")
    tab.wait_for("offline").finish()
    tab.expect(round=24)


def test_a_stuck_start_offers_retry(tab, host):
    wasm = host.hold(".wasm")
    tab.page.clock.install()
    tab.open(until=None)
    expect(tab.page.locator("#loading-text")).to_have_text(re.compile(r": 1\d%"))
    for _ in range(10):  # A late piece of another file restarts the watchdog.
        tab.page.clock.run_for(30_000)
    expect(tab.notice).to_contain_text("taking too long")
    wasm.set()
    tab.expect(you_count=26)
    expect(tab.notice).to_be_hidden()


def test_a_page_whose_script_is_missing_is_not_blank(tab, host):
    host.faults[".js"] = "missing"
    tab.open(until=None).page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(tab.page.get_by_role("link", name="Retry")).to_be_visible()


def test_a_return_visit_plays_before_python_is_up_but_does_not_score(new_tab):
    tab = new_tab(script=WITHOUT_PYTHON).open("#seed=1600")
    tab.flip()
    tab.expect(round=1)
    without_python(tab).flip(28)
    tab.expect(round=23, you_count=51, points=0)
    expect(tab.page.locator("#hint")).to_contain_text("Python is starting")
    assert not tab.has_mark("engine")

    tab.page.evaluate("sessionStorage.clear()")
    tab.reload().flip()
    tab.expect(round=24, points=30)
    tab.press("Step back")  # Actions run in order, so by then the next deal has been prepared.
    tab.expect(round=23)
    without_python(tab).flip()
    tab.expect(round=1)
    assert tab.value("seed") != "1600"


def test_the_look_ahead_of_another_engine_is_not_played(tab):
    tab.open("#seed=1600").flip()
    tab.expect(round=1)
    (kept,) = tab.stored("lookAhead")
    for frame in kept["frames"]:
        frame["you"]["count"] = 99
    tab.store("lookAhead", kept | {"engine": "older"}, "current")
    tab.reload().expect(you_count=27)


def test_a_dead_worker_is_restarted_at_the_same_position(tab):
    tab.open("#seed=1600").flip(2)
    tab.page.workers[0].evaluate("setTimeout(() => close())")
    tab.press("Next war")
    tab.expect(round=5, wars=1)
