"""The grown-up's side of Little player. tests/tutor holds what the tutor decides."""

import math
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from war.engine.rules import Rules
from war.tutor.answers import comparisons

CALLS = """window.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...more) {
    if (message.path?.[0] === "call") calls.push(message.argumentList[0].value);
    return post.call(this, message, ...more);
  };"""


def unlock(tab):
    tab.page.locator("#lock").click()
    factors = re.findall(r"\d+", tab.page.locator("#gate label").inner_text())
    tab.page.locator("#gate input").fill(str(math.prod(map(int, factors))))
    expect(tab.panel).to_be_visible()


def expect_step(tab, step):
    expect(tab.page.locator("#app")).to_have_attribute("data-step", step)


def give(tab, answer):
    expect_step(tab, "side" if isinstance(answer, str) else "value")
    tab.page.locator(f"#app button[value='{answer}']").press("Enter")


def sums_on_the_table(tab):
    expect(tab.page).to_have_url(re.compile("compare=sum"))
    link = dict(parse_qsl(urlsplit(tab.page.url).fragment))
    seed, _ = link.pop("seed"), link.pop("little", None)
    return list(comparisons(seed, Rules.from_mapping(link)))


def play(tab, flips):
    for flip in flips:
        tab.flip()
        give(tab, flip.your_value)
        give(tab, flip.right)


def test_a_parent_sets_a_child_up_sees_each_answer_once_and_gets_their_own_game_back(new_tab):
    tab = new_tab(script=CALLS).open("#seed=1600&down=1")
    progress = tab.page.get_by_test_id("progress")
    tab.flip(3)
    tab.expect(round=3)
    tab.choose("Teach a child")
    tab.panel.get_by_role("radio", name="Sums").check()
    tab.submit(name="Mia")
    sums_on_the_table(tab)
    tab.follow("seed=1&limit=3&compare=sum")  # A shorter game than the one that she was dealt.
    tab.expect(seed=1)
    first, *others = sums_on_the_table(tab)

    tab.flip()
    give(tab, "equal" if first.right != "equal" else "you")
    tab.reload()
    give(tab, first.right)  # Asked again, but this is a second try.
    tab.reload()
    expect_step(tab, "solved")
    unlock(tab)
    expect(progress).to_contain_text("Today: 0 of 1 right at the first try")
    tab.panel.get_by_label("First ask what their own cards make").check()
    tab.panel.get_by_label("This is the last game").check()
    tab.close_panel()

    play(tab, others)
    score = f"{2 * len(others)} of {2 * len(others) + 1}"
    expect(tab.result).to_contain_text(score)
    tab.reload()
    expect(tab.result).to_contain_text("Goodnight")
    expect(tab.button("Play again")).to_be_hidden()
    unlock(tab)
    expect(progress).to_contain_text(f"Today: {score} right")
    tab.panel.get_by_label("This is the last game").uncheck()
    tab.close_panel()

    # The tutor's deal is ready, so Python is asked only for its cards.
    tab.until("calls.includes('next_deal')")
    tab.page.evaluate("calls.length = 0")
    tab.press("Play again")
    expect(tab.result).to_be_hidden()
    assert tab.page.evaluate("calls")[0] == "frames"

    unlock(tab)
    tab.press("Hand back to a grown-up")
    tab.expect(seed=1600, round=3)
    assert tab.page.url.endswith("#seed=1600&down=1")
    games = {player["name"]: player["totals"]["games"] for player in tab.stored("players")}
    assert games == {None: 0, "Mia": 1}

    tab.choose("Players", "Export and import")
    with tab.page.expect_download() as download:
        tab.press("Export")
    other = new_tab().open()
    for _ in range(2):
        other.import_file(download.value.path().read_bytes())
        expect(other.message).to_contain_text(re.compile("Imported|already"))
    other.choose("Teach a child", "Mia")
    expect(other.page.get_by_test_id("progress")).to_contain_text(f"Today: {score} right")
    other.press("Let Mia play")
    sums_on_the_table(other)  # No game of hers came with the file, and Classic is too long.


def test_two_tabs_share_a_childs_answers_and_a_reload_gives_her_no_game_of_the_parents(new_tab):
    parents = new_tab().open("#seed=1600")
    tab = new_tab(beside=parents).open()
    tab.choose("Teach a child")
    tab.panel.get_by_role("radio", name="Sums").check()
    tab.submit(name="Mia")
    first, *_ = sums_on_the_table(tab)
    tab.flip()
    expect_step(tab, "side")

    parents.reload().expect(seed=tab.value("seed"), round=1)
    give(tab, "equal" if first.right != "equal" else "you")
    parents.until("JSON.stringify(localStorage).includes('isRight')")
    give(parents, first.right)
    expect_step(tab.reload(), "solved")
    unlock(tab)
    expect(tab.page.get_by_test_id("progress")).to_contain_text("Today: 0 of 1 right")


def test_a_class_link_holds_for_the_visit_and_changes_nothing_on_the_device(tab):
    tab.open("#seed=1600", until="engine").flip(2)
    tab.expect(round=2)
    tab.choose("Teach a child", "For a class")
    tab.panel.get_by_label("Kind of game").select_option("sums")
    tab.panel.get_by_label("First ask what their own cards make").check()
    message = tab.page.get_by_test_id("message")
    expect(message).to_contain_text("compare=sum&little=value")
    link = message.inner_text().split()[-1]
    tab.press("Show the QR code")
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    assert tab.panel.locator(".qr").bounding_box()["height"] > 620

    def device():
        local = tab.page.evaluate("({ ...localStorage })")
        kept = {key: text for key, text in local.items() if not key.endswith("head-start")}
        return kept, [tab.stored(store) for store in ("players", "saves", "results")]

    before = device()
    tab.open(link.removeprefix(tab.root).replace("limit=15", "limit=3"))
    flips, address = sums_on_the_table(tab), tab.page.url
    play(tab, flips[:1])
    tab.reload()
    expect_step(tab, "solved")
    play(tab, flips[1:])
    expect(tab.result).to_contain_text(f"{2 * len(flips)} of {2 * len(flips)}")
    tab.press("Play again")
    expect(tab.page).not_to_have_url(address)
    play(tab, sums_on_the_table(tab)[:1])
    assert device() == before

    unlock(tab)
    tab.press("Hand back to a grown-up")
    tab.expect(seed=1600, round=2)
