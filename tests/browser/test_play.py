"""Playing at the table."""

import re

import pytest
from playwright.sync_api import expect

from war import Game


def cards_showing(tab):
    return tab.page.eval_on_selector_all(".card.face-up", "(all) => all.map((c) => c.dataset.card)")


def test_a_whole_game_by_hand_scores_once(tab):
    tab.open("#seed=1600").expect(you_count=26, computer_count=26, round=0, points=0)
    tab.page.locator("#your-deck").click()
    tab.expect(round=1, you_count=27, computer_count=25)
    assert cards_showing(tab) == ["JS", "7C"]
    expect(tab.page.locator("[data-mark=winner]")).to_have_attribute("data-card", "JS")
    expect(tab.page.locator("#announcer")).to_have_text("Your jack beats a seven. 27 to 25.")

    tab.flip(28)
    tab.expect(round=24, wars=5, you_count=52, computer_count=0, points=30)
    expect(tab.result).to_have_attribute("data-winner", "you")
    expect(tab.button("Flip")).to_be_disabled()

    tab.open("#seed=1600").expect(round=0)
    tab.finish()
    expect(tab.page.locator(".award")).to_contain_text("scores once")
    tab.expect(points=30)
    assert tab.logged == []


def test_each_flip_plays_one_war_and_then_shows_the_buried_cards(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=148")
    caption = tab.page.locator("#caption")
    tab.flip()
    tab.expect(round=1, wars=1, you_count=25)
    expect(caption).to_have_text("War! 2 cards at stake")
    tab.flip()
    expect(caption).to_have_text("Double war! 10 cards at stake")
    assert sorted(cards_showing(tab)) == ["2D", "2H", "AD", "AS"]
    tab.flip()
    expect(caption).to_have_text("The computer takes 18 cards")
    tab.expect(round=1, wars=2, you_count=17, computer_count=35)
    assert len(cards_showing(tab)) == 18
    tab.until("[...document.images].every((face) => face.naturalWidth > 0)")


def test_every_ending_is_explained(tab):
    tab.open()
    for seed, winner, reason, words in [
        ("46", "computer", "all_cards", "It took every card"),
        ("388", "computer", "short", "You had too few cards"),
        ("646", "you", "short", "The computer had too few cards"),
        ("7", "computer", "limit", "34 to 18"),
        ("1", "you", "limit", "40 to 12"),
        ("4", "you", "limit", "level goes to you"),
    ]:
        tab.finish(seed)
        expect(tab.result).to_contain_text(words)
        assert [tab.result.get_attribute(f"data-{n}") for n in ("winner", "reason")] == [
            winner,
            reason,
        ]
    tab.expect(points=90)
    game = Game.from_seed("4")
    game.finish()
    facts = ["1,000", "7", *map(str, game.story[1:])]
    expect(tab.page.locator(".facts dd")).to_have_text(facts)


def test_the_verdict_is_the_last_thing_said_however_the_end_is_reached(tab):
    announcer = tab.page.locator("#announcer")
    verdict = "You win! You took every card."
    tab.open("#seed=1600").finish()
    tab.expect(round=24, you_count=52)
    expect(announcer).to_have_text(verdict)

    tab.press("Step back")
    tab.expect(round=23)
    expect(announcer).not_to_have_text(verdict)
    tab.press("Step forward")
    tab.expect(round=24, you_count=52)
    expect(announcer).to_have_text(verdict)


def test_a_round_changes_the_tally_the_score_and_the_chart_together(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=1600")
    tab.flip()
    tab.until("document.querySelector('#chart .line').getAttribute('d')?.includes('L')")
    tab.page.evaluate("""() => {
      const parts = ["[data-testid=round]", "[data-testid=you-count]", "#chart"]
        .map((selector) => document.querySelector(selector));
      window.drawn = [];
      const read = () => [parts[0].textContent, parts[1].textContent,
        parts[2].querySelector(".line").getAttribute("d").split("L").length - 1];
      const observer = new MutationObserver(() => drawn.push(read()));
      for (const part of parts) {
        observer.observe(part, { subtree: true, childList: true, attributes: true });
      }
    }""")
    tab.flip()
    tab.expect(round=2, you_count=28)
    assert tab.page.evaluate("drawn") == [["2", "28", 2]]


def test_fast_taps_are_each_counted_once(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, reduced_motion="no-preference").open("#seed=7")
    targets = [tab.page.locator(name).bounding_box() for name in ("#flip", "#your-deck")]
    for box in targets * 20:
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    tab.press("Step back")  # Actions run in order, so every tap has been played by then.
    expect(tab.notice).to_contain_text("Looking back")
    assert tab.stored("saves")[0]["position"] == 40
    assert tab.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


@pytest.mark.parametrize(
    ("target", "moving"), [("#flip", "#flip"), ("#your-deck", "#your-deck .pile-top")]
)
def test_a_finger_sees_its_press_before_it_lifts(new_tab, target, moving):
    tab = new_tab(has_touch=True, is_mobile=True).open("#seed=7")
    devtools = tab.page.context.new_cdp_session(tab.page)
    box = tab.page.locator(target).bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    top = f"document.querySelector('{moving}').getBoundingClientRect().top"
    at_rest = tab.page.evaluate(top)

    for parting, rounds in [("touchCancel", 0), ("touchEnd", 1)]:
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tab.until(f"{top} > {at_rest} + 1")
        devtools.send("Input.dispatchTouchEvent", {"type": parting, "touchPoints": []})
        tab.until(f"{top} < {at_rest} + 1")
        tab.expect(round=rounds)


def test_next_war_and_the_loop_notice(tab):
    tab.open("#seed=4")
    war_rounds = [played.number for played in Game.from_seed("4") if played.wars]
    for number in war_rounds:
        tab.press("Next war")
        tab.expect(round=number)
    expect(tab.notice).to_be_hidden()

    save = tab.stored("saves")[0]
    tab.store("saves", save | {"position": 480 + 7}, [save["player"], save["link"]])
    tab.reload().expect(round=480)
    expect(tab.notice).to_be_hidden()
    tab.flip()
    expect(tab.notice).to_contain_text("going in circles")
    tab.press("See the verdict")
    tab.expect(round=1000, points=30)


def test_looking_back_changes_nothing(tab):
    tab.open("#seed=1600").flip(3)
    tab.press("Step back")
    tab.expect(round=2, you_count=28)
    tab.page.get_by_role("slider").fill("1")
    tab.expect(round=1, you_count=27)
    assert cards_showing(tab) == ["JS", "7C"]
    # The chart stops at the present, and so does the slider.
    assert tab.page.locator("#chart .line").get_attribute("d").count("L") == 3
    tab.page.get_by_role("slider").fill("20")
    tab.expect(round=3)

    tab.finish()
    tab.page.get_by_role("slider").fill("2")
    expect(tab.result).to_be_hidden()
    tab.press("Return to game", "Watch again")
    expect(tab.notice).to_contain_text("replay")
    tab.finish()
    tab.press("Return to game")
    tab.expect(round=24, points=30)
    assert len(tab.stored("results")) == 1


def test_new_game_loses_nothing_even_when_tapped_twice(tab):
    tab.open("#seed=7").flip(3)
    for _ in range(2):
        seed = tab.value("seed")
        tab.press("New game")
        expect(tab.page.get_by_test_id("seed")).not_to_have_text(seed)
    assert re.fullmatch(r".*/#seed=[2-9a-z]{10}", tab.page.url)
    tab.press("Go back")
    tab.expect(seed=7, round=3)

    tab.follow("seed=12")
    tab.press("Dismiss")
    tab.choose("Unfinished games", "7")
    tab.expect(seed=7, round=3)


def test_the_keyboard_does_everything(tab):
    tab.open("#seed=1600")
    keys = tab.page.keyboard
    for key, round in [
        ("Space", 1),
        ("f", 2),
        ("ArrowLeft", 1),
        ("Escape", 2),
        ("w", 5),
        ("e", 24),
    ]:
        keys.press(key)
        tab.expect(round=round)
    expect(tab.page.locator("#verdict")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    tab.expect(round=0)
    expect(tab.button("Flip")).to_be_focused()
    keys.press("Space")
    tab.expect(round=1)
    keys.press("?")
    expect(tab.panel).to_contain_text("How long does a game take?")
    keys.press("f")
    keys.press("Escape")
    expect(tab.button("Flip")).to_be_focused()
    assert tab.stored("saves")[0]["position"] == 1


def test_sound_waits_for_a_gesture_and_mute_is_remembered(new_tab):
    spy = """window.heard = []; navigator.audioSession = {};
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        heard.push(when);
        start.call(this, when);
      };"""
    tab = new_tab(script=spy).open("#seed=7")
    assert tab.page.evaluate("heard.length") == 0
    tab.flip(5)
    tab.until("heard.length > 0 && navigator.audioSession.type === 'ambient'")
    tab.choose("Sound")
    tab.reload().flip(3)
    tab.finish()
    assert tab.page.evaluate("heard.length") == 0
