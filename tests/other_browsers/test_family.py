"""Export and import, and a Little player game, in the other two browser engines."""

from war import PRESETS, Deal, Game
from war.bridge.table import frames

STEP = "document.querySelector('#app').dataset.step"


def open_backup(browser):
    browser.click("#menu")
    for title in ("Players", "Export and import"):
        browser.click("dialog .row", title)
    browser.until("document.querySelector('#backup-file') !== null")


def test_an_export_takes_points_and_a_game_under_way_to_another_device(browser, new_host, tmp_path):
    old, new = new_host(), new_host()
    browser.open(f"{old.url}#seed=1600")
    browser.expect(seed=1600)
    browser.click("#skip")
    browser.expect(points=30)
    browser.open(f"{old.url}?seed=148")
    browser.expect(seed=148)
    browser.click("#flip")
    browser.expect(wars=1)
    open_backup(browser)
    file = tmp_path / "backup.json"
    file.write_text(browser.download("dialog button", "Export"), encoding="utf-8")

    browser.open(new.url)
    browser.expect(you_count=26, points=0)
    open_backup(browser)
    browser.upload("#backup-file", file)
    browser.expect(points=30)
    browser.open(f"{new.url}?seed=148")
    browser.expect(seed=148, wars=1, points=30)


def test_a_child_plays_a_game_of_fives_and_mends_a_mistake(browser, new_host):
    rules = PRESETS["fives"]
    browser.open(f"{new_host().url}#{Deal('1', rules).link}&little=yes")
    browser.expect(seed=1, round=0)
    for frame in frames("1", rules.changes(), 1, 99):
        browser.click("#flip")
        browser.until(f"{STEP} === 'side'")
        right = frame["right"]["side"]
        if frame["position"] == 1:
            wrong = "computer" if right == "you" else "you"
            browser.click(f"button[value={wrong}]")
            browser.until(f"!document.querySelector('.pick.open[value={wrong}]')")
            assert browser.evaluate(STEP) == "side"
        browser.click(f"button[value={right}]")
        browser.until(f"{STEP} !== 'side'")
    # The first flip's miss is asked once more.
    browser.until(f"{STEP} === 'side'")
    browser.click(f"button[value={frames('1', rules.changes(), 1, 1)[0]['right']['side']}]")
    outcome = Game.from_seed("1", rules).finish()
    browser.expect(result=outcome.reason.value, you_count=outcome.cards.you)
