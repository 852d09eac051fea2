"""A walk through every screen of the app, for checks that hold on all of them."""

from playwright.sync_api import expect

from tests.web.catalogues import CATALOGUES

LONGEST_WAR = 8243139  # Opens with six wars in a row: 50 cards, the most that Classic allows.
PANELS = [
    [],
    ["rules.title"],
    ["challenge.title"],
    ["deal.title"],
    ["saves.title"],
    ["settings.title"],
    ["settings.title", "keys.title"],
    ["help.title"],
    ["avatar.title"],
    ["little.title"],
    ["players.title"],
    ["players.title", "players.add"],
    ["players.title", "history.title"],
    ["players.title", "backup.title"],
    ["players.title", "account.signUp"],
    ["board.title"],
]


def table_screens(tab):
    """Yields each screen's name while it shows."""
    yield "first visit"
    tab.follow("seed=" + "w" * 64 + "&down=1&short=last&pickup=shuffle&seat=second&vs=" + "W" * 24)
    tab.expect(seed="w" * 64)
    yield "challenge"
    tab.follow(f"seed={LONGEST_WAR}")
    tab.expect(seed=LONGEST_WAR)
    tab.flip(6)
    tab.expect(wars=6)
    yield "longest war"
    tab.flip()
    expect(tab.page.locator("[data-mark=winner]")).to_be_visible()
    tab.follow("seed=7")
    tab.expect(seed=7)
    tab.flip()
    tab.expect(round=1)
    yield "round with a notice"
    tab.finish()
    yield "loss"
    tab.finish("4")
    yield "win"
    tab.page.locator("#look-back").click()
    tab.page.locator("#step-back").click()
    tab.expect(round=999)
    yield "looking back"


def panel_screens(tab, language):
    words = CATALOGUES[language]
    for path in PANELS:
        tab.choose(*(words[key] for key in path))
        expect(tab.panel).not_to_contain_text(words["loading.python"])
        yield " > ".join(["menu", *path])
    tab.close_panel()
    tab.page.locator("#share").click()
    expect(tab.page.get_by_test_id("message")).to_be_visible()
    yield "share"
    tab.close_panel()


def little_screens(tab, language):
    tab.choose(CATALOGUES[language]["little.title"])
    tab.panel.get_by_role("checkbox").first.check()
    expect(tab.page.locator("#limit")).to_have_text("/30")
    tab.follow("seed=1600&limit=1")
    tab.expect(seed=1600)
    tab.flip()
    tab.page.locator("#side-computer .pick").click()
    yield "ladder"
    tab.page.locator("#side-you .pick").click()
    expect(tab.result).to_be_visible()
    tab.page.locator("#lock").click()
    yield "little ending"
