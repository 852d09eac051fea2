"""Take the README's picture: `make screenshot`."""

import base64
import sys

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import Tab
from tests.browser.test_little_player import NUMBERS
from war import Game

SIZE = {"width": 360, "height": 700}
LOSER = "computer" if Game.from_seed(3, "numbers").step().winner == "you" else "you"


def main(path):
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(viewport=SIZE, reduced_motion="reduce", device_scale_factor=2)
        tab = Tab(page, host.url).open("#seed=148", until="offline")
        tab.until("document.querySelector('#hint').textContent === ''")
        tab.flip(2)
        tab.expect(wars=2)
        war = page.screenshot()
        page.emulate_media(color_scheme="dark")
        tab.finish()
        win = page.screenshot()
        page.emulate_media(color_scheme="light")
        tab.choose("Little player")
        tab.panel.get_by_role("checkbox").first.check()
        tab.until("document.querySelector('#limit').textContent === '/30'")
        tab.follow(f"seed=3&{NUMBERS}")
        tab.expect(seed=3)
        tab.flip()
        page.locator(f"#side-{LOSER} .pick").click()
        pictures = [war, page.screenshot(), win]

        sheet = browser.new_page(viewport={"width": 3 * 372, "height": 712})
        style = "width: 360px; margin: 6px; border-radius: 20px; float: left"
        sources = (f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures)
        images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
        sheet.set_content(f'<body style="margin: 0">{images}')
        sheet.screenshot(path=path, quality=88)


if __name__ == "__main__":
    main(sys.argv[1])
