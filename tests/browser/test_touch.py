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


def test_drumming_counts_each_tap_once_and_a_finger_sees_its_press(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, reduced_motion="no-preference").open("#seed=7")
    devtools = tab.page.context.new_cdp_session(tab.page)
    boxes = [tab.page.locator(name).bounding_box() for name in ("#flip", "#your-deck")]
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
    tab.press("Look back", "Step back")  # It waits for the moves before it.
    expect(tab.notice).to_contain_text("Looking back")
    assert tab.stored("saves")[0]["position"] == 40
    assert tab.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    tab.choose("Settings")
    expect(tab.panel).not_to_contain_text("Keyboard shortcuts")


def test_nothing_that_acts_is_beside_the_deck_or_flip_or_comes_up_where_they_were(new_tab):
    tab = new_tab(has_touch=True).open()
    faults = []
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.follow(f"seed=2122&limit={width}")
        tab.expect(seed=2122, round=0)
        tab.flip()
        tab.press("Look back")
        boxes = [tab.page.locator(name).bounding_box() for name in ("#flip", "#your-deck")]
        for moment, room in [("in play", ROOM), ("at the end", 0)]:
            for box in boxes:
                near = tab.page.evaluate(CONTROLS_NEAR, [box, room])
                faults += [f"{width}x{height}, {moment}: {each}" for each in near]
            if room:
                tab.press("Look back")
                tab.finish()
    assert faults == []
