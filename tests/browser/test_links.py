"""Links in, and links out."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect


def test_links_as_people_pass_them_on(tab):
    tab.open("index.html?utm_source=chat&SEED=Grandma's%2080th!&Down=1).")
    tab.expect(seed="grandma-s-80th")
    assert tab.page.url == f"{tab.root}#seed=grandma-s-80th&down=1"
    expect(tab.page.locator("#rules-name")).to_have_text("1 face down")
    expect(tab.notice).to_be_hidden()

    tab.follow("seed=<img src=x onerror=alert(1)>&<b>donw</b>=1")
    tab.expect(seed="img-src-x-onerror-alert-1")
    expect(tab.notice).to_contain_text("b>donw</b")

    tab.follow("seed=🎄 2026")
    tab.expect(seed="🎄-2026")
    tab.reload().finish()
    tab.expect(round=85, wars=9)


def test_a_bad_link_names_its_cause_and_deals_nothing(tab):
    tab.open("#seed=tea&down=9", until="engine")
    expect(tab.notice).to_contain_text("“down” can't be “9”. It allows 3, 2, 1, or 0.")
    tab.flip()
    tab.expect(seed="", round=0)
    tab.press("Play another deal")
    tab.expect(you_count=26)

    seed = tab.value("seed")
    tab.follow("seed=!!!")
    expect(tab.notice).to_contain_text("“!!!” names no deal")
    expect(tab.page).to_have_url(f"{tab.root}#seed={seed}")


def test_play_a_deal_takes_a_word_or_a_whole_message(tab):
    tab.open().choose("Play a deal")
    tab.submit(text="???")
    expect(tab.message).to_contain_text("names no deal")
    expect(tab.panel.get_by_role("textbox")).to_have_value("???")
    tab.submit(text="Aunt Zoë")
    tab.expect(seed="aunt-zoë")
    tab.choose("Play a deal")
    tab.submit(text="Beat this! https://example.org/war/#seed=1&pickup=winner. See you")
    tab.expect(seed=1)
    expect(tab.page.locator("#rules-name")).to_have_text("Brisk")


def test_the_daily_deal_follows_the_local_date_in_an_open_tab(new_tab):
    tab = new_tab(timezone_id="Europe/Berlin").open()
    # The night on which the clocks go forward, and the 23-hour day after it.
    for day, hour, minute, seed in [
        (27, 22, 59, 27),
        (27, 23, 1, 28),
        (28, 21, 59, 28),
        (28, 22, 1, 29),
    ]:
        tab.page.clock.set_fixed_time(datetime(2027, 3, day, hour, minute, tzinfo=UTC))
        tab.choose("Daily deal")
        expect(tab.panel).to_be_hidden()
        tab.expect(seed=f"daily-2027-03-{seed}")


def test_share_prefers_the_share_sheet_and_never_spoils_the_link(new_tab):
    tab = new_tab(script="window.sent = []; navigator.share = async (what) => { sent.push(what) }")
    tab.open("#seed=1600").finish()
    tab.press("Share", "Send result")
    link = f"{tab.root}#seed=1600"
    invitation, result = tab.page.evaluate("sent")
    assert invitation["url"] == link
    assert "won" not in json.dumps(invitation)
    pattern = rf"I won at War \(Classic\): 24 rounds, 5 wars\.\n▅[▁-█]{{12}}█\n{re.escape(link)}"
    assert re.fullmatch(pattern, result["text"])
    expect(tab.panel.get_by_role("img", name="QR code")).to_be_visible()


def test_share_falls_back_on_the_clipboard_and_then_on_showing_the_link(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("#seed=tea")
    tab.press("Share")
    expect(tab.message).to_have_text("Copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == tab.page.url

    tab.close_panel()
    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    tab.press("Share")
    expect(tab.message).to_contain_text("copy it")
    expect(tab.panel.get_by_role("textbox")).to_have_value(tab.page.url)
