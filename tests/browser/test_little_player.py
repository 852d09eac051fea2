"""What a little player sees and hears. tests/tutor holds the questions to the rules."""

import math
import re

from playwright.sync_api import expect

from tests.browser.child import expect_step, give
from tests.browser.spies import SOUND_SPY

TENS = "deck=40&aces=low&down=1&pickup=winner&limit=15"
# Your 3 beats a 2; then two 4s tie, and the computer's 5 wins the war and the game.
SHORT_FIVES = "seed=15&deck=20&aces=low&down=1&pickup=winner&limit=2"
VOICES = """window.spoken = [];
  window.voices = [{ name: "Online", lang: "en-GB", localService: false }];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  let isSpeaking = false;
  Object.defineProperty(speechSynthesis, "speaking", { get: () => isSpeaking });
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.cancel = () => { isSpeaking = false };
  speechSynthesis.speak = ({ text, voice }) => {
    window.firstSpokenIn ??= window.event?.type ?? "no gesture";
    if (text) isSpeaking = spoken.push(`${voice.name}: ${text}`) > 0;
  };"""
ADD_VOICE = """voices.push({ name: "Local", lang: "eng-US-f000", localService: true });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"))"""


def target(tab, answer):
    return tab.page.locator(f"#app button[value='{answer}']")


def told(tab):
    return tab.page.locator(".told > :first-child")


def ids_of_buttons(tab):
    buttons = tab.page.locator("#app button:visible:not([inert])").all()
    return [button.get_attribute("id") for button in buttons]


def deal(tab, seed, rules, little="yes"):
    tab.follow(f"seed={seed}&{rules}&little={little}")
    tab.expect(seed=seed, round=0)


def test_a_whole_game_ends_with_the_childs_answers(new_tab):
    tab = new_tab(has_touch=True).open(f"#{SHORT_FIVES}&little=yes")
    between, count = tab.page.locator(".between"), tab.page.locator(".seat.you .counter")
    expect(told(tab)).to_have_text("Watch! 4 is more than 1. So we tap that side. Now you!")
    expect(tab.page.locator(".worked .face")).to_have_count(2)
    expect_step(tab, "solved")
    assert ids_of_buttons(tab) == ["lock", "flip"]

    tab.flip(3)
    expect(told(tab)).to_have_text("Which card is higher?")
    expect(between).to_have_text("?")
    expect(count).to_have_css("opacity", "0")
    expect(tab.page.locator(".tally")).to_have_css("opacity", "1")
    for key in "enwa":
        tab.page.keyboard.press(key)
    expect_step(tab, "side")
    target(tab, "computer").evaluate("(side) => { side.click(); side.click() }")
    expect(told(tab)).to_have_text("Count each row. Does one reach further?")
    expect(tab.page.locator(".pips .you .full")).to_have_text(["1", "2", "3"])
    expect(tab.page.locator(".pips .computer .full")).to_have_text(["1", "2"])
    expect(tab.page.locator(".pips .icon")).to_have_count(0)
    tab.button("The same").tap()
    expect(told(tab)).to_have_text("Look! 3 is more than 2.")
    tab.expect(round=1, you_count=9, computer_count=9)
    tab.button("Three").tap()
    tab.expect(round=1, you_count=11, computer_count=9)
    tab.reload()
    expect(told(tab)).to_have_text("Yes! 3 is more than 2.")
    expect(between).to_have_text(">")

    for answer in ("equal", "computer"):
        tab.flip()
        target(tab, answer).tap()
    expect(told(tab)).to_have_text("Once more! Which card is higher?")
    tab.expect(round=2, you_count=8, computer_count=12)
    give(tab, "computer")
    tab.button("Three").tap()
    expect(tab.result).to_contain_text("2 of 3 right at the first try")
    expect(tab.result).to_have_attribute("data-winner", "computer")
    expect(tab.page.locator(".haul.winner")).to_have_class("haul computer winner")
    expect(tab.page.get_by_role("heading", name="Well done!")).to_be_focused()
    expect(tab.reload().result.get_by_role("listitem")).to_have_text(["3 > 2"])

    for _ in range(5):
        tab.page.keyboard.press("Space")
    tab.button("Play again").tap()
    tab.expect(round=0, you_count=10)
    assert tab.value("seed") != "15"
    expect(told(tab)).to_have_text("Turn the cards!")
    tab.flip()
    expect_step(tab, "side")
    expect(tab.page.locator(".tally")).to_have_css("opacity", "0")


def test_confetti_falls_only_for_answers_that_earned_it(new_tab):
    tab = new_tab(reduced_motion="no-preference").open()
    for seed, answers, title, has_confetti in [
        (15, ["computer", "you", "you"], "You kept going!", False),
        (1600, ["you"], "Every one right!", True),
    ]:
        deal(tab, seed, "limit=1" if has_confetti else "deck=20&aces=low&limit=1")
        tab.flip()
        for answer in answers:
            give(tab, answer)
        expect(tab.page.locator("#cheer")).to_have_text(title)
        assert (tab.page.locator("#confetti > *").count() > 0) == has_confetti


def test_the_first_miss_gives_the_way_and_the_second_the_answer(tab):
    tab.open()
    picture = tab.page.locator(".drawing").locator

    def miss(seed, rules, answer, way, little="yes"):
        deal(tab, seed, rules, little)
        tab.flip()
        give(tab, answer)
        expect(told(tab)).to_have_text(way)

    miss(1, "pickup=winner&limit=50", "computer", "Find each card on the stairs. Is one higher up?")
    expect(picture("b")).to_have_text([*map(str, range(2, 11)), *"JQKA"])
    expect(picture(".ladder > :has(.avatar)")).to_have_text(["10", "Q"])
    give(tab, "equal")
    expect(told(tab)).to_have_text("Look! Queen beats ten.")

    way = "You have 1. And the other side? Start at 10, and count back 3."
    miss(2, f"{TENS}&compare=difference", "you", way)
    expect(picture(".hop polygon")).to_have_count(3)
    expect(picture(".result-mark")).to_have_text("?")
    give(tab, "equal")
    expect(told(tab)).to_have_text("10 minus 3 is 7, but 6 minus 5 is only 1.")
    expect(picture(".result-mark")).to_have_text("7")

    miss(4, f"{TENS}&compare=fraction", "equal", re.compile("Compare each with a half"))
    expect(picture(".computer .cells i")).to_have_count(8)
    expect(picture(".computer .full")).to_have_count(4)
    give(tab, "computer")
    expect(told(tab)).to_have_text("Look! Three quarters is more than four eighths.")
    expect(picture(".avatar:has(.icon)")).to_have_class("avatar you")

    miss(2, f"{TENS}&compare=product", 11, "Count the dots, 5 at a time.", little="value")
    expect(picture(".group")).to_have_count(6)
    expect(tab.page.locator(".slate")).not_to_contain_text("30")
    give(tab, 11)
    expect(told(tab)).to_have_text("Look! 6 times 5 is 30.")
    expect(picture(".result-mark")).to_have_text("30")


def test_a_child_gives_a_sum_by_keyboard_and_hears_only_the_devices_own_voice(new_tab):
    tab = new_tab(script=VOICES).open(f"#seed=1&{TENS}&compare=sum&little=value")
    keyboard = tab.page.keyboard
    keyboard.press("Space")
    expect(told(tab)).to_have_text("What is 10 plus 4?")
    expect(tab.page.locator(".card.computer[data-card] .face:visible")).to_have_count(0)
    keyboard.press("ArrowUp")
    keyboard.type("13")
    expect(tab.page.locator(".typed")).to_have_text("13")
    expect(tab.page.locator(".slate")).not_to_contain_text("=")
    keyboard.press("Enter")
    expect(told(tab)).to_have_text("Start at the larger, 10, and count on 4.")
    give(tab, 14)
    expect(told(tab)).to_have_text("Yes! Which side has more?")
    expect(tab.page.locator(".card.computer[data-card] .face:visible")).to_have_count(2)
    expect(tab.page.locator("#flip")).to_be_focused()
    assert tab.page.evaluate("spoken") == []

    tab.page.evaluate(ADD_VOICE)
    for _ in range(3):
        keyboard.press("Enter")  # Flip asks again, and lets the voice finish.
    assert tab.page.evaluate("firstSpokenIn") == "keydown"  # Or iOS would stay silent.
    tab.button("9 plus 10").focus()
    for _ in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    tab.expect(round=1, computer_count=22)
    assert tab.page.evaluate("spoken") == [
        "Local: Yes! Which side has more? 10 plus 4, or 9 plus 10?",
        "Local: Yes! 19 is more than 14!",
    ]

    keyboard.press("Space")
    expect_step(tab, "value")
    keyboard.type("14\n")
    keyboard.press("ArrowUp")
    expect(told(tab)).to_have_text("Yes! 17 is more than 14.")


def test_typing_can_be_undone_and_any_keyboards_digits_count(new_tab):
    tab = new_tab(script=SOUND_SPY).open(f"#seed=1&{TENS}&compare=sum&little=value")
    keyboard, devtools = tab.page.keyboard, tab.page.context.new_cdp_session(tab.page)
    tab.flip()
    expect_step(tab, "value")
    target(tab, "enter").click()  # With nothing typed, this is no miss.
    keyboard.type("071234")
    expect(tab.page.locator(".typed")).to_have_text("712")
    for key in ("Backspace", "Delete"):
        keyboard.press(key)
    tab.press("Erase")
    for key, code in [("&", "Digit1"), ("'", "Digit4")]:  # A French keyboard, without Shift.
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(told(tab)).to_have_text("What is 10 plus 4?")
    tab.press("Check")
    expect(told(tab)).to_have_text("Yes! Which side has more?")
    keyboard.press("Alt+ArrowDown")
    expect(told(tab)).to_have_text("Yes! Which side has more?")

    tab.page.evaluate("heard = 0")
    for _ in range(11):
        target(tab, "you").click()
    assert tab.page.evaluate("heard") == 11


def test_the_lock_answers_a_wrong_number_and_a_last_game_ends_in_a_goodnight(tab):
    tab.open().choose("Teach a child")
    tab.panel.locator("[name=kind][value=fives]").check()
    tab.submit(name="Mia")
    tab.expect(you_count=10)
    tab.follow("seed=1600&limit=1")
    tab.expect(seed=1600)

    gate, field = tab.page.locator("#gate"), tab.page.locator("#gate input")
    tab.press("For grown-ups")
    tab.page.keyboard.type("11")
    expect(gate).to_contain_text("That isn't it")
    expect(field).to_have_value("")
    assert field.bounding_box()["y"] < 60  # Above any phone's keyboard.
    factors = re.findall(r"\d+", gate.inner_text())
    tab.page.keyboard.type(str(math.prod(map(int, factors))))
    tab.panel.get_by_role("checkbox", name="This is the last game").check()
    tab.close_panel()

    tab.flip()
    target(tab, "you").click()
    expect(tab.result).to_contain_text("Goodnight, Mia!")
    expect(tab.result).to_contain_text("1 of 1")
    expect(tab.button("Play again")).to_be_hidden()
    expect(tab.button("Flip")).to_be_hidden()
