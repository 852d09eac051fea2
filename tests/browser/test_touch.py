"""The table under a small thumb."""

from playwright.sync_api import expect

SIZES = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (820, 1180), (1440, 900)]
ROOM = 12
# Whatever acts within some pixels of a box, other than the deck and Flip.
CONTROLS_NEAR = """([{ x, y, width, height }, room]) =>
  [...document.querySelectorAll("#app :is(button, input, a):not(#flip)")].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return control.checkVisibility({ visibilityProperty: true }) &&
      left < x + width + room && right > x - room && top < y + height + room && bottom > y - room;
  }).map((control) => control.id || control.textContent.trim())"""

CORNERS_ON_DECK = """({ x, y, width, height }) => [x + 1, x + width - 1].flatMap((left) =>
  [y + 1, y + height - 1].map((top) =>
    Boolean(document.elementFromPoint(left, top).closest("#your-deck"))))"""


def test_drumming_counts_each_tap_once_and_a_finger_sees_its_press(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, reduced_motion="no-preference").open("#seed=7")
    devtools = tab.page.context.new_cdp_session(tab.page)
    boxes = [tab.page.locator(name).bounding_box() for name in ("#flip", "#your-deck")]
    # Your deck starts in the middle and then makes way, but a finger need not follow it.
    fingers = [{"x": box["x"] + 20, "y": box["y"] + 20} for box in boxes]
    for finger, moving in zip(fingers, ["#flip", "#your-deck .back"], strict=True):
        top = f"document.querySelector('{moving}').getBoundingClientRect().top"
        tab.until("document.getAnimations().length === 0")
        at_rest = tab.page.evaluate(top)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tab.until(f"{top} > {at_rest} + 1")
        devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        tab.until(f"{top} < {at_rest} + 1")

    for finger in fingers * 20:
        tab.page.touchscreen.tap(**finger)
    tab.wait_until_saved(40)
    assert tab.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    tab.choose("Settings")
    expect(tab.panel).not_to_contain_text("Keyboard shortcuts")


def test_all_of_the_starts_large_deck_goes_on_flipping(tab):
    tab.open()
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.follow(f"seed=7&limit={width}")
        tab.expect(seed=7, round=0)
        large = tab.page.locator("#your-deck .back").bounding_box()
        tab.flip()
        tab.expect(round=1)
        assert tab.page.evaluate(CORNERS_ON_DECK, large) == [True] * 4, (width, height)


def test_nothing_that_acts_is_beside_the_deck_or_flip_or_comes_up_where_they_were(new_tab):
    tab = new_tab(has_touch=True).open()
    faults = []
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.follow(f"seed=2122&limit={width}")
        tab.expect(seed=2122, round=0)
        tab.flip()
        tab.expect(round=1)
        boxes = [tab.page.locator(name).bounding_box() for name in ("#flip", "#your-deck")]
        for moment, room in [("in play", ROOM), ("at the end", 0)]:
            for box in boxes:
                near = tab.page.evaluate(CONTROLS_NEAR, [box, room])
                faults += [f"{width}x{height}, {moment}: {each}" for each in near]
            if room:
                tab.finish()
    assert faults == []


def test_no_control_moves_and_no_notice_covers_or_moves_the_table(new_tab):
    tab = new_tab(has_touch=True, viewport={"width": 390, "height": 720}).open("#seed=388")

    def boxes(selector):
        return [each.bounding_box() for each in tab.page.locator(selector).all()]

    tools = boxes("#menu, #new-game, #share")
    tab.finish()
    assert boxes("#menu, #new-game, #share") == tools
    tab.press("Look back")
    [step_back] = boxes("#step-back")
    for number in (14, 13):
        tab.page.touchscreen.tap(step_back["x"] + 22, step_back["y"] + 22)
        tab.expect(round=number)
    assert boxes("#menu, #new-game, #share") == tools

    tab.follow("seed=1600")
    tab.expect(seed=1600)
    tab.flip()
    tab.expect(round=1)
    tab.follow("seed=7")
    tab.expect(seed=7)
    tab.flip()
    tab.expect(round=1)
    expect(tab.notice).to_contain_text("Your last game is kept")
    table, notice = boxes(".seat, .card[data-card], .lead, #flip"), tab.notice.bounding_box()
    assert notice["y"] + notice["height"] <= min(box["y"] for box in table)
    tab.press("Dismiss")
    assert boxes(".seat, .card[data-card], .lead, #flip") == table

    tab.press("Change player")
    expect(tab.panel).to_contain_text("Players")
