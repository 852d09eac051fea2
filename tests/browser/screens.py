"""A walk through every screen of the app, for checks that hold on all of them."""

from playwright.sync_api import expect

from tests.web.catalogues import CATALOGUES

LONGEST_WAR = 8243139  # Opens with six wars in a row: 50 cards, the most that Classic allows.
FRACTIONS = "deck=40&aces=low&down=1&pickup=winner&limit=15&compare=fraction"
PANELS = [
    [],
    ["menu.game", "deal.title"],
    ["menu.game", "saves.title"],
    ["menu.friend"],
    ["menu.child"],
    ["players.title"],
    ["players.title", "players.add"],
    ["players.title", "avatar.title"],
    ["players.title", "history.title"],
    ["players.title", "board.title"],
    ["players.title", "backup.title"],
    ["players.title", "account.signUp"],
    ["settings.title"],
    ["settings.title", "keys.title"],
    ["help.title"],
    ["menu.game"],
]


def table_screens(tab):
    """Yields each screen's name while it shows."""
    yield "first visit"
    tab.follow("seed=" + "w" * 64 + "&down=1&short=last&pickup=shuffle&seat=second&vs=" + "W" * 24)
    tab.expect(seed="w" * 64)
    yield "challenge"
    tab.follow(f"seed={LONGEST_WAR}")
    tab.expect(seed=LONGEST_WAR)
    tab.flip(7)
    tab.expect(you_count=1)
    yield "longest war"
    tab.follow(f"seed=6&{FRACTIONS}")
    tab.expect(seed=6)
    tab.flip(2)
    expect(tab.page.locator("[data-card][data-mark=best]")).to_be_visible()
    yield "a war of fractions"
    tab.follow("seed=7")
    tab.expect(seed=7)
    tab.flip()
    tab.expect(round=1)
    yield "round with a notice"
    tab.finish()
    yield "loss"
    tab.finish("4")
    yield "win"
    tab.page.locator("#more").click()
    yield "more about a win"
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
    tab.button(words["preset.products"], exact=False).click()
    tab.panel.locator("summary").click()
    yield "who is playing"
    tab.press(words["action.back"])
    tab.panel.locator("[aria-current=true]").click()
    for summary in (0, 1):
        tab.panel.locator("summary").nth(summary).click()
    yield "a kind of game"
    tab.close_panel()
    tab.page.locator("#share").click()
    tab.press(words["share.copy"])
    expect(tab.message).not_to_be_empty()
    expect(tab.button(words["share.copy"])).to_be_in_viewport(ratio=1)
    yield "share"
    tab.close_panel()
