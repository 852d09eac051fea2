"""The rules panel and How to play."""

import csv
import re

import pytest
from playwright.sync_api import expect

from war import simulate

pytestmark = pytest.mark.service_worker

HELP = {
    "pickup=winner&limit=50": (["more cards after 50 rounds", "91%", "53%"], "every card"),
    "deck=36&down=1&pickup=winner&upset=yes": (["18 cards", "6 beats A", "98 rounds"], "jokers"),
    "deck=40&upset=yes&jokers=yes&aces=low&turnover=shuffle": (
        ["21 cards", "1 beats 10", "two jokers", "pile is shuffled", "for your mix"],
        "Aces are high",
    ),
    "seat=second": (["Classic", "your opponent wins", "earns none"], "you win"),
}


def test_rules_are_picked_with_their_odds_in_sight_and_then_explained(tab, host):
    tab.open("#seed=1&pickup=winner&limit=50", until="offline").wait_for("engine")
    host.close()
    tab.choose("Choose the rules")
    ticked, odds = tab.panel.get_by_role("radio", checked=True), tab.panel.locator(".odds")
    expect(ticked).to_have_accessible_name(re.compile("Quick"))
    expect(odds).to_contain_text("50 rounds")

    tab.panel.get_by_role("radio", name="Numbers").check()
    expect(odds).to_contain_text("30 rounds")
    tab.panel.get_by_text("Change the rules").click()
    tab.panel.get_by_label("Shuffle your pile when you turn it over").check()
    expect(ticked).to_have_count(0)
    expect(tab.panel).to_contain_text("earns no points")

    limit = tab.panel.get_by_label("Stop after how many rounds?")
    limit.fill("20 000")
    limit.press("Enter")
    expect(tab.message).to_contain_text("The round limit can't be “20 000”")
    limit.fill("10,000")
    expect(tab.message).to_be_empty()
    with tab.page.expect_download() as download:
        tab.press("Download these games (CSV)")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    played = simulate(len(rows), "numbers", turnover="shuffle", limit=10_000)
    assert [int(row["rounds"]) for row in rows] == [row["rounds"] for row in played]

    tab.press("Play")
    tab.expect(you_count=20)
    assert tab.page.url.endswith("&pickup=winner&limit=10000&aces=low&turnover=shuffle")

    for rules, (said, unsaid) in HELP.items():
        tab.follow(f"seed=2&{rules}")
        tab.expect(seed=2)
        tab.choose("How to play")
        for words in said:
            expect(tab.panel).to_contain_text(words)
        expect(tab.panel).not_to_contain_text(unsaid)
