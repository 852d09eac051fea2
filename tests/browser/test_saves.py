"""Nothing is lost."""

import pytest
from playwright.sync_api import Error, expect

BLOCKED = """for (const name of ["indexedDB", "localStorage", "caches"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("denied", "SecurityError") },
  });
}"""
# Storage whose state a test can change: `isFull`, `isLost`, and the page's `connection`.
FRAGILE = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    // The last of a finish's three writes.
    if (window.isFull && this.name === "saves") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
  };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    if (window.isLost && version) throw new DOMException("lost", "UnknownError");
    const request = open.call(this, name, version);
    if (version) request.addEventListener("success", () => { window.connection = request.result });
    return request;
  };
}"""
FREEZE_IN_MID_WRITE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    IDBObjectStore.prototype.put = put;
    const request = put.apply(this, values);
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    window.isFrozen = true;
    return request;
  };
}"""
HOLD_THE_DATABASE = """async () => {
  const [{ name }] = await indexedDB.databases();
  const { target } = await new Promise((opened) => { indexedDB.open(name).onsuccess = opened });
  const saves = target.result.transaction("saves", "readwrite").objectStore("saves");
  (function keepBusy() { saves.count().onsuccess = keepBusy })();
}"""
PERSIST = "Object(navigator.storage).persist = async () => { window.askedToPersist = true }"
MID_WAR = {"seed": 148, "round": 1, "wars": 2, "you_count": 21}


def stored_points(tab):
    return len(tab.stored("results")), tab.stored("players")[0]["totals"]["points"]


def test_a_reload_a_crash_or_a_link_loses_nothing(new_tab):
    tab = new_tab(script=PERSIST).open("#seed=148")
    tab.flip(2)
    tab.expect(**MID_WAR)
    tab.wait_until_saved(2)
    with pytest.raises(Error), tab.page.expect_event("crash"):
        tab.page.goto("chrome://crash")
    tab.page.close()
    tab = new_tab(beside=tab).open()
    tab.expect(**MID_WAR)

    tab.follow("seed=1600")
    tab.expect(seed=1600)
    tab.reload().press("Go back")
    tab.expect(**MID_WAR)

    tab.choose("Settings")
    tab.panel.get_by_label("Look").select_option("dark")
    assert not tab.page.evaluate("window.askedToPersist")
    tab.finish("1600")
    assert tab.page.evaluate("window.askedToPersist")
    tab.reload()
    expect(tab.page.locator("#award")).to_have_text("+30 points")
    assert not tab.page.evaluate("window.askedToPersist")  # Firefox would ask the user each time.
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_two_tabs_neither_undo_a_save_nor_bring_one_back_nor_score_twice(tab, new_tab):
    tab.open("#seed=1600")
    other = new_tab(beside=tab).open("#seed=1600")
    tab.flip(4)
    tab.wait_until_saved(4)
    other.flip()
    other.expect(round=1)
    assert [save["position"] for save in tab.stored("saves")] == [4]

    tab.finish()
    tab.press("New game")
    tab.expect(round=0)
    other.flip()
    other.expect(round=2, points=30)
    assert "1600" not in [save["seed"] for save in tab.stored("saves")]
    other.finish()
    assert stored_points(tab) == (1, 30)


def test_a_page_frozen_for_back_lets_go_of_the_database_and_carries_on_when_shown(tab):
    tab.open("#seed=1600", until="engine").flip()
    tab.wait_until_saved(1)
    tab.page.evaluate(FREEZE_IN_MID_WRITE)
    tab.flip()
    tab.until("window.isFrozen")
    assert [save["position"] for save in tab.stored("saves")] == [1]
    expect(tab.notice).to_be_hidden()

    tab.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    tab.choose("Players")
    tab.submit(name="Otter")  # This write is behind the save's.
    expect(tab.page.locator("#your-name")).to_have_text("Otter")
    assert [save["position"] for save in tab.stored("saves")] == [2]


def test_a_flip_that_the_database_has_yet_to_take_outlives_a_reload(tab):
    tab.open("#seed=1600").flip()
    tab.wait_until_saved(1)
    tab.page.evaluate(HOLD_THE_DATABASE)
    tab.flip(2)
    tab.expect(round=3)
    tab.reload().expect(round=3)


def test_an_unreadable_save_is_set_aside(tab):
    tab.open(until="engine")
    spoiled = []
    for seed, change, words in [
        ("7", {"position": "three"}, "was damaged"),
        ("12", {"position": 9999}, "was damaged"),
        ("46", {"version": 2}, "newer version"),
    ]:
        tab.follow(f"seed={seed}")
        tab.expect(seed=seed)
        tab.flip()
        tab.wait_until_saved(1)
        save = next(save for save in tab.stored("saves") if save["seed"] == seed) | change
        spoiled.append(save)
        tab.store("saves", save, [save["player"], save["link"]])
        tab.follow(f"seed={seed}&")
        expect(tab.notice).to_contain_text(words)
        tab.expect(seed=seed, round=0)
    kept = [each["record"] for each in tab.stored("setAside")]
    assert sorted(kept, key=lambda save: int(save["seed"])) == spoiled


def test_a_newer_database_is_left_alone(tab):
    tab.open("#seed=1600").finish()
    tab.page.evaluate("""async () => {
      const [{ name }] = await indexedDB.databases();
      await new Promise((done) => { indexedDB.open(name, 2).onsuccess = done });
    }""")
    stores = ("players", "results", "saves")
    before = [tab.stored(store) for store in stores]
    tab.open("#seed=12")
    expect(tab.notice).to_contain_text("stored by a newer version")
    tab.finish()
    assert [tab.stored(store) for store in stores] == before
    assert tab.page.evaluate("async () => (await indexedDB.databases())[0].version") == 2


def test_with_storage_blocked_the_game_plays_and_says_so(new_tab):
    tab = new_tab(script=BLOCKED).open("#seed=1600")
    expect(tab.notice).to_contain_text("storage is blocked")
    tab.finish()
    tab.expect(round=24, points=30)


def test_a_win_outlasts_a_closed_a_full_and_a_lost_database(new_tab):
    tab = new_tab(script=FRAGILE).open("#seed=1600", until="engine")
    tab.page.evaluate("connection.close()")
    tab.finish()
    assert stored_points(tab) == (1, 30)
    expect(tab.notice).to_be_hidden()

    tab.page.evaluate("isFull = true")
    tab.finish("12")
    expect(tab.notice).to_contain_text("storage is full")
    expect(tab.page.locator("#award")).to_have_text("+30 points")
    assert stored_points(tab) == (1, 30)
    tab.page.evaluate("isFull = false")
    tab.follow("seed=646")
    expect(tab.notice).to_be_hidden()
    assert stored_points(tab) == (2, 60)

    tab.page.evaluate("isLost = true; connection.close()")
    tab.finish()
    expect(tab.notice).to_contain_text("has been lost")
    assert tab.board() == [["1", "Guest", "90"]]
    tab.page.evaluate("isLost = false")
    expect(tab.notice).to_be_hidden()
    assert stored_points(tab) == (3, 90)
