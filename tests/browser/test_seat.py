"""Who is seated, and the lock. tests/web/family.test.js holds whose each game and answer is."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.child import expect_step, give, play, set_up, sums_on_the_table, unlock
from tests.browser.test_players import LOSABLE, backup_of

SHORT_SUMS = "seed=1&limit=1&compare=sum"
# Notes each button that is ever in view, from the page's first frame on.
NOTE_BUTTONS = """window.seen = new Set();
  (function look() {
    for (const button of document.querySelectorAll("#app button:not([inert], [value])")) {
      if (button.checkVisibility({ visibilityProperty: true })) seen.add(button.id);
    }
    requestAnimationFrame(look);
  })();"""
PRESS_EVERYTHING = """() => {
  for (const button of document.querySelectorAll("#app button:not(#lock, #flip)")) button.click();
}"""


def expect_only_the_childs_buttons(tab):
    tab.page.evaluate(PRESS_EVERYTHING)
    for key in "ewans?m":
        tab.page.keyboard.press(key)
    tab.until("seen.has('lock')")
    assert set(tab.page.evaluate("[...seen]")) == {"lock", "flip"}
    expect(tab.panel).to_be_hidden()


def set_time(tab, day, hour):
    tab.page.clock.set_system_time(datetime(2027, 1, day, hour, tzinfo=UTC))
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_class_link_is_locked_while_it_loads_and_its_taps_skip_no_question(new_tab, host):
    wasm = host.hold(".wasm")
    tab = new_tab(script=NOTE_BUTTONS).open("#seed=1&limit=3&compare=sum&little=yes", until=None)
    tab.flip(3)
    expect_only_the_childs_buttons(tab)
    wasm.set()
    first, *_ = sums_on_the_table(tab)
    give(tab, first.right)
    expect_step(tab, "solved")
    tab.expect(round=1)
    expect(tab.panel).to_be_hidden()


def test_a_childs_table_stays_locked_and_hers_when_the_database_is_lost(new_tab):
    tab = new_tab(script=LOSABLE + NOTE_BUTTONS).open("#seed=1600")
    set_up(tab, "Mia")
    sums_on_the_table(tab)
    tab.close_panel()
    tab.page.evaluate("sessionStorage.isLost = true")
    tab.reload()
    expect_only_the_childs_buttons(tab)
    tab.page.go_back()
    tab.follow(SHORT_SUMS)
    tab.expect(seed=1)
    (flip,) = sums_on_the_table(tab)
    tab.flip()
    give(tab, flip.your_value)
    give(tab, flip.right)
    expect(tab.result).to_contain_text("Every one right, Mia!")

    unlock(tab)
    expect(tab.panel).to_contain_text("storage is blocked or has been lost")
    tab.press("Hand back to a grown-up")
    tab.finish("1600")
    tab.choose("Players")
    tab.press("Delete Mia", "Delete Mia")
    expect(tab.message).to_contain_text("nobody can be deleted just now")
    tab.page.evaluate("delete sessionStorage.isLost")
    expect(tab.notice).to_be_hidden()
    assert tab.board() == [["1", "Guest", "30"], ["2", "Mia", "0"]]
    tab.choose("Teach a child", "Mia")
    expect(tab.panel).to_contain_text("Today: 2 of 2 right")


def test_the_goodnight_is_the_childs_until_morning(tab, new_tab):
    tab.open()
    set_time(tab, 4, 19)
    set_up(tab, "Mia")
    sums_on_the_table(tab)
    unlock(tab)
    tab.panel.get_by_label("This is the last game").check()
    tab.panel.get_by_label("Kind of game").select_option("fives")
    tab.expect(you_count=10)
    tab.follow(SHORT_SUMS)
    tab.expect(seed=1)
    play(tab, sums_on_the_table(tab))
    expect(tab.result).to_contain_text("Goodnight, Mia!")

    other = new_tab(beside=tab).open(until=None)  # A clock that has been set keeps no marks.
    expect(other.result).to_contain_text("Goodnight, Mia!")
    other.page.keyboard.press("Space")
    unlock(other)
    other.panel.get_by_label("Kind of game").select_option("fives")
    other.expect(you_count=10)
    other.close_panel()
    expect(other.result).to_contain_text("Goodnight, Mia!")

    for each in (tab, other):
        set_time(each, 5, 7)
    expect(tab.button("Play again")).to_be_visible()
    expect(other.button("Flip")).to_be_visible()
    other.expect(round=0)


def test_a_child_takes_over_a_namesakes_player_only_when_asked(tab):
    tab.open().choose("Players")
    tab.submit(name="Sam")
    expect(tab.page.locator("#your-name")).to_have_text("Sam")
    set_up(tab, "sam", "fives")
    tab.answer("Sam is already a player on this device.", "Cancel")
    assert [player.get("little") for player in tab.stored("players")] == [None]
    tab.submit(name="sam")
    tab.press("Make Sam a little player")
    tab.expect(you_count=10)
    unlock(tab)
    tab.press("Hand back to a grown-up")
    tab.expect(you_count=26)


def test_a_change_of_player_that_nobody_chose_is_said_and_then_stands(tab):
    name = tab.page.locator("#your-name")
    tab.open().import_file(backup_of(name="Otter").encode())
    expect(name).to_have_text("Otter")
    expect(tab.notice).to_contain_text("Otter is playing now.")

    tab.import_file(backup_of(name="Ada").replace('"file"', '"a"').encode())
    expect(tab.message).to_contain_text("1 player")
    expect(name).to_have_text("Otter")
    tab.reload()
    expect(name).to_have_text("Otter")

    tab.choose("Players")
    tab.press("Delete Otter", "Delete Otter")
    expect(tab.notice).to_contain_text("Ada is playing now.")
    tab.close_panel()
    tab.flip()
    expect(tab.notice).to_be_hidden()
