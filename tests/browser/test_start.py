"""Starting: playing before Python is up, what shows meanwhile, and what goes wrong."""

import re

from playwright.sync_api import expect

from tests.browser.releases import built_without_layers
from war.bridge.table import frames

WITHOUT_PYTHON = """if (location.host && sessionStorage.withoutPython) {
  window.Worker = class extends EventTarget { postMessage() {} terminate() {} };
}"""
FLIP = """(times) => { while (times--) document.querySelector("#flip").click() }"""
BEFORE_NEXT_SEEK = """(code) => pyodide.runPython(`
from war.bridge.calls import CALLS
def once(seek=CALLS["seek"], **values):
    CALLS["seek"] = seek
    ${code}
    return seek(**values)
CALLS["seek"] = once
`)"""
WAIT_FOR_HOST = "from pyodide.http import open_url; open_url('../held')"


def expect_position(tab, seed, position):
    (frame,) = frames(seed, {}, position, 1)
    tab.expect(seed=seed, round=frame["round"], you_count=frame["you"]["count"])


def test_a_first_visit_plays_before_python_arrives_and_python_takes_over(new_tab, host):
    wasm = host.hold(".wasm")
    tab = new_tab().open()
    assert sum("openings-" in path for path, _ in host.downloads) == 1
    seed = tab.value("seed")
    # The first flip that needs Python: the one past the opening, or the last of a short game.
    beyond = len(frames(seed, {}, 0, 33)) - 1
    tab.page.evaluate(FLIP, beyond - 1)
    expect_position(tab, seed, beyond - 1)
    tab.flip()
    expect(tab.page.locator("#hint")).to_contain_text(re.compile(r"Downloading.*: \d+%"))
    assert not tab.has_mark("engine")
    wasm.set()
    expect_position(tab, seed, beyond)


def test_a_first_visits_offer_keeps_its_turn_while_python_loads(new_tab, host):
    wasm = host.hold(".wasm")
    tab = new_tab().open()
    tab.press("Quick game")
    tab.flip()
    expect(tab.page.locator("#hint")).to_contain_text("Downloading")
    tab.expect(round=0)
    wasm.set()
    expect(tab.page).to_have_url(re.compile("limit=50"))
    tab.expect(round=1)


def test_a_return_visit_plays_before_python_is_up_but_does_not_score(new_tab, host):
    tab = new_tab(script=WITHOUT_PYTHON).open("#seed=1600")
    tab.flip()
    tab.expect(round=1)
    tab.page.evaluate("sessionStorage.withoutPython = 1")
    tab.open().page.evaluate(FLIP, 28)
    tab.expect(seed=1600, round=23, you_count=51, points=0)

    tab.page.evaluate("sessionStorage.clear()")
    tab.reload().flip()
    tab.expect(round=24, points=30)
    tab.page.evaluate("sessionStorage.withoutPython = 1")
    tab.open().flip()
    assert tab.value("seed") != "1600"
    expect_position(tab, tab.value("seed"), 1)
    assert not any("openings-" in path for path, _ in host.downloads)


def test_a_link_shows_progress_keeps_early_taps_and_survives_bad_downloads(new_tab, host):
    wasm = host.hold(".wasm")
    tab = new_tab()
    tab.page.clock.install()
    tab.open("#seed=1600", until=None)
    expect(tab.page.get_by_test_id("your-deck")).to_be_visible()
    others = ("stdlib.bin", ".whl", ".wasm")
    sizes = [path.stat().st_size for end in others for path in host.directory.rglob(f"*{end}")]
    all_but_wasm = 100 * sum(sizes[:-1]) // sum(sizes)
    expect(tab.page.locator("#loading-text")).to_contain_text(f": {all_but_wasm}%")
    tab.flip(2)
    tab.expect(round=0)
    tab.page.clock.fast_forward(30_000)
    expect(tab.notice).to_contain_text("taking too long")

    for fault, cause in [("missing", "HTTP 404"), ("cut", ""), ("garbled", "wrong checksum")]:
        host.faults[".wasm"] = fault
        tab.press("Retry")
        expect(tab.notice).to_contain_text(f"pyodide.asm.wasm: {cause}")
        wasm.set()
    host.faults.clear()
    tab.press("Retry")
    tab.expect(round=2, you_count=28)
    expect(tab.notice).to_be_hidden()


def test_a_page_whose_script_is_missing_is_not_blank(tab, host):
    host.faults[".js"] = "missing"
    tab.open(until=None).page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(tab.page.get_by_role("link", name="Retry")).to_be_visible()


def test_only_a_dead_worker_is_restarted(new_tab, host):
    tab = new_tab()
    tab.page.clock.install()
    tab.open("#seed=1600", until=None).expect(seed=1600)  # This clock keeps no marks.
    (worker,) = tab.page.workers
    installer = "import importlib.metadata as m; m.distribution('war-page').read_text('INSTALLER')"
    assert worker.evaluate("(code) => pyodide.runPython(code)", installer) == "micropip"

    worker.evaluate(BEFORE_NEXT_SEEK, "1 / 0")
    tab.press("Next war")
    expect(tab.notice).to_contain_text("ZeroDivisionError")

    held = host.hold("held")
    worker.evaluate(BEFORE_NEXT_SEEK, WAIT_FOR_HOST)
    tab.press("Next war")
    assert held.asked.wait(timeout=30)
    tab.page.clock.fast_forward("10:00")
    held.set()
    tab.expect(round=5, wars=1)
    assert tab.page.workers == [worker]

    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    tab.press("Skip to end")
    with tab.page.expect_worker():
        tab.page.clock.fast_forward(5_000)
    tab.expect(round=24, points=30)


def test_the_game_plays_on_the_plain_spine_with_every_layer_off(new_tab, host, tmp_path):
    host.directory = built_without_layers(tmp_path)
    tab = new_tab().open()
    assert tab.has_mark("engine")
    tab.finish("1600")
    tab.expect(round=24, points=30)
    assert any(path.endswith("-py3-none-any.whl") for path, _ in host.downloads)
    assert tab.page.evaluate("Object.keys(localStorage).filter((key) => /head/.test(key))") == []
