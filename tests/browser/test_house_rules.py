from playwright.sync_api import expect


def test_a_quick_game_is_on_offer_and_new_game_stays_classic(tab):
    rules = tab.open().page.locator("#rules-name")
    tab.press("Quick game")
    expect(rules).to_have_text("Quick")
    expect(tab.page.locator("#rounds-left")).to_have_text("50 rounds left")
    seed = tab.value("seed")
    tab.finish()
    tab.press("Play again")
    expect(tab.page.get_by_test_id("seed")).not_to_have_text(seed)
    expect(rules).to_have_text("Quick")
    tab.press("New game")
    expect(rules).to_have_text("Classic")


def test_a_chosen_preset_is_played_explained_and_remembered(tab):
    tab.open().choose("Choose the rules", "Pyanitsa")
    tab.expect(you_count=18)
    assert tab.page.url.endswith("&deck=36&down=1&pickup=winner&upset=yes")
    tab.choose("How to play")
    for words in ("18 cards each", "lays 1 card face down", "beats an ace", "about 100 rounds"):
        expect(tab.panel).to_contain_text(words)
    tab.open("#seed=1").expect(you_count=26)
    tab.press("New game")
    tab.expect(you_count=18)


def test_each_preset_scores_once_and_a_custom_mix_never(tab):
    tab.open().choose("Choose the rules")
    tab.submit(limit="0")
    expect(tab.message).to_contain_text(
        "“limit” can't be “0”. It allows a whole number from 1 to 10,000"
    )
    tab.submit(limit="7")
    expect(tab.page.locator("#rules-name")).to_have_text("7 rounds")

    tab.finish("1&pickup=shuffle")
    expect(tab.page.locator(".award")).to_contain_text("no points")
    tab.expect(round=108, points=0)
    tab.finish("1&pickup=winner")
    tab.expect(round=60, points=30)
    tab.finish("1&pickup=winner&limit=50")
    tab.expect(round=50, points=60)
