"""Links in, and links out. What they say is decided, and tested, in tests/bridge."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from war.ledger.friends import match_begun_by

# A tap stays fresh here, however long Python takes on a busy machine.
SHARE_SHEET = """window.sent = []; navigator.share = async (what) => { sent.push(what) };
  Object.defineProperty(navigator, "userActivation", { value: { isActive: true } })"""


# As Safari does after about a hundred writes.
HISTORY_LIMIT = """for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...values) => {
    if (window.isOverLimit) throw new DOMException("Too many attempts", "SecurityError");
    write(...values);
  };
}"""


def last_sent(tab, count):
    """The lines of the latest message, once this many have been sent."""
    tab.until(f"sent.length === {count}")
    message = tab.page.evaluate("sent.at(-1)")
    return [*message["text"].split("\n"), message["url"]]


def test_links_and_words_open_their_deals_and_back_returns_to_each(tab):
    arrival = tab.page.locator("#arrival")
    tab.open("#seed=tea&down=9", until="engine")
    expect(tab.notice).to_contain_text("“down” can't be “9”. It allows 3, 2, 1, or 0.")
    tab.flip()
    tab.expect(seed="", round=0)
    tab.press("Play another deal")
    tab.expect(you_count=26)
    own = tab.value("seed")

    tab.follow("seed=!!!")
    expect(tab.notice).to_contain_text("“!!!” names no deal")
    expect(tab.page).to_have_url(f"{tab.root}#seed={own}")
    tab.follow("SEED=<img src=x>&Down=1&<b>donw</b>=1")
    expect(tab.page).to_have_url(f"{tab.root}#seed=img-src-x&down=1")
    expect(arrival).to_have_text("A shared deal 1 face down")
    expect(tab.notice).to_contain_text("b>donw</b")
    tab.page.go_back()
    tab.expect(seed=own)
    expect(arrival).to_have_text("War Classic")

    tab.finish("1&pickup=winner&limit=50")
    tab.choose("Choose a game", "Play a deal")
    tab.submit(text="")
    expect(tab.message).to_contain_text("Type a word first")
    expect(tab.panel.get_by_label("Rules")).to_have_value('"classic"')
    tab.panel.get_by_role("textbox").fill("Aunt Zoë")
    tab.page.keyboard.press("Enter")
    expect(tab.page).to_have_url(f"{tab.root}#seed=aunt-zo%C3%AB")
    tab.flip()
    tab.expect(round=1)

    tab.choose("Choose a game", "Play a deal")
    tab.submit(text="Beat this!\nhttps://example.org/war/#pickup=winner&\nseed=tea,have fun")
    expect(arrival).to_have_text("A shared deal Brisk")
    expect(tab.notice).to_contain_text("Was “tea” (Brisk) meant?")
    tab.press("Play that one")
    expect(tab.page).to_have_url(f"{tab.root}#seed=tea&pickup=winner")

    for step, seed, at in [
        (-1, "tea-have", 0),
        (-1, "aunt-zoë", 1),
        (-1, 1, 50),
        (1, "aunt-zoë", 1),
    ]:
        tab.page.evaluate("(step) => history.go(step)", step)
        tab.expect(seed=seed, round=at)
        expect(tab.result).to_be_visible(visible=at == 50)
    tab.page.go_back()
    expect(tab.result).to_be_visible()
    assert len(tab.stored("results")) == 1


def test_a_link_pasted_over_a_panel_is_not_lost_to_the_game_behind_it(tab):
    tab.open("#seed=12").choose("Settings")
    tab.page.evaluate("document.querySelector('#new-game').click()")
    expect(tab.page.get_by_test_id("seed")).not_to_have_text("12")
    tab.page.evaluate("location.hash = 'seed=1600'")
    tab.expect(seed=1600)
    expect(tab.page).to_have_url(f"{tab.root}#seed=1600")
    expect(tab.panel).to_be_hidden()


def test_back_closes_a_panel_or_else_returns_to_the_game_before(new_tab):
    tab = new_tab(script=HISTORY_LIMIT).open("#seed=12")
    seeds = ["12"]

    def note_new_game():
        expect(tab.page.get_by_test_id("seed")).not_to_have_text(seeds[-1])
        seeds.append(tab.value("seed"))
        expect(tab.page).to_have_url(re.compile(seeds[-1]))

    tab.press("New game")
    note_new_game()
    tab.choose("Choose a game")
    tab.button("Quick", exact=False).click()
    tab.press("Play")
    note_new_game()
    tab.choose("Settings")
    tab.page.go_back()
    expect(tab.panel).to_be_hidden()
    tab.choose("Settings")
    tab.reload().until("!history.state.panel")  # A reload closes it too.
    for seed in reversed(seeds[:-1]):
        tab.page.go_back()
        tab.expect(seed=seed)

    tab.page.evaluate("isOverLimit = true")
    tab.press("New game")
    expect(tab.page.get_by_test_id("seed")).not_to_have_text("12")
    tab.choose()
    expect(tab.panel.locator(".row")).to_have_count(6)
    tab.close_panel()
    expect(tab.notice).to_be_hidden()
    tab.page.evaluate("isOverLimit = false")
    expect(tab.page).to_have_url(re.compile(tab.value("seed")))

    # Another player's game is not gone back to, and doesn't keep Back from leaving.
    tab.choose("Players", "Add a player")
    parents = tab.value("seed")
    tab.submit(name="Cub")
    expect(tab.page.get_by_test_id("seed")).not_to_have_text(parents)
    tab.expect(you_count=26)
    tab.close_panel()
    own = tab.value("seed")
    expect(tab.page).to_have_url(re.compile(own))
    for _ in (parents, "12"):
        tab.page.go_back()
        expect(tab.page).to_have_url(re.compile(own))
        tab.expect(seed=own)
    tab.page.go_back()
    expect(tab.page).to_have_url("about:blank")


def test_two_friends_play_one_game_from_two_chairs_and_keep_score(new_tab):
    quick = "&pickup=winner&limit=50"
    ada = new_tab(script=SHARE_SHEET).open()
    ada.choose("Play a friend")
    ada.submit(friend="<i>Bob", sender="Ada")
    invitation, link = last_sent(ada, 1)
    assert invitation.startswith("I challenge you at War (Quick)")
    ada.press("Play my side")
    first = ada.value("seed")
    own = f"{ada.root}#seed={first}{quick}"
    expect(ada.page).to_have_url(own)
    match = f"match={match_begun_by(first)}"
    assert link == f"{own}&seat=second&{match}&vs=Ada"

    # Her own link opens her own side, before its end and after.
    for is_over in (False, True):
        ada.follow("seed=12")
        ada.expect(seed=12)
        ada.follow(link.partition("#")[2])
        expect(ada.page).to_have_url(own)
        expect(ada.page.locator("#their-name")).to_have_text("<i>Bob")
        if not is_over:
            ada.finish()
        expect(ada.result).to_be_visible()
    ada.press("Share", "Send")
    assert last_sent(ada, 2)[-1] == link
    ada.close_panel()

    bob = new_tab(script=SHARE_SHEET)
    held = []
    bob.page.route("**/*.wasm", lambda route: held.append(route))
    bob.open(link.removeprefix(ada.root), until=None)
    expect(bob.page.locator("#arrival")).to_have_text("Ada challenges you Quick")
    assert not bob.has_mark("playable")
    bob.page.unroute("**/*.wasm")
    bob.wait_for("playable")
    expect(bob.page.locator("#their-name")).to_have_text("Ada")
    expect(bob.page.locator(".start .chip:visible")).to_have_count(0)
    bob.finish()
    assert {each.result.get_attribute("data-winner") for each in (ada, bob)} == {"you", "computer"}
    won = int(bob.result.get_attribute("data-winner") == "you")

    bob.press("Share", "Send")
    invitation, *_, plain = last_sent(bob, 1)
    assert (invitation, plain) == ("Play this deal of War (Quick). Will you win?", own)
    bob.close_panel()
    bob.press("Rematch")
    expect(bob.panel.locator("[name=friend]")).to_have_value("Ada")
    expect(bob.panel.locator("[name=sender]")).to_have_value("")
    bob.submit(sender="Robert")
    result, score, invitation, rematch = last_sent(bob, 2)
    assert result.startswith("I won" if won else "I lost")
    assert (score, invitation[:8]) == (f"Me {won}, you {1 - won}.", "Rematch!")

    # Once she has signed, a rematch is one tap. Each device counts both games, whatever the names.
    ada.follow(rematch.partition("#")[2])
    ada.expect(seed=bob.value("seed"), round=0)
    expect(ada.page.locator("#their-name")).to_have_text("<i>Bob")
    ada.finish()
    wins = 1 - won + (ada.result.get_attribute("data-winner") == "you")
    ada.press("Rematch")
    _, score, _, third = last_sent(ada, 3)
    assert score == f"Me {wins}, you {2 - wins}."
    assert third == f"{ada.root}#seed={ada.value('seed')}{quick}&seat=second&{match}&vs=Ada"

    ada.choose("Play a friend")
    matches = ada.page.get_by_test_id("matches")
    expect(matches).to_have_text(f"You {wins} \u2013 {2 - wins} <i>Bob Your move: play your side")
    ada.press("Rename <i>Bob")
    ada.submit(name="Bobby")
    expect(matches).to_contain_text("Bobby")
    expect(ada.page.locator("#their-name")).to_have_text("Bobby")

    # From the first game's ending, and with no share sheet, it still tells today's score.
    ada.follow(link.partition("#")[2])
    ada.expect(seed=first)
    ada.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ada.page.evaluate("delete navigator.share")
    ada.press("Rematch")
    expect(ada.message).to_have_text("Message copied.")
    assert f"Me {wins}, you {2 - wins}." in ada.page.evaluate("navigator.clipboard.readText()")

    ada.choose("Choose a game", "Unfinished games")
    ada.press("Remove Bobby", "Remove Bobby")
    expect(ada.panel).to_contain_text("There are none left.")
    ada.follow(third.partition("#")[2])
    expect(ada.page).to_have_url(third.partition("&seat")[0])
    ada.choose("Play a friend")
    expect(matches).to_contain_text("Your move: play your side")


def test_sharing_tells_the_winner_only_when_asked_and_falls_back_on_the_clipboard(new_tab):
    tab = new_tab(script=SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"])
    tab.open("index.html?utm_source=chat&seed=1600").finish()
    link = f"{tab.root}#seed=1600"
    tab.press("Share")
    expect(tab.panel).to_contain_text("The deal's seed: 1600")
    assert tab.page.evaluate("sent") == []  # There is a choice to make first.
    tab.press("Send")
    invitation, picture, last = last_sent(tab, 1)
    assert (invitation, last) == ("Play this deal of War (Classic). Will you win?", link)
    assert re.fullmatch("[🟩🟨🟧🟥]{10} 5 wars", picture)
    expect(tab.panel.get_by_role("img", name="QR code")).to_be_visible()
    tab.panel.get_by_label("Say who won").check()
    tab.press("Send")
    *_, told, last = last_sent(tab, 2)
    assert re.fullmatch(r"▅[▁-█]{9}█ I won in 24 rounds\.", told)
    assert last == link

    tab.close_panel()
    tab.page.evaluate("delete navigator.share")
    tab.follow("seed=1600&")
    tab.expect(round=0)
    tab.press("Share")
    expect(tab.message).to_have_text("Link copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == link
    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    tab.press("Copy message")
    expect(tab.message).to_contain_text("copy it")
    expect(tab.page.get_by_test_id("message")).to_contain_text(link)


def test_the_daily_deal_is_in_sight_and_follows_the_local_date_in_an_open_tab(new_tab):
    tab = new_tab(script=SHARE_SHEET, timezone_id="Europe/Berlin").open()

    def pass_time(day, hour, minute):
        tab.page.clock.set_fixed_time(datetime(2027, 3, day, hour, minute, tzinfo=UTC))
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    # The night on which the clocks go forward, and the 23-hour day after it.
    pass_time(27, 22, 59)
    tab.press("Daily deal")
    expect(tab.page.locator("#arrival")).to_have_text("Daily deal, March 27 Quick")
    tab.finish()
    expect(tab.result).to_contain_text("Daily deal")
    tab.press("Share")
    expect(tab.page.get_by_test_id("message")).to_contain_text("Daily deal, March 27")
    tab.close_panel()
    tab.page.locator("#more").click()
    done = tab.button("Daily deal, done today, 1 day in a row").bounding_box()
    pass_time(27, 23, 1)
    waiting = tab.button("Daily deal, 1 day in a row")
    assert waiting.bounding_box() == done
    waiting.click()
    tab.expect(seed="daily-2027-03-28")
    pass_time(28, 21, 59)
    tab.finish()
    tab.page.locator("#more").click()
    tab.press("Daily deal, done today, 2 days in a row", "Send")
    heading, picture, streak, link = last_sent(tab, 1)
    assert (heading, streak) == ("War · Daily deal, March 28", "🔥 2 days in a row")
    assert re.fullmatch(r"[🟩🟨🟧🟥]{10} \d+ wars", picture)
    assert link == f"{tab.root}#seed=daily-2027-03-28&pickup=winner&limit=50"

    pass_time(28, 22, 1)
    tab.choose("Choose a game", "Daily deal")
    tab.expect(seed="daily-2027-03-29")
