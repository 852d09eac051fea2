"""Playing at the table. tests/bridge covers what the frames hold."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import launch_options
from tests.browser.spies import SOUND_SPY
from tests.browser.tab import PHONE, Tab

SOFTWARE_GPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"]
# What a page translator does: each text node gives way to an element with other words.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => data.trim())) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: "translated" }));
  }
}"""
SLOW_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; this.suspend(); }
  resume() { return window.isSlow ? Promise.resolve() : super.resume(); }
}; window.isSlow = true; window.ended = 0;
  const { connect } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (to) {
    this.onended = () => ended++;
    connect.call(this, to);
  };"""
# A context that is made while the device refuses audio never wakes.
REFUSED_AUDIO = """window.isRefusing = true; window.AudioContext = class extends AudioContext {
  isDead = isRefusing;
  constructor() { super(); window.audio = this; }
  get state() { return this.isDead ? "suspended" : super.state; }
  resume() { return this.isDead ? Promise.reject(new Error("refused")) : super.resume(); }
  suspend() { return this.isDead ? Promise.reject(new Error("refused")) : super.suspend(); }
}"""
HIDE_TAB = """Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"))"""
# The batches of changes to the table, and what is animated, until it has come to rest.
WATCH_FLIP = """() => new Promise((resolve) => {
  const [writes, moving] = [[], new Set()];
  const observer = new MutationObserver((changes) => {
    writes.push(changes.length);
    for (const { effect } of document.getAnimations()) {
      for (const frame of effect.getKeyframes()) Object.keys(frame).map((key) => moving.add(key));
    }
  });
  const { cancel } = Animation.prototype;
  Animation.prototype.cancel = function () {
    if (writes.length) resolve([writes.length, [...moving].sort()]);
    cancel.call(this);
  };
  const everything = { subtree: true, attributes: true, childList: true, characterData: true };
  for (const part of document.querySelectorAll("#app > :not(.strip)")) {
    observer.observe(part, everything);
  }
  document.querySelector("#flip").click();
})"""
MEAN_DIFFERENCE = """async (files) => {
  const [one, other] = await Promise.all(files.map(async (bytes) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(picture, 0, 0);
    return pen.getImageData(0, 0, width, height).data;
  }));
  return one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;
}"""
IS_CLEAR_OF = """(part, cover) => {
  const [own, its] = [part, cover].map((each) => each.getBoundingClientRect());
  const isShown = part.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return isShown && (own.top >= its.bottom || own.right <= its.left);
}"""
FACES = """[...document.querySelectorAll(".card[data-card]")].map((card) => [
  card.dataset.card,
  card.querySelector("b").textContent,
  card.querySelector(".face").className.match(/suit-(.)/)[1],
  [...card.querySelectorAll("img")].map(({ src }) => src.match(/(\\w+)[.]png$/)[1]),
])"""
TENS = "deck=40&aces=low&down=1&pickup=winner&limit=15"


def cards_in_play(tab):
    """Yours, then the computer's, each as they are read."""
    read = """(cards) => cards.map((card) => [card.getBoundingClientRect(), card.dataset.card])
      .sort(([one], [other]) => one.x + one.y - other.x - other.y).map(([, name]) => name)"""
    return [
        " ".join(tab.page.locator(f".card.{side}[data-card]:not(.buried)").evaluate_all(read))
        for side in ("you", "computer")
    ]


def record_changes(tab, selector):
    tab.page.locator(selector).evaluate("""(element) => {
      window.changes = [];
      new MutationObserver(() => changes.push(element.textContent))
        .observe(element, { childList: true });
    }""")


def test_a_whole_game_by_hand_scores_once(new_tab):
    tab = new_tab(reduced_motion="no-preference", script=SOUND_SPY).open("#seed=1600")
    tab.expect(you_count=26, computer_count=26, round=0, points=0)
    assert tab.page.evaluate("heard") == 0
    tab.page.get_by_test_id("your-deck").click()
    tab.expect(round=1, you_count=27, computer_count=25)
    assert cards_in_play(tab) == ["JS", "7C"]
    expect(tab.page.locator("[data-card][data-mark=winner]")).to_have_attribute("data-card", "JS")
    expect(tab.page.locator("#announcer")).to_have_text(
        "Jack beats seven. You take 2 cards. 27 to 25."
    )
    tab.until("heard > 0 && navigator.audioSession.type === 'ambient'")

    tab.flip(28)
    tab.expect(round=24, wars=5, you_count=52, computer_count=0, points=30)
    expect(tab.result).to_have_attribute("data-winner", "you")
    expect(tab.button("Flip")).to_be_hidden()

    tab.page.keyboard.press("m")
    tab.open("#seed=1600").flip(3)
    tab.finish()
    expect(tab.page.locator(".award")).to_contain_text("scores once")
    tab.expect(points=30)
    assert (tab.page.evaluate("heard"), tab.logged) == (0, [])


def test_audio_sleeps_when_idle_muted_or_hidden_and_no_flip_goes_unheard(new_tab):
    tab = new_tab(script=SLOW_AUDIO).open("#seed=1600")
    tab.flip()
    tab.expect(round=1)
    assert tab.page.evaluate("[audio.state, ended]") == ["suspended", 0]
    tab.page.evaluate("isSlow = false; audio.resume()")
    tab.until("ended === 2")  # The card's brush, and the winner's note.

    tab.until("audio.state === 'suspended'")
    tab.flip()
    tab.until("ended === 4")
    # On a clock that stands still, only muting or hiding can suspend it.
    tab.page.evaluate("window.setTimeout = () => 0")
    tab.page.keyboard.press("m")
    tab.until("audio.state === 'suspended'")
    tab.page.keyboard.press("m")
    tab.flip()
    tab.until("audio.state === 'running'")
    tab.page.evaluate(HIDE_TAB)
    tab.until("audio.state === 'suspended'")


def test_sound_comes_back_after_the_browser_has_refused_it(new_tab):
    tab = new_tab(script=REFUSED_AUDIO).open("#seed=1600")
    tab.flip(2)
    tab.expect(round=2)
    tab.page.evaluate("isRefusing = false")
    tab.flip()
    tab.until("audio.state === 'running'")


def test_a_flip_writes_the_page_once_and_the_compositor_does_the_rest(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=148")
    tab.flip(2)
    tab.expect(wars=2)
    writes, moving = tab.page.evaluate(WATCH_FLIP)
    assert writes == 1
    assert set(moving) - {"composite", "computedOffset", "easing", "offset"} == {
        "opacity",
        "transform",
    }


def test_faces_that_were_made_ready_are_the_right_ones_whatever_comes_next(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=1600")
    for action in ("Flip", "Flip", "Next war", "Flip", "New game", "Flip"):
        tab.until("document.getAnimations().length === 0")
        told = tab.page.locator("#announcer").text_content()
        tab.press(action)
        expect(tab.page.locator("#announcer")).not_to_have_text(told)
        for card, index, suit, pictures in tab.page.evaluate(FACES):
            assert (index + suit, pictures) == (card, [card] * 2 if card[0] in "JQK" else [])


def test_the_cards_come_back_after_the_gpu_process_is_lost(chromium, host):
    with chromium.launch(**launch_options(), args=SOFTWARE_GPU) as browser:
        tab = Tab(browser.new_page(viewport=PHONE, reduced_motion="reduce"), host.url)
        tab.open("#seed=1600", until="engine").flip()
        tab.expect(round=1)
        jack = tab.page.locator("[data-card=JS]")
        jack.locator("img").first.evaluate("(picture) => picture.decode()")
        tab.page.evaluate("document.fonts.ready")
        before = jack.screenshot()
        devtools = browser.new_browser_cdp_session()

        def gpu_processes():
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            return {each["id"] for each in processes if each["type"] == "GPU"}

        lost = gpu_processes()
        devtools.send("Browser.crashGpuProcess")
        while not gpu_processes() - lost:
            tab.page.evaluate("new Promise(requestAnimationFrame)")
        pictures = [list(each) for each in (before, jack.screenshot())]
        # Another process may smooth the edges differently.
        assert tab.page.evaluate(MEAN_DIFFERENCE, pictures) < 8


def test_two_cards_are_laid_and_told_in_the_order_that_they_are_read(tab):
    tab.open(f"#seed=8&{TENS}&compare=difference").flip()
    announcer, values = tab.page.locator("#announcer"), tab.page.locator(".hand .value")
    expect(announcer).to_contain_text("You have 6 minus 3. The computer has")
    assert cards_in_play(tab)[0] == "6C 3C"
    expect(tab.page.locator(".hand.you")).to_have_attribute("data-sign", "\N{MINUS SIGN}")
    expect(tab.page.locator("#left")).to_have_text("14 rounds left")

    tab.follow(f"seed=1&{TENS}&compare=fraction")
    tab.expect(seed=1)
    tab.flip()
    expect(announcer).to_contain_text("Nine tenths is more than four tenths. The computer takes 4")
    expect(values).to_have_text(["= 9/10", "= 2/5"])
    assert cards_in_play(tab) == ["4C 10C", "9H 10D"]
    tab.finish(f"17&{TENS}&compare=sum")
    expect(tab.result).to_contain_text("had one card left, and a round needs two")


def test_wars_and_endings_are_shown_and_told_even_under_a_page_translator(tab):
    tab.open("#seed=148")
    caption, buried = tab.page.locator("#caption"), tab.page.locator(".card.buried[data-card]")
    tab.flip()
    expect(caption).to_have_text("War! 2 cards at stake")
    tab.page.evaluate(TRANSLATE)
    tab.flip()
    expect(caption).to_have_text("Double war! 10 cards at stake")
    face_down = buried.and_(tab.page.locator("[style*='rotateY(-180deg)']"))
    expect(face_down).to_have_count(6)
    tab.flip()
    expect(caption).to_have_text("The computer takes 18 cards")
    tab.expect(round=1, wars=2, you_count=17, computer_count=35)
    assert (buried.count(), face_down.count()) == (16, 0)
    expect(tab.page.locator("[data-mark=best]")).to_have_attribute("data-card", "KC")
    expect(tab.page.locator(".seat.you .mood")).to_have_attribute("data-mood", "sad")
    lead, knot = (tab.page.locator(name).bounding_box() for name in (".lead", "#pull .computer"))
    assert 0.3 < (knot["x"] - lead["x"]) / lead["width"] < 0.4  # Your share is 17 of 52.

    for seed, winner, reason, words in [
        ("46", "computer", "all_cards", "The computer took all 52 cards"),
        ("646", "you", "short", "The computer had no cards left for the war"),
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
        expect(tab.page.locator("#moment")).not_to_contain_text("translated")
    tab.expect(points=60, round=15)
    expect(tab.page.locator("#moment")).to_have_text("In round 1 you led by 2 cards.")
    tab.press("More about this game")
    expect(tab.page.locator(".rarity")).to_contain_text(re.compile(r"Only 1 game in \d+ is over"))
    assert cards_in_play(tab) == ["JD", "JH"]
    expect(tab.page.locator(".card.you[data-card]:not(.buried)")).to_be_in_viewport(ratio=1)


def test_next_war_stops_short_of_the_end_and_a_loop_is_told(tab):
    tab.open("#seed=4")
    for wars in range(1, 8):
        tab.press("Next war")
        tab.expect(wars=wars)
    expect(tab.notice).to_be_hidden()
    tab.press("Next war")
    tab.expect(round=999, points=0)
    expect(tab.page.locator("#hint")).to_have_text("No more wars to skip to. One flip left!")
    expect(tab.notice).to_contain_text("going in circles")
    tab.press("See the verdict")
    tab.expect(round=1000, points=30)
    assert tab.page.locator("#hint").text_content() == ""

    tab.follow("seed=388")  # Its last flip but one decides a war.
    tab.expect(seed=388)
    tab.press(*["Next war"] * 8)
    expect(tab.page.locator("#hint")).to_contain_text("One flip left!")
    tab.expect(round=14)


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
    tab.page.keyboard.press("Escape")
    expect(slider).to_be_hidden()
    tab.press("More about this game", "Watch again")
    expect(tab.notice).to_contain_text("replay")
    tab.finish()
    tab.press("Return to game")
    tab.expect(round=24, points=30)
    assert len(tab.stored("results")) == 1


def test_a_replay_keeps_its_round_and_speed_in_view_and_goes_on_after_the_chart(tab):
    tab.open("#seed=7").finish()
    tab.press("More about this game", "Watch again")
    for opened in (tab.notice, tab.page.locator("#timeline")):
        expect(opened).to_be_visible()
        for part in (".tally", "#speed"):
            assert tab.page.locator(part).evaluate(IS_CLEAR_OF, opened.element_handle())
        tab.page.locator("#return:visible, #look-back:visible").click()
    expect(tab.notice).to_contain_text("replay")
    expect(tab.page.get_by_test_id("round")).not_to_have_text(tab.value("round"))
    expect(tab.button("Auto-play")).to_have_attribute("aria-pressed", "true")


def test_an_ending_is_celebrated_once_and_not_again_after_its_replay(tab):
    confetti = tab.page.locator("#confetti i")
    tab.open("#seed=1600").finish()
    expect(confetti).not_to_have_count(0)
    tab.press("More about this game", "Watch again", "Return to game")
    expect(tab.result).to_be_visible()
    assert confetti.count() == 0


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
    tab.expect(wars=2)
    press("w")
    tab.expect(wars=3)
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


def test_in_a_schools_page_a_click_on_flip_brings_the_keys_to_the_game(tab, host):
    frame = f'<iframe src="{host.url}#seed=1600" width=380 height=700></iframe>'
    page = f'{frame}<p style="height: 300vh">Homework'
    tab.page.route("**/school", lambda route: route.fulfill(body=page, content_type="text/html"))
    tab.page.goto(f"{host.url}school")
    game = tab.page.frame_locator("iframe")
    expect(game.get_by_test_id("seed")).to_have_text("1600")
    game.locator("#flip").click()
    for key, number in [("Space", "2"), ("ArrowLeft", "1")]:
        tab.page.keyboard.press(key)
        expect(game.get_by_test_id("round")).to_have_text(number)
    assert tab.page.evaluate("scrollY") == 0


def test_the_ending_of_a_challenge_keeps_score_and_that_of_a_daily_deal_says_so(tab):
    tab.open().finish("5&pickup=winner&limit=50&seat=second&vs=Sam")
    expect(tab.result).to_contain_text("You 1 \N{EN DASH} 0 Sam")
    tab.press("Rematch")
    expect(tab.panel).to_contain_text("Rematch")
    tab.finish("daily-2027-01-04&pickup=winner&limit=50")
    expect(tab.result).to_contain_text("Daily deal, January 4")
    tab.press("Play again")
    tab.expect(round=0)
