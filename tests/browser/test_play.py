"""Playing at the table. tests/bridge covers what the frames hold."""

import re

from playwright.sync_api import expect

# What a page translator does: each text node gives way to an element with other words.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => data.trim())) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: "translated" }));
  }
}"""
SOUND_SPY = """window.heard = 0; navigator.audioSession = {};
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { heard++; start.call(this) };"""
SLOW_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  get state() { return window.isAwake ? "running" : "suspended"; }
};"""


def cards_in_play(tab):
    """Yours, then the computer's."""
    return [
        tab.page.locator(f"#side-{side} .card[data-card]").get_attribute("data-card")
        for side in ("you", "computer")
    ]


def record_changes(tab, selector):
    tab.page.locator(selector).evaluate("""(element) => {
      window.changes = [];
      new MutationObserver(() => changes.push(element.textContent))
        .observe(element, { childList: true });
    }""")


def test_a_whole_game_by_hand_scores_once_and_only_after_the_cards_turn(new_tab):
    tab = new_tab(reduced_motion="no-preference", script=SOUND_SPY).open("#seed=1600")
    tab.expect(you_count=26, computer_count=26, round=0, points=0)
    assert tab.page.evaluate("heard") == 0
    tab.page.get_by_test_id("your-deck").click()
    tab.expect(round=1, you_count=27, computer_count=25)
    assert cards_in_play(tab) == ["JS", "7C"]
    expect(tab.page.locator("#side-you .prize")).to_have_attribute("data-shows", "winner")
    expect(tab.page.locator("#announcer")).to_have_text(
        "Jack beats seven. You take 2 cards. 27 to 25."
    )
    tab.until("heard > 0 && navigator.audioSession.type === 'ambient'")

    tab.page.get_by_test_id("points").evaluate("""(points) => new MutationObserver(() => {
      window.scoredAt = document.querySelector("[data-testid=you-count]").textContent;
    }).observe(points, { childList: true })""")
    tab.flip(28)
    tab.expect(round=24, wars=5, you_count=52, computer_count=0, points=30)
    assert tab.page.evaluate("scoredAt") == "52"
    expect(tab.result).to_have_attribute("data-winner", "you")
    expect(tab.button("Flip")).to_be_hidden()

    tab.page.keyboard.press("m")
    tab.open("#seed=1600").flip(3)
    tab.finish()
    expect(tab.page.locator(".award")).to_contain_text("scores once")
    tab.expect(points=30)
    assert (tab.page.evaluate("heard"), tab.logged) == (0, [])


def test_the_first_flip_is_heard_however_long_the_audio_takes_to_wake(new_tab):
    tab = new_tab(script=SOUND_SPY + SLOW_AUDIO).open("#seed=1600")
    tab.flip(3)
    tab.expect(round=3)
    assert tab.page.evaluate("heard") == 0
    tab.page.evaluate("isAwake = true; audio.dispatchEvent(new Event('statechange'))")
    assert tab.page.evaluate("heard") == 1


def test_wars_and_endings_are_shown_and_told_even_under_a_page_translator(tab):
    tab.open("#seed=148")
    caption, buried = tab.page.locator("#caption"), tab.page.locator(".buried > *")
    tab.flip()
    expect(caption).to_have_text("War! 2 cards at stake")
    tab.page.evaluate(TRANSLATE)
    tab.flip()
    expect(caption).to_have_text("Double war! 10 cards at stake")
    expect(buried.and_(tab.page.locator(".down"))).to_have_count(6)
    tab.flip()
    expect(caption).to_have_text("The computer takes 18 cards")
    tab.expect(round=1, wars=2, you_count=17, computer_count=35)
    expect(buried.and_(tab.page.locator(":not(.down)"))).to_have_count(16)

    for seed, winner, reason, words in [
        ("46", "computer", "all_cards", "The computer took all 52 cards"),
        ("646", "you", "short", "left, and a war needs 4"),
        ("7", "computer", "limit", "after 1000 rounds. The computer has more cards: 34 to 18"),
        ("4", "you", "limit", "From round 429, the cards went round in circles. It's 26 each"),
        ("388", "computer", "short", "You had 3 cards left, and a war needs 4"),
    ]:
        tab.page.evaluate(TRANSLATE)
        tab.finish(seed)
        expect(tab.result).to_contain_text(words)
        expect(tab.page.locator("#announcer")).to_contain_text(words)
        expect(tab.result).to_have_attribute("data-winner", winner)
        expect(tab.result).to_have_attribute("data-reason", reason)
        expect(tab.page.locator("#story")).not_to_contain_text("translated")
    tab.expect(points=60, round=15)
    expect(tab.page.locator(".rarity")).to_contain_text(re.compile(r"Only 1 game in \d+ is over"))
    assert cards_in_play(tab) == ["JD", "JH"]
    expect(tab.page.locator("#side-you .card[data-card]")).to_be_in_viewport(ratio=1)


def test_next_war_stops_short_of_the_end_and_a_loop_is_told(tab):
    tab.open("#seed=4")
    for wars in range(1, 8):
        tab.press("Next war")
        tab.expect(wars=wars)
    expect(tab.notice).to_be_hidden()
    tab.press("Next war")
    tab.expect(round=999, points=0)
    expect(tab.page.locator("#caption")).to_have_text("One flip left!")
    expect(tab.button("Next war")).to_be_hidden()
    expect(tab.notice).to_contain_text("going in circles")
    tab.press("See the verdict")
    tab.expect(round=1000, points=30)


def test_looking_back_and_watching_again_change_nothing(tab):
    tab.open("#seed=1600").flip(3)
    tab.press("Look back", "Step back")
    tab.expect(round=2, you_count=28)
    slider = tab.page.get_by_role("slider")
    slider.press("ArrowLeft")
    tab.expect(round=1, you_count=27)
    assert cards_in_play(tab) == ["JS", "7C"]
    expect(slider).to_have_attribute("max", "3")  # Any more would give the game's length away.

    tab.finish()
    tab.press("Step back")
    expect(tab.result).to_be_hidden()
    tab.press("Step forward")
    expect(tab.page.locator("#announcer")).to_have_text("You win! You took all 52 cards.")
    tab.press("Watch again")
    expect(tab.notice).to_contain_text("replay")
    tab.finish()
    tab.press("Return to game")
    tab.expect(round=24, points=30)
    assert len(tab.stored("results")) == 1


def test_new_game_keeps_the_rules_and_loses_nothing_even_when_tapped_twice(tab):
    tab.open().press("Quick game")
    expect(tab.page).to_have_url(re.compile("limit=50"))
    first = tab.value("seed")
    tab.flip()
    tab.expect(round=1)
    for _ in range(2):
        seed = tab.value("seed")
        tab.press("New game")
        expect(tab.page.get_by_test_id("seed")).not_to_have_text(seed)
    assert re.fullmatch(r".*/#seed=[2-9a-z]{10}&pickup=winner&limit=50", tab.page.url)
    tab.reload().press("Go back")
    tab.expect(seed=first, round=1)


def test_auto_play_stops_at_wars_if_asked_says_only_those_and_plays_to_the_end(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=1600")
    auto_play = tab.button("Auto-play")
    tab.choose("Settings")
    tab.panel.get_by_label("Stop Auto-play at each war").check()
    tab.close_panel()
    record_changes(tab, "#announcer")
    auto_play.click()
    tab.press("Speed: Normal")
    tab.expect(round=5, wars=1)
    expect(auto_play).to_have_attribute("aria-pressed", "false")
    assert tab.page.evaluate("changes") == ["Two fours. War! 2 cards at stake."]

    auto_play.click()
    expect(auto_play).to_have_attribute("aria-pressed", "true")
    tab.flip()
    expect(auto_play).to_have_attribute("aria-pressed", "false")

    tab.follow("seed=1600&limit=4")
    tab.expect(round=0)
    auto_play.click()
    expect(tab.result).to_have_attribute("data-reason", "limit")
    expect(tab.page.locator("#auto-play")).to_have_attribute("aria-pressed", "false")


def test_every_shortcut_acts_and_space_flips_whatever_was_clicked_last(tab):
    tab.open("#seed=1600")
    page, pressed = tab.page, set()

    def press(key, shown_as=None):
        pressed.add(shown_as or key.upper())
        page.keyboard.press(key)

    tab.press("Next war")
    tab.expect(round=5, wars=1)
    for key, shown_as, number in [
        ("Space", "Space", 5),
        ("f", None, 6),
        ("ArrowLeft", "←", 5),
        ("ArrowLeft", "←", 4),
        ("ArrowRight", "→", 5),
        ("Escape", "Esc", 6),
    ]:
        press(key, shown_as)
        tab.expect(round=number)
    press("w")
    tab.expect(wars=2)
    for key, hint in [("v", "Speed: Fast"), ("m", "Sound off")]:
        press(key)
        expect(page.locator("#hint")).to_have_text(hint)
    for state in ("true", "false"):
        press("a")
        expect(tab.button("Auto-play")).to_have_attribute("aria-pressed", state)
    press("e")
    expect(page.locator("#verdict")).to_be_focused()
    press("n")
    tab.expect(round=0)
    expect(tab.button("Flip")).to_be_focused()
    for key, words in [("s", "Send this deal"), ("?", "How long does a game take?")]:
        press(key)
        expect(tab.panel).to_contain_text(words)
        press("f")
        tab.close_panel()
    expect(tab.button("Flip")).to_be_focused()
    assert [save["position"] for save in tab.stored("saves")] == [0]

    tab.choose("Settings", "Keyboard shortcuts")
    assert set(tab.panel.locator("kbd").all_inner_texts()) == pressed
