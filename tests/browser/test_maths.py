"""The door to the maths, chosen numbers and the album. tests/tutor holds what is decided."""

import re

from playwright.sync_api import expect

from tests.browser.child import expect_step, give, set_up, sums_on_the_table, unlock
from war.bridge.table import frames
from war.engine.chosen import USUAL_RULES

SHORT = "seed=15&deck=20&aces=low&down=1&pickup=winner&limit=2"


def flips_with(tab, chosen):
    return frames(tab.value("seed"), USUAL_RULES.changes(), 1, 99, chosen)


def answer(tab, flips):
    for flip in flips:
        tab.flip()
        give(tab, flip["right"]["value"])


def choose_maths(tab, name):
    tab.choose("Choose a game")
    tab.button(name, exact=False).click()


def test_a_child_practises_two_tables_fills_the_album_and_keeps_them_next_time(tab):
    tab.open().press("Learn maths")
    tab.button("Products", exact=False).click()
    tab.panel.get_by_text("Times tables").click()
    tab.press("8", "3")
    tab.row("Add a child").click()
    tab.submit(name="Mia")
    expect(tab.page.locator(".worked")).to_be_visible()
    first, *others = flips_with(tab, "times=3,8")

    tab.flip()
    expect(tab.reload().page.locator(".middle-card b")).to_have_text(str(first["middle"]))
    give(tab, first["right"]["value"])
    expect_step(tab, "solved")
    answer(tab, others)
    expect(tab.result).to_contain_text(f"{len(others) + 1} of {len(others) + 1}")
    facts = {tuple(sorted([each["middle"], *each["you"]["numbers"]])) for each in [first, *others]}
    expect(tab.page.locator(".turned")).to_have_accessible_name(re.compile(f": {len(facts)}$"))

    tab.press("New animal: Bear")
    expect(tab.button("New animal: Bear")).to_have_attribute("aria-pressed", "true")
    tab.press("Album")
    expect(tab.button("Bear")).to_have_attribute("aria-pressed", "true")
    cells = sum(len(set(fact)) for fact in facts)
    expect(tab.panel.locator("td:is(.silver, .gold)")).to_have_count(cells)
    tab.close_panel()

    tab.reload().press("Play again")
    tab.expect(round=0)
    answer(tab, flips_with(tab, "times=3,8")[:1])
    unlock(tab)
    expect(tab.panel.locator(".numbers summary")).to_contain_text("3, 8")
    expect(tab.panel.locator("td.notSeen").first).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf())) == 1

    seed = tab.value("seed")
    tab.press("Hand back to a grown-up")
    choose_maths(tab, "Products")
    expect(tab.row("Mia")).to_contain_text("3, 8")
    tab.row("Mia").click()
    tab.expect(seed=seed, round=1)
    assert [player["totals"]["points"] for player in tab.stored("players")] == [0, 0]


def test_a_class_link_begins_afresh_with_other_numbers_and_a_bad_one_says_why(tab):
    told = tab.page.locator(".told")
    tab.open(f"#{SHORT}&times=7").flip()
    give(tab, 21)
    expect(told).to_contain_text("Yes! 7 times 3 is 21.")
    expect(tab.page).to_have_url(re.compile("&times=7$"))

    tab.follow(f"{SHORT}&plus=9")
    tab.expect(round=0)
    for value in (12, 13):
        tab.flip()
        give(tab, value)
    expect(told).to_contain_text("War!")
    tab.reload().flip()
    expect(told).to_contain_text("What is 9 plus")
    unlock(tab)
    expect(tab.page.get_by_test_id("progress")).to_contain_text("3 of 3 right")

    tab.follow("times=12")
    expect(tab.notice).to_contain_text("numbers from 2 to 10")


def test_a_grown_up_answers_with_no_lock_and_a_link_still_asks_nothing(tab):
    tab.open("#seed=1600").flip(2)
    choose_maths(tab, "Sums")
    tab.row("Me").click()
    first, *_ = sums_on_the_table(tab)
    tab.flip()
    give(tab, first.your_value)
    expect_step(tab.reload(), "side")
    expect(tab.page.locator("#lock")).to_have_count(0)
    tab.page.keyboard.press("e")
    give(tab, first.right)

    tab.follow("seed=1&limit=3&compare=sum")
    tab.expect(seed=1)
    tab.finish()
    tab.page.go_back()
    expect_step(tab, "solved")
    tab.expect(round=1)
    tab.choose("Choose a game", "Unfinished games", "1600")
    tab.expect(seed=1600, round=2)
    expect(tab.page.locator("#skip")).to_be_visible()


def test_siblings_are_one_tap_behind_the_lock_and_the_lists_fit_their_screens(tab):
    tab.page.set_viewport_size({"width": 1366, "height": 650})
    tab.open().choose("Teach a child")
    expect(tab.button("Start")).to_be_in_viewport(ratio=1)
    expect(tab.row("For a class")).to_be_in_viewport(ratio=1)
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.choose("Choose a game")
    expect(tab.button("House rules", exact=False)).to_be_visible()
    expect(tab.row("Play a deal")).to_be_in_viewport(ratio=1)

    set_up(tab, "Mia")
    unlock(tab)
    tab.press("Hand back to a grown-up")
    choose_maths(tab, "Fives")
    tab.row("Add a child").click()
    tab.submit(name="Leo")
    tab.expect(you_count=10)
    unlock(tab)
    tab.press("Let Mia play")
    assert sums_on_the_table(tab)

    unlock(tab)
    tab.panel.get_by_label("Kind of game").select_option("differences")
    expect(tab.panel.locator("[data-kind=differences] td").first).to_have_text("0")
