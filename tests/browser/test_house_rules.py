"""Choosing a game, its odds and their spreadsheet, and How to play."""

import re
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from war import simulate

HELP = {
    "pickup=winner&limit=50": (["more cards after 50 rounds", "91%", "53%"], "every card"),
    "deck=36&down=1&pickup=winner&upset=yes": (["18 cards", "6 beats A", "98 rounds"], "jokers"),
    "deck=40&upset=yes&jokers=yes&aces=low&turnover=shuffle": (
        ["21 cards", "1 beats 10", "two jokers", "pile is shuffled"],
        "Aces are high",
    ),
    "upset=yes&jokers=yes&compare=difference": (
        ["9 − 2", "count as 14", "11, 12 and 13", "counts as 15", "two face up", "needs 5 cards"],
        "surprise",
    ),
    "seat=second": (["Classic", "your opponent wins", "earns none"], "you win"),
}


def choose_kind(tab, name):
    tab.choose("Choose a game")
    tab.button(name, exact=False).click()


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        tab.press(button)
    assert download.value.suggested_filename.endswith(".xlsx")
    with download.value.path().open("rb") as file:
        sheet = load_workbook(file).active
        assert b"theme" not in ZipFile(file).read("xl/styles.xml")
    assert {(cell.font.name, cell.font.size) for cell in sheet[1] + sheet[2] if cell.value} == {
        ("Calibri", 11)
    }
    names, *rows = sheet.values
    return [dict(zip(names, row, strict=True)) for row in rows]


@pytest.mark.service_worker
@pytest.mark.filterwarnings("ignore:Workbook contains no default style")
def test_the_aces_lesson_and_both_spreadsheets_work_offline(new_tab, host):
    tab = new_tab(timezone_id="Asia/Tokyo")
    tab.open("#seed=1", until="offline").wait_for("engine")
    host.close()
    choose_kind(tab, "Quick")
    tab.panel.get_by_text("The odds").click()
    expect(tab.page.get_by_test_id("odds-games")).to_have_attribute("data-games", "5000")

    played = simulate(5000, "quick").rows
    for aces, line in enumerate(tab.page.get_by_test_id("odds-aces").get_by_role("row").all()):
        won = [game["winner"] == "you" for game in played if game["your_aces"] == aces]
        assert re.findall(r"\d+", line.inner_text()) == [
            str(number) for number in (aces, len(won), round(100 * sum(won) / len(won)))
        ]
    assert aces == 4

    assert downloaded(tab, "Download these games (Excel)") == played

    tab.finish("007")
    tab.choose("Players", "Records and history")
    (game,) = downloaded(tab, "Download as a spreadsheet")
    in_tokyo = datetime.now(UTC).replace(tzinfo=None) + timedelta(hours=9)
    assert game["seed"] == "007"
    assert abs(game["finished"] - in_tokyo) < timedelta(minutes=30)


def test_a_familys_mix_stays_on_offer_and_any_rules_are_explained(tab):
    tab.open("#seed=1", until="engine")
    choose_kind(tab, "Numbers")
    tab.button("play with no questions", exact=False).click()
    expect(tab.panel).to_contain_text("4 min by hand")
    tab.panel.get_by_text("Change the rules").click()
    tab.panel.get_by_label("Shuffle your pile when you turn it over").check()
    expect(tab.panel).to_contain_text("earns no points")

    limit = tab.panel.get_by_label("Stop after how many rounds?")
    limit.fill("20 000")
    limit.press("Enter")
    expect(tab.message).to_contain_text("The round limit can't be “20 000”")
    limit.fill("10,000")
    expect(tab.message).to_be_empty()
    tab.press("Play")
    own = re.compile("&pickup=winner&limit=10000&aces=low&turnover=shuffle$")
    expect(tab.page).to_have_url(own)

    for seed, (rules, (said, unsaid)) in enumerate(HELP.items()):
        tab.follow(f"seed={seed}&{rules}")
        tab.expect(seed=seed)
        tab.choose("How to play")
        for words in said:
            expect(tab.panel).to_contain_text(words)
        expect(tab.panel).not_to_contain_text(unsaid)

    choose_kind(tab, "House rules")
    tab.button("Bataille", exact=False).click()
    tab.press("Play")
    tab.expect(you_count=16)
    choose_kind(tab, "Quick")
    tab.panel.get_by_text("Change the rules").click()
    limit.fill("7")
    tab.press("Play")
    expect(tab.page).to_have_url(re.compile("limit=7$"))
    tab.reload()
    choose_kind(tab, "House rules")
    tab.row("Your own mix").click()
    tab.press("Play")
    expect(tab.page).to_have_url(own)
