"""Little player. tests/bridge holds its answers to the ladder."""

import math
import re

from playwright.sync_api import expect

# Seed 1 opens with your 10 on a 9, and seed 148 with a tie.
NUMBERS = "deck=40&down=1&pickup=winner&limit=30&aces=low"
VOICES = """window.spoken = [];
  window.voices = [{ lang: "en-GB", localService: false }];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.localService]);"""


def pick(tab, side):
    tab.page.locator(f"#side-{side} .pick").click()


def leave(tab):
    tab.button("Leave Little player").press("Enter")
    question = tab.page.locator("#gate").inner_text()
    tab.page.keyboard.type(str(math.prod(map(int, re.findall(r"\d", question)))))


def test_a_child_picks_the_higher_card_and_a_parent_sees_what_was_confused(new_tab):
    tab = new_tab(script=VOICES).open()
    caption, ladder = tab.page.locator("#caption"), tab.page.locator("#ladder")
    tab.press("Little player")
    expect(tab.page).to_have_url(re.compile(f"&{NUMBERS}$"))
    expect(tab.page.get_by_role("button")).to_have_count(2)  # The lock, and Flip.

    tab.follow(f"seed=1&{NUMBERS}")
    tab.expect(seed=1)
    tab.flip(3)
    expect(caption).to_have_text("Which card is higher?")
    tab.expect(round=1, you_count=19, computer_count=19)
    for key in "enwa":
        tab.page.keyboard.press(key)
    for _ in range(2):
        pick(tab, "computer")
    expect(ladder.locator("li")).to_have_text([str(rank) for rank in range(1, 11)])
    expect(ladder.locator(".you")).to_have_text("10")
    expect(ladder.locator(".computer")).to_have_text("9")
    assert tab.page.evaluate("spoken") == []  # The only voice would send the text to a server.

    tab.page.evaluate("voices.push({ lang: 'en-US', localService: true })")
    tab.press("Ten")
    expect(caption).to_contain_text("Ten beats nine.")
    expect(ladder).to_be_hidden()
    tab.expect(seed=1, round=1, you_count=21, computer_count=19)
    assert tab.page.evaluate("spoken") == [["Ten beats nine.", True]]

    tab.follow("seed=148")
    tab.expect(seed=148)
    tab.flip()
    pick(tab, "you")
    expect(caption).to_contain_text("Tap the other one too")
    pick(tab, "computer")
    expect(caption).to_have_text("War! 2 cards at stake")

    tab.reload().press("Leave Little player")
    tab.page.locator("#gate input").fill("11")
    expect(tab.page.locator("#menu")).to_be_hidden()
    pick(tab, "you")
    leave(tab)
    tab.choose("Little player")
    expect(tab.panel.locator(".confusions")).to_have_text(re.compile(r"^\s*9 and 10\s*1 time\s*$"))
    expect(tab.panel).to_contain_text("no English voice of its own")


def test_each_player_has_an_animal_and_a_drumming_thumb_leaves_the_verdict_up(tab):
    tab.open("#seed=1", until="engine").choose("Your animal")
    tab.press("Panda")
    tab.choose("Little player")
    tab.panel.get_by_role("checkbox", name="Little player").check()
    expect(tab.page.locator("#limit")).to_have_text("/30")
    tab.follow("seed=1600&limit=1")
    tab.expect(seed=1600)
    tab.flip()
    pick(tab, "you")
    tab.page.clock.set_fixed_time(0)
    tab.flip()
    expect(tab.result).to_have_attribute("data-winner", "you")
    tab.press("Play again")
    expect(tab.result).to_be_visible()
    tab.page.clock.set_fixed_time(2)
    tab.press("Play again")
    tab.expect(round=0)
    assert tab.page.url.endswith("&limit=1")

    avatar = tab.page.locator("#side-you .avatar")
    expect(avatar).to_have_css("background-image", re.compile("panda"))
    leave(tab)
    tab.choose("Players", "Add a player")
    tab.submit(name="Zed")
    expect(avatar).to_have_css("background-image", re.compile("fox"))
