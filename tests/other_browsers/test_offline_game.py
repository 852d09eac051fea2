"""An update, a known game offline and a challenge, in the other two browser engines."""

from contextlib import closing

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.host import Host
from tests.browser.releases import Releases, stamp_of
from tests.other_browsers.drivers import firefox, webkit

SHOWN = """Object.fromEntries([...document.querySelectorAll("[data-testid]")].map(
  (each) => [each.dataset.testid, each.dataset.reason ?? each.textContent]))"""
OFFLINE = "performance.getEntriesByName('war:offline').length"
UPDATE = ".notice[data-kind=update] .button"


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_takes_an_update_and_plays_offline(launch, tmp_path):
    newer = Releases(tmp_path)["newer"]
    with launch(tmp_path) as browser, closing(Host().start()) as host:
        wait = WebDriverWait(browser, 60, poll_frequency=0.25)

        def until(condition):
            wait.until(lambda _: browser.evaluate(condition), condition)

        def expect(**values):
            shown = {name.replace("_", "-"): str(value) for name, value in values.items()}
            wait.until(lambda _: shown.items() <= browser.evaluate(SHOWN).items(), str(shown))

        wasm = host.hold(".wasm")
        browser.open(host.url)
        expect(you_count=26)  # From the pool.
        wasm.set()
        until(OFFLINE)

        browser.open(f"{host.url}?seed=148")
        expect(seed=148, round=0)
        browser.click("#flip")
        browser.click("[data-testid=your-deck]")
        expect(wars=2, you_count=21)
        until(OFFLINE)

        host.directory = newer
        browser.open(host.url)
        until(f"document.querySelector('{UPDATE}') !== null")
        host.close()
        browser.click(UPDATE)
        until(f"document.querySelector('[name=war-release]')?.content === '{stamp_of(newer)}'")
        until(OFFLINE)
        expect(seed=148, wars=2, you_count=21)
        browser.click("#flip")
        expect(computer_count=35)
        until("document.getAnimations().every((each) => each.playState !== 'running')")
        (tmp_path / "war.png").write_bytes(browser.screenshot())

        browser.click("#auto-play")
        wait.until(lambda _: int(browser.evaluate(SHOWN)["round"]) > 3)
        browser.click("#skip")
        expect(result="all_cards", round=810, wars=40, you_count=52, points=30)
        (tmp_path / "end.png").write_bytes(browser.screenshot())

        browser.open("about:blank")
        browser.open(f"{host.url}#seed=1600&seat=second&vs=Ada")
        expect(seed=1600, round=0)
        until("document.querySelector('#their-name').textContent.includes('Ada')")
        browser.click("#skip")
        expect(result="all_cards", round=24, computer_count=52)
        (tmp_path / "challenge.png").write_bytes(browser.screenshot())
