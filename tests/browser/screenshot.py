"""Take the README's picture: `make screenshot`."""

import base64
import sys

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import Tab

WIDTH, HEIGHT = 360, 720
SUMS = "seed=8&deck=40&down=1&pickup=winner&limit=15&aces=low&compare=sum&little=yes"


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
        page.emulate_media(color_scheme="dark")
        tab.finish()
        page.mouse.move(0, 0)
        win = page.screenshot()
        page.emulate_media(color_scheme="light")
        tab.follow(SUMS)
        tab.expect(seed=8)
        tab.flip()
        page.locator("#app button[value=equal]").click()
        expect(page.locator(".drawing .you").first).to_be_visible()
        page.mouse.move(0, 0)
        pictures = [war, page.screenshot(), win]

        sheet = browser.new_page(viewport={"width": 3 * (WIDTH + 12), "height": HEIGHT + 12})
        style = f"width: {WIDTH}px; margin: 6px; border-radius: 20px; float: left"
        sources = (f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures)
        images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
        sheet.set_content(f'<body style="margin: 0">{images}')
        sheet.screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    main(sys.argv[1])
