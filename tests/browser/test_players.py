"""Players on one device, their history, and backups."""

import json
from pathlib import Path

from playwright.sync_api import expect

BACKUP = Path(__file__).with_name("backup_version_1.json").read_text(encoding="utf-8")


def board(tab):
    tab.choose("Leaderboard")
    rows = tab.page.get_by_test_id("device-board").locator("tbody tr")
    return [row.locator("td").all_inner_texts() for row in rows.all()]


def import_file(tab, content, outcome):
    tab.choose("Players", "Export and import")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    tab.page.set_input_files("#backup-file", file)
    expect(tab.message).to_contain_text(outcome)


def everything(tab):
    return [tab.stored(store) for store in ("players", "results", "saves", "setAside")]


def test_players_share_a_device(tab):
    tab.open().finish("1600")
    tab.follow("seed=12")
    tab.expect(seed=12)
    tab.flip(2)
    tab.choose("Players")
    tab.submit(name="<b>Otter</b>")
    tab.expect(points=30)
    expect(tab.page.locator("#your-name")).to_have_text("<b>Otter</b>")

    tab.row("Add a player").click()
    tab.submit(name=" <B>OTTER</B>")
    expect(tab.message).to_contain_text("taken")
    tab.submit(name="Ёжик")
    tab.expect(points=0, round=0)
    tab.finish("1600")
    assert sorted(board(tab)) == [["1", "<b>Otter</b>", "30"], ["1", "Ёжик", "30"]]

    tab.choose("Players", "<b>Otter</b>")
    tab.expect(seed=12, round=2)
    tab.choose("Players")
    tab.press("Delete Ёжик", "Cancel", "Delete Ёжик", "Delete Ёжик")
    expect(tab.row("Add a player")).to_be_visible()
    assert board(tab) == [["1", "<b>Otter</b>", "30"]]
    assert len(tab.stored("results")) == 1


def test_history_has_totals_and_replays(tab):
    tab.open()
    for seed in ("1600", "12", "46", "646"):
        tab.finish(seed)
    tab.choose("Players", "Records and history")
    expect(tab.panel.locator(".row b")).to_have_text(
        ["Won · 646", "Lost · 46", "Won · 12", "Won · 1600"]
    )
    totals = dict(tile.split("\n") for tile in tab.panel.locator(".tiles div").all_inner_texts())
    expected = {"Games": "4", "Wins": "3", "Points": "90", "Wins in a row": "1", "Best streak": "2"}
    assert totals.items() >= (expected | {"Wars": "22", "Quickest win (rounds)": "24"}).items()

    tab.press("Share 46")
    expect(tab.page.get_by_test_id("result-text")).to_contain_text("22 rounds, 3 wars")
    tab.press("Back")
    tab.row("Won · 12").click()
    tab.expect(seed=12)
    expect(tab.page.get_by_test_id("round")).not_to_have_text("0")
    tab.press("Return to game")
    tab.expect(seed=646, points=90)


def test_an_export_moves_to_another_device(tab, new_tab):
    tab.open().finish("1600")
    tab.follow("seed=148")
    tab.expect(seed=148)
    tab.flip(2)
    tab.expect(wars=2)
    tab.choose("Players", "Export and import")
    with tab.page.expect_download() as download:
        tab.press("Export")

    other = new_tab().open()
    other.finish("12")
    import_file(other, download.value.path().read_bytes(), "1 game added")
    other.expect(points=60)
    other.choose("Unfinished games", "148")
    other.expect(wars=2, you_count=21)


def test_a_version_1_backup_imports_once_however_it_was_saved(tab):
    import_file(tab.open(), BACKUP.encode(), "4 games added")
    assert board(tab) == [["1", "Ёжик", "60"], ["2", "Guest", "0"]]
    before = everything(tab)
    indented = json.dumps(json.loads(BACKUP), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        import_file(tab, indented.encode(encoding), "0 games added")
    assert everything(tab) == before


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tab):
    before = everything(tab.open())
    for content, cause in [
        (b"", "isn't an export"),
        (b'{"players": []}', "isn't an export"),
        (b"\x89PNG\r\n\x1a\n", "isn't an export"),
        (BACKUP[:-40].encode(), "cut off"),
        (BACKUP.encode("cp1251"), "Save it as UTF-8"),
        (BACKUP.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (BACKUP.replace("1798000000000", '"noon"').encode(), "players[0].games[0]"),
        (BACKUP.replace('"limit": 50', '"limit": 0').encode(), "“limit” can't be “0”"),
        (BACKUP.replace('"position": 2', '"position": 9999').encode(), "position"),
        (BACKUP.encode().ljust(20_000_001), "over 20 MB"),
    ]:
        import_file(tab, content, cause)
    assert everything(tab) == before
