"""The grown-up's side of Little player. tests/tutor holds what the tutor decides."""

import re

from playwright.sync_api import expect

from tests.browser.child import expect_step, give, play, set_up, sums_on_the_table, unlock
from war.engine.rules import PRESETS
from war.tutor.answers import comparisons

ONE_VOICE = """speechSynthesis.getVoices = () => [{ name: "A", lang: "en", localService: true }];
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.speak = () => {};"""
CALLS = """window.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...more) {
    if (message.path?.[0] === "call") calls.push(message.argumentList[0].value);
    return post.call(this, message, ...more);
  };"""


def test_a_parent_sets_a_child_up_sees_each_answer_once_and_gets_their_own_game_back(new_tab):
    tab = new_tab(script=CALLS).open("#seed=1600&down=1")
    progress = tab.page.get_by_test_id("progress")
    tab.flip(3)
    tab.expect(round=3)
    set_up(tab, "Mia")
    sums_on_the_table(tab)
    tab.follow("seed=1&limit=3&compare=sum")  # A shorter game than the one that she was dealt.
    tab.expect(seed=1)
    first, *others = sums_on_the_table(tab)

    tab.flip()
    give(tab, 99)
    tab.reload()
    give(tab, first.your_value)  # Asked again, but this is a second try.
    give(tab, first.right)
    tab.reload()
    expect_step(tab, "solved")
    unlock(tab)
    expect(progress).to_contain_text("Today: 1 of 2 right at the first try")
    tab.panel.get_by_label("This is the last game").check()
    tab.close_panel()

    play(tab, others)
    give(tab, first.your_value)  # Her miss comes once more, before the goodnight.
    score = f"{2 * len(others) + 1} of {2 * len(others) + 2}"
    expect(tab.result).to_contain_text(score)
    tab.reload()
    expect(tab.result).to_contain_text("Goodnight")
    expect(tab.button("Play again")).to_be_hidden()
    unlock(tab)
    expect(progress).to_contain_text(f"Today: {score} right")
    tab.panel.get_by_label("This is the last game").uncheck()
    tab.close_panel()

    # The tutor's deal is ready, so Python is asked only for its cards.
    tab.until("calls.includes('next_deal')")
    tab.page.evaluate("calls.length = 0")
    tab.press("Play again")
    expect(tab.result).to_be_hidden()
    assert tab.page.evaluate("calls")[0] == "frames"

    unlock(tab)
    tab.press("Hand back to a grown-up")
    tab.expect(seed=1600, round=3)
    assert tab.page.url.endswith("#seed=1600&down=1")
    games = {player["name"]: player["totals"]["games"] for player in tab.stored("players")}
    assert games == {None: 0, "Mia": 1}

    tab.choose("Players", "Export and import")
    with tab.page.expect_download() as download:
        tab.press("Export")
    other = new_tab().open()
    for _ in range(2):
        other.import_file(download.value.path().read_bytes())
        expect(other.message).to_contain_text(re.compile("Imported|already"))
    other.choose("Teach a child", "Mia")
    expect(other.page.get_by_test_id("progress")).to_contain_text(f"Today: {score} right")
    other.press("Let Mia play")
    sums_on_the_table(other)  # No game of hers came with the file, and Classic is too long.


def test_two_tabs_share_a_childs_answers_and_a_reload_gives_her_no_game_of_the_parents(new_tab):
    parents = new_tab().open("#seed=1600")
    tab = new_tab(beside=parents).open()
    set_up(tab, "Mia")
    first, *_ = sums_on_the_table(tab)
    tab.flip()
    expect_step(tab, "value")

    parents.reload().expect(seed=tab.value("seed"), round=1)
    give(tab, 99)
    unlock(tab)
    expect(tab.page.get_by_test_id("progress")).to_contain_text("Today: 0 of 1 right")
    give(parents, first.your_value)
    unlock(parents)
    expect(parents.page.get_by_test_id("progress")).to_contain_text("Today: 0 of 1 right")
    expect_step(tab.reload(), "side")


def test_a_parent_is_told_of_a_shortcut_and_of_no_fact(tab):
    tab.open()
    set_up(tab, "Mia", "products")
    expect(tab.page.locator(".worked")).to_be_visible()
    tab.follow("seed=1&deck=40&aces=low&down=1&pickup=winner&limit=15&compare=product")
    tab.expect(seed=1)
    for flip in list(comparisons("1", PRESETS["products"]))[:6]:
        tab.flip()
        # Adding is right for 2 x 2, which then needs no second try.
        for answer in dict.fromkeys([sum(flip.yours), flip.your_value, flip.right]):
            give(tab, answer)
    unlock(tab)
    progress = tab.page.get_by_test_id("progress")
    a, b = flip.yours
    expect(progress).to_contain_text("Seems to add the two cards")
    expect(progress).to_contain_text(f"For {a} \u00d7 {b} they gave {a + b}, and it is {a * b}.")
    expect(progress).to_contain_text("Try this")
    expect(progress).to_contain_text("Products: nothing is sure yet")


def test_a_class_link_holds_for_the_visit_and_changes_nothing_on_the_device(new_tab):
    tab = new_tab(script=ONE_VOICE).open("#seed=1600", until="engine")
    tab.flip(2)
    tab.expect(round=2)
    tab.page.keyboard.press("m")
    tab.choose("Teach a child", "For a class")
    tab.panel.get_by_label("Kind of game").select_option("sums")
    message = tab.page.get_by_test_id("message")
    expect(message).to_contain_text("compare=sum&little=value")
    link = message.inner_text().split()[-1]
    tab.press("Show the QR code")
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    assert tab.panel.locator(".qr").bounding_box()["height"] > 620

    def device():
        local = tab.page.evaluate("({ ...localStorage })")
        kept = {key: text for key, text in local.items() if not key.endswith("head-start")}
        return kept, [tab.stored(store) for store in ("players", "saves", "results")]

    before = device()
    tab.open(link.removeprefix(tab.root).replace("limit=15", "limit=3"))
    flips, address = sums_on_the_table(tab), tab.page.url
    play(tab, flips[:1])
    tab.reload()
    expect_step(tab, "solved")
    play(tab, flips[1:])
    expect(tab.result).to_contain_text(f"{2 * len(flips)} of {2 * len(flips)}")
    tab.press("Play again")
    expect(tab.page).not_to_have_url(address)
    play(tab, sums_on_the_table(tab)[:1])
    unlock(tab)
    asked = 2 * len(flips) + 2
    expect(tab.page.get_by_test_id("progress")).to_contain_text(f"Today: {asked} of {asked} right")
    tab.panel.get_by_label("Say the cards aloud").check()
    tab.until("Object.values(sessionStorage).join().includes('\"voice\":true')")
    assert device() == before
    tab.press("Hand back to a grown-up")
    tab.expect(seed=1600, round=2)
