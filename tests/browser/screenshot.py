"""Take the README's picture: `make screenshot`."""

import base64
import sys

from playwright.sync_api import expect, sync_playwright

from tests.browser.child import give
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import Tab
from war.bridge.table import frames
from war.engine.chosen import USUAL_RULES

WIDTH, HEIGHT = 360, 720
CHOSEN = "times=3,4,7"


def hint_for_a_times_table(tab):
    tab.follow(f"seed=1&{CHOSEN}")
    tab.expect(seed=1)
    flips = frames("1", USUAL_RULES.changes(), 1, 99, CHOSEN)
    missed = next(flip for flip in flips if flip["right"]["value"] in (42, 49, 56))
    play(tab, flips[: missed["position"] - 1])
    tab.flip()
    give(tab, 1)
    expect(tab.page.locator(".drawing .groups")).to_be_visible()
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("document.activeElement.blur()")
    picture = tab.page.screenshot()
    give(tab, missed["right"]["value"])
    play(tab, flips[missed["position"] :])
    expect(tab.page.locator(".told")).to_contain_text("Once more")
    give(tab, missed["right"]["value"])
    return picture


def album(tab):
    for _ in range(2):
        tab.press("Play again")
        tab.expect(round=0)
        play(tab, frames(tab.value("seed"), USUAL_RULES.changes(), 1, 99, CHOSEN))
    tab.press("Album")
    expect(tab.panel.locator(".square")).to_be_visible()
    tab.page.mouse.move(0, 0)
    return tab.page.screenshot()


def play(tab, flips):
    for flip in flips:
        tab.flip()
        give(tab, flip["right"]["value"])


def main(path):
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        size = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=size, reduced_motion="reduce", device_scale_factor=2)
        tab = Tab(page, host.url).open("#seed=148", until="offline")
        expect(page.locator("#hint")).to_be_empty()
        tab.flip(3)
        tab.expect(you_count=17)
        war = page.screenshot()
        pictures = [war, hint_for_a_times_table(tab), album(tab)]

        sheet = browser.new_page(viewport={"width": 3 * (WIDTH + 12), "height": HEIGHT + 12})
        style = f"width: {WIDTH}px; margin: 6px; border-radius: 20px; float: left"
        sources = (f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures)
        images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
        sheet.set_content(f'<body style="margin: 0">{images}')
        sheet.screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    main(sys.argv[1])
