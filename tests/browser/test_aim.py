"""A tap lands on what it was aimed at, however impatient the finger."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.child import expect_step, sums_on_the_table
from tests.browser.finger import Finger, centre_of
from tests.browser.host import SITE
from tests.server.process import server_process

SIZES = [(320, 568), (844, 390), (820, 1180), (1440, 900)]
SUMS = "deck=40&aces=low&down=1&pickup=winner&limit=2&compare=sum&little=value"
QUESTION = "Are these two the same person?"


def at_each_size(tab):
    for number, (width, height) in enumerate(SIZES, start=1):
        tab.page.set_viewport_size({"width": width, "height": height})
        yield number


def drum_on(finger, locator, outcome):
    """Tap, wait for what the tap brings, and go on tapping in that place."""
    point = centre_of(locator)
    finger.tap(point)
    outcome()
    finger.drum(point)
    return point


def showing(locator, text):
    return lambda: expect(locator).to_contain_text(text)


def test_a_drumming_child_gives_only_the_answers_meant_and_keeps_the_ending(new_tab):
    tab = new_tab(has_touch=True).open()
    finger, again = Finger(tab), tab.button("Play again")

    def answer(given, next_step):
        button = tab.page.locator(f"#app button[value='{given}']")
        return drum_on(finger, button, lambda: expect_step(tab, next_step))

    for seed in at_each_size(tab):
        tab.follow(f"seed={seed}&{SUMS}")
        tab.expect(seed=seed, round=0)
        *flips, last = sums_on_the_table(tab)
        for flip in [*flips, last]:
            # Its top edge is the nearest to the values that come up.
            top = centre_of(tab.page.locator("#flip"))
            top["y"] = tab.page.locator("#flip").bounding_box()["y"] + 4
            finger.tap(top)
            expect_step(tab, "value")
            finger.tap(top | {"y": top["y"] - 36}, after_ms=200)
            tab.page.keyboard.type(str(flip.your_value))
            slate = answer("enter", "side")
            if flip is not last:
                answer(flip.right, "solved")
        # The other hand gives the last answer, while this one drums where Play again will be.
        finger.drum(slate)
        tab.page.locator(f"#app button[value='{last.right}']").press("Enter")
        target = centre_of(again)
        for step in range(1, 21):
            finger.tap(
                {axis: slate[axis] + (target[axis] - slate[axis]) * step / 20 for axis in "xy"}, 300
            )
        for point in [target, top] * 3:  # Two fingers, one of them where Flip was.
            finger.tap(point, after_ms=150)
        finger.drum(target)
        asked = 2 * (len(flips) + 1)
        expect(tab.result).to_contain_text(f"{asked} of {asked}")
        tab.expect(seed=seed)
        finger.tap(target)
        tab.expect(round=0)


def test_a_finger_on_flip_gives_the_other_finger_no_new_aim(new_tab):
    tab = new_tab(has_touch=True).open(f"#seed=1&{SUMS}")
    finger, flip = Finger(tab), centre_of(tab.page.locator("#flip"))
    slate = tab.page.locator(".slate").bounding_box()
    values = {"x": slate["x"] + 40, "y": slate["y"] + slate["height"] - 30}
    finger.tap(values)
    finger.tap(flip, after_ms=120)
    expect_step(tab, "value")
    for point in [values, flip] * 3:
        finger.tap(point, after_ms=120)
    expect(tab.page.locator(".typed")).to_have_text("")
    finger.tap(values)
    expect(tab.page.locator(".typed")).to_have_text("6")


def test_a_quick_finger_loses_no_digit_along_the_pad(new_tab):
    tab = new_tab(has_touch=True).open(f"#seed=1&{SUMS}")
    finger = Finger(tab)
    tab.flip()
    expect_step(tab, "value")
    one, two, three = (tab.page.locator(f".pad [value='{key}']").bounding_box() for key in "123")
    # Each tap is near the one before, though the first is far from the last.
    places = [one["x"] + one["width"] - 5, two["x"] + two["width"] / 2, three["x"] + 5]
    finger.tap({"x": places[0], "y": one["y"] + 20})
    for x in places[1:]:
        finger.tap({"x": x, "y": one["y"] + 20}, after_ms=150)
    expect(tab.page.locator(".typed")).to_have_text("123")


def test_a_resting_hand_is_no_answer_but_a_slow_tap_is(new_tab):
    tab = new_tab(has_touch=True).open("#seed=15&deck=20&aces=low&limit=1&little=yes")
    finger = Finger(tab)
    tab.flip()
    expect_step(tab, "side")
    finger.tap(centre_of(tab.page.locator(".pick[value=computer]")), held_ms=2500)
    finger.tap(centre_of(tab.page.locator(".pick[value=you]")), held_ms=1200)
    expect(tab.result).to_contain_text("1 of 1")


@pytest.fixture
def url(tmp_path):
    with server_process(SITE, tmp_path / "war.sqlite3") as (_, url):
        yield url


def test_a_second_tap_answers_no_question_and_leaves_no_ending(new_tab, url):
    tab = new_tab(url=url, has_touch=True).open()
    finger, title = Finger(tab), tab.page.locator("#panel-title")
    for number in at_each_size(tab):
        tab.follow(f"seed=left{number}")
        tab.expect(seed=f"left{number}")
        tab.flip()
        tab.expect(round=1)
        tab.follow(f"seed=1600&limit={number}")
        tab.expect(seed=1600)
        tab.flip(number - 1)
        drum_on(finger, tab.page.get_by_test_id("your-deck"), showing(tab.result, "win"))
        tab.expect(seed=1600, round=number)

        drum_on(finger, tab.page.locator("#menu"), showing(title, "Menu"))
        for row in ("Choose a game", "Unfinished games"):
            drum_on(finger, tab.row(row), showing(title, row))
        bin_ = tab.panel.locator(".row-with-tools .round-button")
        drum_on(finger, bin_, showing(title, "Remove"))
        drum_on(finger, tab.panel.locator(".danger"), showing(title, "Unfinished games"))
        expect(bin_).to_have_count(0)

        tab.choose("Players", "Sign up")
        tab.panel.locator("[name=name]").fill(f"Otter {number}")
        tab.panel.locator("[name=passphrase]").fill("four green teapots")
        drum_on(finger, tab.panel.locator("form button"), showing(tab.panel, QUESTION))
        expect(tab.panel).to_contain_text(
            f"“Otter {number}” leaves the list" if number > 1 else "“Guest” leaves the list"
        )
        expect(tab.panel.locator(".person img")).to_have_count(1)
        drum_on(finger, tab.button("Yes"), showing(tab.message, "has been joined with"))
        expect(title).to_have_text("Players")
        tab.choose("Players", "Add a player")
        tab.submit(name=f"Player {number}")
        expect(tab.page.locator("#your-name")).to_have_text(f"Player {number}")


def backup_of(names, copy):
    game = {"seed": f"{copy}", "rules": {"limit": 1}, "finishedAt": copy}
    players = [
        {"id": f"{name}{copy}", "name": name, "account": None, "games": [game], "saves": []}
        for name in names
    ]
    file = {
        "format": "war-backup",
        "version": 1,
        "players": players,
        "settings": {},
        "setAside": [],
    }
    return json.dumps(file).encode()


def test_each_pair_of_an_import_is_asked_about_and_those_joined_are_named(new_tab):
    tab = new_tab(has_touch=True).open()
    finger, names = Finger(tab), ["Ada", "Ben", "Cy", "Di", "Ed"]
    tab.import_file(backup_of(names, 1))
    expect(tab.message).to_contain_text("5 players")
    tab.import_file(backup_of(names, 2))
    expect(tab.panel).to_contain_text("1 of 5")
    for number in at_each_size(tab):
        drum_on(finger, tab.button("Yes"), showing(tab.panel, f"{number + 1} of 5"))
    # A quick tap that makes up for a near miss counts.
    box = tab.button("No").bounding_box()
    finger.tap({"x": box["x"] + 20, "y": box["y"] - 25})
    finger.tap({"x": box["x"] + 20, "y": box["y"] + 10}, after_ms=200)
    expect(tab.message).to_contain_text("from the file: Ada, Ben, Cy, and Di.")
