"""Take the README's picture: `make screenshot`."""

import base64
import sys

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import Tab

SIZE = {"width": 360, "height": 700}


def main(path):
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(viewport=SIZE, reduced_motion="reduce", device_scale_factor=2)
        tab = Tab(page, host.url).open("#seed=148", until="offline")
        tab.until("document.querySelector('#hint').textContent === ''")
        tab.flip(2)
        tab.expect(wars=2)
        pictures = [page.screenshot()]
        tab.flip(21)
        page.wait_for_timeout(500)
        pictures.insert(0, page.screenshot())
        page.emulate_media(color_scheme="dark")
        tab.finish()
        pictures.append(page.screenshot())

        sheet = browser.new_page(viewport={"width": 3 * 372, "height": 712})
        style = "width: 360px; margin: 6px; border-radius: 20px; float: left"
        sources = (f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures)
        images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
        sheet.set_content(f'<body style="margin: 0">{images}')
        sheet.screenshot(path=path, quality=88)


if __name__ == "__main__":
    main(sys.argv[1])
