"""A child's table and its lock, as a family uses them."""

import math
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from war.engine.rules import Rules
from war.tutor.answers import comparisons


def set_up(tab, name, kind="sums"):
    """The first child of a device."""
    tab.choose("Teach a child")
    tab.panel.locator(f"[name=kind][value={kind}]").check()
    tab.submit(name=name)


def unlock(tab):
    tab.page.locator("#lock").click()
    factors = re.findall(r"\d+", tab.page.locator("#gate label").inner_text())
    tab.page.locator("#gate input").fill(str(math.prod(map(int, factors))))
    expect(tab.panel).to_be_visible()


def expect_step(tab, step):
    expect(tab.page.locator("#app")).to_have_attribute("data-step", step)


def give(tab, answer):
    expect_step(tab, "side" if isinstance(answer, str) else "value")
    for button in [answer] if isinstance(answer, str) else [*str(answer), "enter"]:
        tab.page.locator(f"#app button[value='{button}']").press("Enter")


def sums_on_the_table(tab):
    expect(tab.page).to_have_url(re.compile("compare=sum"))
    link = dict(parse_qsl(urlsplit(tab.page.url).fragment))
    seed, _ = link.pop("seed"), link.pop("little", None)
    return list(comparisons(seed, Rules.from_mapping(link)))


def play(tab, flips):
    for flip in flips:
        tab.flip()
        give(tab, flip.your_value)
        give(tab, flip.right)
