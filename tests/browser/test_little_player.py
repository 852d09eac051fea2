"""What a little player sees and hears. tests/tutor holds the questions to the rules."""

import math
import re

from playwright.sync_api import expect

from tests.browser.test_play import SOUND_SPY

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


def deal(tab, seed, rules):
    tab.follow(f"seed={seed}&{rules}&little=yes")
    tab.expect(seed=seed, round=0)


def test_a_whole_game_ends_with_the_childs_answers(new_tab):
    tab = new_tab(has_touch=True).open(f"#{SHORT_FIVES}&little=yes")
    assert ids_of_buttons(tab) == ["lock", "flip"]

    tab.flip(3)
    expect(told(tab)).to_have_text("Which card is higher?")
    for key in "enwa":
        tab.page.keyboard.press(key)
    for wrong in ("computer", "equal"):
        target(tab, wrong).tap()
    expect(told(tab)).to_have_text("Look! 3 is more than 2.")
    expect(tab.page.locator(".pips .you .full")).to_have_text(["1", "2", "3"])
    expect(tab.page.locator(".pips .computer .full")).to_have_text(["1", "2"])
    tab.expect(round=1, you_count=9, computer_count=9)
    tab.button("Three").tap()
    tab.expect(round=1, you_count=11, computer_count=9)
    tab.reload()
    expect(told(tab)).to_have_text("Yes! 3 is more than 2.")

    for answer in ("equal", "computer"):
        tab.flip()
        target(tab, answer).tap()
    expect(tab.result).to_contain_text("2 of 3 right at the first try")
    expect(tab.result).to_have_attribute("data-winner", "computer")
    expect(tab.page.get_by_role("heading", name="Well done!")).to_be_focused()

    for _ in range(5):
        tab.page.keyboard.press("Space")
    tab.button("Play again").tap()
    tab.expect(round=0, you_count=10)
    assert tab.value("seed") != "15"


def test_each_kind_of_game_explains_a_miss_in_its_own_picture(tab):
    tab.open()

    def miss(seed, rules, answer, explanation):
        deal(tab, seed, rules)
        tab.flip()
        expect(told(tab)).to_contain_text("Which")
        target(tab, answer).click()
        expect(told(tab)).to_have_text(explanation)
        return tab.page.locator(".explanation").locator

    ladder = miss(1, "pickup=winner&limit=50", "computer", "Look! Queen beats ten.")
    expect(ladder("b")).to_have_text([*map(str, range(2, 11)), *"JQKA"])
    expect(ladder("> :has(.avatar)")).to_have_text(["10", "Q"])

    words = "10 minus 3 is 7, but 6 minus 5 is only 1."
    line = miss(2, f"{TENS}&compare=difference", "you", words)
    expect(line(".you .hop")).to_have_count(5)
    expect(line(".stop")).to_have_text(["1", "7"])

    words = "6 times 5 is 30, and 10 times 3 is 30 too."
    dots = miss(2, f"{TENS}&compare=product", "you", words)
    expect(dots(".computer .full")).to_have_count(10)
    expect(dots("b")).to_have_text(["30", "30"])
    expect(dots(".avatar [href='#icon-equal']")).to_have_count(2)

    bars = miss(4, f"{TENS}&compare=fraction", "equal", "Look! 3 over 4 is more than 4 over 8.")
    expect(bars(".computer .cells i")).to_have_count(8)
    expect(bars(".computer .full")).to_have_count(4)
    expect(bars(".avatar:has(.icon)")).to_have_class("avatar you")


def test_a_child_gives_a_sum_by_keyboard_and_hears_only_the_devices_own_voice(new_tab):
    tab = new_tab(script=VOICES).open(f"#seed=1&{TENS}&compare=sum&little=value")
    keyboard, choices = tab.page.keyboard, tab.page.locator(".choices button")
    keyboard.press("Space")
    expect(told(tab)).to_have_text("What is 10 plus 4?")
    expect(choices).to_have_count(4)
    keyboard.press("ArrowUp")
    keyboard.type("1")
    expect(tab.page.locator(".sum b")).to_have_text("1")
    keyboard.type("3")
    expect(told(tab)).to_have_text("Start at 10, and count on 4.")
    expect(tab.page.locator(".line .stop")).to_have_text("14")
    target(tab, 14).press("Enter")
    expect(told(tab)).to_have_text("Yes! Which side has more?")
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
    expect(choices).to_have_count(4)
    keyboard.type("14")
    keyboard.press("ArrowUp")
    expect(told(tab)).to_have_text("Yes! 17 is more than 14.")


def test_typing_can_be_undone_and_any_keyboards_digits_count(new_tab):
    tab = new_tab(script=SOUND_SPY).open(f"#seed=1&{TENS}&compare=sum&little=value")
    keyboard, devtools = tab.page.keyboard, tab.page.context.new_cdp_session(tab.page)
    tab.flip()
    expect(tab.page.locator(".choices button")).to_have_count(4)
    for key in ("1", "Backspace"):
        keyboard.press(key)
    for key, code in [("&", "Digit1"), ("'", "Digit4")]:  # A French keyboard, without Shift.
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(told(tab)).to_have_text("Yes! Which side has more?")
    keyboard.press("Alt+ArrowDown")
    expect(told(tab)).to_have_text("Yes! Which side has more?")

    keyboard.press("ArrowUp")
    tab.flip()
    wrong = tab.page.locator(".choices button:not([value='17'], [value='14'])").first
    wrong.wait_for()
    tab.page.evaluate("heard = 0")
    for _ in range(11):
        wrong.click()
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
    assert ids_of_buttons(tab) == ["lock"]
