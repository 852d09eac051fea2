"""Little player's most crowded screens, for the checks that hold on every screen."""

from playwright.sync_api import expect

# In this game's one round, your 10 and 4 meet a 9 and a 10.
PRODUCTS = "seed=1&deck=40&aces=low&down=1&pickup=winner&limit=1&compare=product&little=value"


def little_screens(tab):
    """Yields each screen's name while it shows."""

    def give(answer):
        tab.page.locator(f"#app button[value='{answer}']").click()

    tab.follow(PRODUCTS)
    tab.expect(seed=1, round=0)
    tab.flip()
    tab.page.locator(".choices button:not([value='40'])").first.click()
    expect(tab.page.locator(".dots.alone")).to_be_visible()
    yield "a value missed"
    give(40)
    give("you")
    expect(tab.page.locator(".dots .computer b")).to_have_text("90")
    yield "a side missed"
    give("computer")
    expect(tab.result).to_be_visible()
    tab.page.locator("#lock").click()
    yield "a child's ending, and the lock"
