"""Little player's most crowded screens, for the checks that hold on every screen."""

from playwright.sync_api import expect

from tests.browser.child import give, unlock

# In this game's one round, your 10 and 4 meet a 9 and a 10.
PRODUCTS = "seed=1&deck=40&aces=low&down=1&pickup=winner&limit=1&compare=product&little=value"


def little_screens(tab):
    """Yields each screen's name while it shows."""
    tab.follow(PRODUCTS)
    expect(tab.page.locator(".worked")).to_be_visible()
    yield "the worked round"
    tab.flip()
    give(tab, 14)
    expect(tab.page.locator(".groups.you")).to_be_visible()
    yield "a value missed"
    give(tab, 40)
    give(tab, "you")
    expect(tab.page.locator(".groups.computer")).to_be_visible()
    yield "a side missed"
    for answer in ("computer", 40, "computer"):
        give(tab, answer)
    expect(tab.result).to_be_visible()
    tab.page.locator("#lock").click()
    yield "a child's ending, and the lock"
    tab.page.keyboard.press("Escape")
    tab.page.locator(".to-album").click()
    expect(tab.panel.locator(".square")).to_be_visible()
    yield "the album"
    tab.close_panel()
    unlock(tab)
    expect(tab.panel.locator(".square")).to_be_visible()
    yield "the report"
    tab.follow("seed=15&deck=20&aces=low&limit=1&times=10")
    tab.expect(seed=15)
    tab.flip()
    give(tab, 3)
    expect(tab.page.locator(".groups.you")).to_be_visible()
    yield "a chosen number"
    tab.follow("seed=15&deck=20&aces=low&limit=1&times=9")
    tab.expect(round=0)
    tab.flip()
    give(tab, 27)
    expect(tab.page.locator(".turned")).to_be_visible()
    yield "a card turned"
