"""Nothing is lost."""

import pytest
from playwright.sync_api import Error, expect

BLOCKED = """for (const name of ["indexedDB", "localStorage", "caches"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("denied", "SecurityError") },
  });
}"""
FAIL_PUTS = """(name) => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name === name) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
  };
}"""
MID_WAR = {"seed": 148, "round": 1, "wars": 2, "you_count": 21}


def test_a_reload_or_a_crashed_tab_resumes_mid_war(tab, new_tab):
    tab.open("#seed=148").flip(2)
    tab.expect(**MID_WAR)
    tab.reload().expect(**MID_WAR)
    with pytest.raises(Error), tab.page.expect_event("crash"):
        tab.page.goto("chrome://crash")
    tab.page.close()
    other = new_tab(beside=tab).open()
    other.expect(**MID_WAR)
    other.flip()
    other.expect(computer_count=35)


def test_a_reload_keeps_the_ending_and_the_settings(new_tab):
    tab = new_tab(
        script="Object(navigator.storage).persist = async () => { window.askedToPersist = true }"
    )
    tab.open("#seed=1600").choose("Settings")
    tab.panel.get_by_label("Look").select_option("dark")
    tab.panel.get_by_label("Speed").select_option("slow")
    tab.close_panel()
    assert not tab.page.evaluate("window.askedToPersist")
    tab.finish()
    assert tab.page.evaluate("window.askedToPersist")
    tab.reload()
    expect(tab.page.locator(".award")).to_have_text("+30 points")
    expect(tab.button("Speed: Slow")).to_be_visible()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_opening_a_link_keeps_the_game_under_way(tab):
    tab.open("#seed=148").flip(2)
    tab.expect(**MID_WAR)
    tab.open("#seed=tea").expect(seed="tea", round=0)
    tab.press("Go back")
    tab.expect(**MID_WAR)


def test_two_tabs_neither_undo_a_save_nor_score_twice(tab, new_tab):
    tab.open("#seed=1600")
    other = new_tab(beside=tab).open("#seed=1600")
    tab.flip(4)
    tab.expect(round=4)
    other.flip()
    other.expect(round=1)
    assert [save["position"] for save in tab.stored("saves")] == [4]
    for each in (tab, other):
        each.page.evaluate("document.querySelector('#skip').click()")
    for each in (tab, other):
        expect(each.result).to_be_visible()
        each.expect(points=30)
    assert len(tab.stored("results")) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"position": "three"}, "was damaged"),
        ({"position": 9999}, "was damaged"),
        ({"version": 2}, "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside(tab, change, words):
    tab.open("#seed=7").flip(3)
    tab.expect(round=3)
    spoiled = tab.stored("saves")[0] | change
    tab.store("saves", spoiled, [spoiled["player"], spoiled["link"]])
    tab.reload()
    expect(tab.notice).to_contain_text(words)
    tab.flip()
    tab.expect(seed=7, round=1)
    assert [each["record"] for each in tab.stored("setAside")] == [spoiled]


def test_a_newer_database_is_left_alone(tab):
    tab.open().finish("1600")
    tab.page.evaluate("""async () => {
      const [{ name }] = await indexedDB.databases();
      await new Promise((done) => { indexedDB.open(name, 2).onsuccess = done });
    }""")
    tab.open("#seed=12")
    expect(tab.notice).to_contain_text("stored by a newer version")
    tab.flip()
    tab.expect(round=1)


def test_with_storage_blocked_the_game_plays_and_says_so(new_tab):
    tab = new_tab(script=BLOCKED).open("#seed=1600")
    expect(tab.notice).to_contain_text("storage is blocked")
    tab.finish()
    tab.expect(round=24, points=30)


def test_with_storage_full_a_finish_is_stored_whole_or_not_at_all(tab):
    tab.open("#seed=1600").flip()
    tab.expect(round=1)
    tab.page.evaluate(FAIL_PUTS, "saves")  # The last of the transaction's three writes.
    tab.flip()
    tab.expect(round=2)
    expect(tab.notice).to_contain_text("storage is full")
    tab.finish()
    assert (tab.stored("results"), tab.stored("players")[0]["totals"]["points"]) == ([], 0)
    tab.reload().expect(round=1)
    tab.finish()
    tab.expect(points=30)
