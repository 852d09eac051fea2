"""Players on one device, their history, and backups. tests/ledger covers the decisions."""

import json

from playwright.sync_api import expect

# A database that a test can lose, by `sessionStorage.isLost`, which outlasts a reload.
LOSABLE = """for (const [kind, name] of [[IDBFactory, "open"], [IDBDatabase, "transaction"]]) {
  const real = kind.prototype[name];
  kind.prototype[name] = function (...values) {
    if (sessionStorage.isLost) throw new DOMException("lost", "UnknownError");
    return real.apply(this, values);
  };
}"""


def backup_of(games=(), saves=(), name=None):
    player = {"id": "file", "name": name, "account": None, "games": games, "saves": saves}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    return json.dumps(backup, ensure_ascii=False)


def everything(tab):
    return [tab.stored(store) for store in ("players", "results", "setAside")]


def test_players_share_a_device_and_each_has_a_history(tab):
    tab.open(until="engine")
    for seed in ("1600", "46", "1600", "646"):
        tab.finish(seed)
    tab.follow("seed=12")
    tab.expect(seed=12)
    tab.flip(2)
    tab.choose("Players")
    tab.submit(name="!!!")
    expect(tab.message).to_have_text("A name needs a letter, a digit or an emoji.")
    tab.submit(name="<b>Otter</b>")
    expect(tab.page.locator("#your-name")).to_have_text("<b>Otter</b>")

    tab.row("Records and history").click()
    games = ["Won · 646", "Played again · 1600", "Lost · 46", "Won · 1600"]
    expect(tab.panel.locator(".row b")).to_have_text(games)
    totals = dict(tile.split("\n") for tile in tab.panel.locator(".tiles div").all_inner_texts())
    assert totals.items() >= {"Games": "4", "Wins": "2", "Points": "60", "Best streak": "1"}.items()
    tab.row("Lost · 46").click()
    tab.expect(seed=46)
    expect(tab.page.get_by_test_id("round")).not_to_have_text("0")
    tab.press("Return to game")
    tab.expect(seed=12, round=2)

    for name in ("Zed", "ada"):
        tab.choose("Players", "Add a player")
        tab.submit(name=name)
        expect(tab.page.locator("#your-name")).to_have_text(name)
    tab.expect(points=0, round=0)
    expect(tab.panel.locator(".row-with-tools b")).to_have_text(["<b>Otter</b>", "ada", "Zed"])
    animals = tab.panel.locator(".row .animal").evaluate_all("all => all.map(({ src }) => src)")
    assert len(set(animals)) == 3
    tab.finish("1600")
    assert tab.board() == [["1", "<b>Otter</b>", "60"], ["2", "ada", "30"], ["3", "Zed", "0"]]

    tab.choose("Players", "<b>Otter</b>")
    tab.expect(seed=12, round=2)
    tab.choose("Players")
    tab.press("Delete ada", "Cancel", "Delete ada", "Delete ada")
    expect(tab.row("Add a player")).to_be_visible()
    assert len(tab.stored("results")) == 4

    tab.page.go_back()
    expect(tab.panel).to_be_hidden()
    tab.flip()
    tab.expect(seed=12, round=3)


def test_an_import_asks_before_it_merges_and_says_what_it_added(tab):
    tab.open("#seed=12").finish()
    games = [{"seed": "1600", "rules": {}, "finishedAt": 1}]
    saves = [{"seed": f"é{n}", "rules": {}, "position": 2, "updatedAt": n} for n in range(30)]
    tab.import_file(backup_of(games, saves).encode("utf-16"))
    in_the_file, here = (tab.panel.locator(".person").nth(side) for side in (0, 1))
    facts = ["1 game", "30 unfinished games", "Last played Jan 1, 1970"]
    expect(in_the_file.locator("span")).to_contain_text(facts)
    expect(here).to_contain_text("On this device")
    tab.press("Cancel")
    expect(tab.message).to_have_text("Import cancelled. Nothing was changed.")
    tab.import_file(backup_of(games, saves).encode())
    tab.answer("Are these two the same person?", "Yes")
    expect(tab.message).to_have_text(
        "Imported: 1 game and 30 unfinished games added. Joined with a player from the file: Guest."
    )
    tab.expect(points=60)
    with tab.page.expect_download() as download:
        tab.press("Export")
    (player,) = json.loads(download.value.path().read_bytes())["players"]
    assert (len(player["games"]), len(player["saves"])) == (2, 30)

    tab.choose("Choose a game", "Unfinished games")
    expect(tab.panel.locator(".row")).to_have_count(20)
    tab.press("Show more")
    expect(tab.row("é0")).to_contain_text("Classic")
    tab.row("é0").click()
    tab.expect(seed="é0")


def test_a_long_import_lets_play_go_on_and_a_cancelled_or_bad_one_changes_nothing(tab):
    tab.open("#seed=12").finish()
    before = everything(tab)
    games = [{"seed": str(n), "rules": {}, "finishedAt": n} for n in range(50_000)]
    tab.import_file(backup_of(games, name="Keen").encode())
    expect(tab.panel).to_contain_text("00 of 50000")
    tab.follow("seed=1600")
    tab.expect(seed=1600)
    tab.flip(2)
    tab.expect(round=2)
    tab.choose("Players", "Export and import")
    tab.press("Cancel")
    expect(tab.message).to_have_text("Import cancelled. Nothing was changed.")

    tab.import_file(backup_of([{"seed": "!!!", "rules": {}, "finishedAt": 1}]).encode())
    expect(tab.message).to_contain_text("damaged at players[0].")
    expect(tab.message).to_contain_text("“!!!”")
    assert everything(tab) == before


def test_the_history_names_friends_and_gives_a_little_player_no_verdict(tab):
    challenge = {"role": "sent", "friend": "Fox", "sender": None}
    games = [
        {"seed": "46", "rules": {}, "finishedAt": 2, "challenge": challenge},
        {"seed": "388", "rules": {}, "finishedAt": 1, "little": True},
    ]
    tab.open().choose("Players")
    tab.submit(name="Anna")
    tab.import_file(backup_of(games, name="Otter").encode())
    expect(tab.message).to_contain_text("1 player and 2 games")
    tab.choose("Players", "Leaderboard")
    tab.press("Otter")
    expect(tab.panel.locator(".row b")).to_have_text(["Lost · 46", "Played · 388"])
    expect(tab.row("Lost · 46")).to_contain_text("Against Fox")
    tab.row("Lost · 46").click()
    expect(tab.page.locator(".seat .name")).to_have_text(["Fox", "Otter"])


def test_a_lost_database_refuses_backups_and_takes_the_visits_games_once_it_is_back(new_tab):
    tab = new_tab(script=LOSABLE, timezone_id="Pacific/Kiritimati").open("#seed=1600")
    tab.finish()
    tab.page.evaluate("sessionStorage.isLost = true")
    tab.reload().finish("12")
    tab.import_file(backup_of(name="Otter").encode())
    expect(tab.message).to_contain_text("a backup can't be made or imported just now")
    tab.choose("Players", "Export and import")
    tab.press("Export")
    expect(tab.message).to_contain_text("a backup can't be made or imported just now")

    tab.page.evaluate("delete sessionStorage.isLost")
    tab.expect(points=60)
    tab.page.clock.set_fixed_time("2027-01-04T20:00Z")  # It is the 5th on that island.
    with tab.page.expect_download() as download:
        tab.press("Export")
    (player,) = json.loads(download.value.path().read_bytes())["players"]
    assert [game["seed"] for game in player["games"]] == ["1600", "12"]
    assert download.value.suggested_filename == "war-backup-2027-01-05.json"


def test_the_last_language_chosen_stands_and_a_missing_one_is_named(new_tab, host):
    tab = new_tab().open()
    french = host.hold("fr.json")
    host.faults["es.json"] = "missing"
    tab.choose("Settings")
    language = tab.panel.locator("[name=language]")
    language.select_option("es")
    expect(tab.notice).to_contain_text("Español couldn't be downloaded")
    language.select_option("fr")
    language.select_option("de")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")
    with tab.page.expect_request_finished(lambda request: request.url.endswith("fr.json")):
        french.set()
    tab.close_panel()
    tab.choose("Einstellungen")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")
