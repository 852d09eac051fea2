"""A known game, offline, in the other two browser engines: `make test-browsers`."""

from contextlib import closing

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.host import Host
from tests.other_browsers.drivers import firefox, webkit

SHOWN = """Object.fromEntries([...document.querySelectorAll("[data-testid]")].map(
  (each) => [each.dataset.testid, each.dataset.reason ?? each.textContent]))"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_known_game_plays_to_its_end_offline(launch, tmp_path):
    with launch(tmp_path) as browser, closing(Host().start()) as host:
        wait = WebDriverWait(browser, 60, poll_frequency=0.1)

        def expect(**values):
            shown = {name.replace("_", "-"): str(value) for name, value in values.items()}
            wait.until(lambda _: shown.items() <= browser.evaluate(SHOWN).items(), str(shown))

        browser.open(host.url)
        wait.until(lambda _: browser.evaluate("performance.getEntriesByName('war:offline').length"))
        host.close()

        browser.open(f"{host.url}?seed=148")
        expect(seed=148, round=0)
        browser.click("#flip")
        browser.click("#your-deck")
        expect(wars=2, you_count=21)
        browser.open(host.url)
        expect(seed=148, wars=2, you_count=21)
        browser.click("#flip")
        expect(computer_count=35)
        wait.until(lambda _: browser.evaluate("document.getAnimations().length === 0"))
        assert (
            browser.evaluate("[...document.images].filter((face) => face.naturalWidth).length")
            == 18
        )
        (tmp_path / "war.png").write_bytes(browser.screenshot())

        browser.click("#auto-play")
        wait.until(lambda _: int(browser.evaluate(SHOWN)["round"]) > 3)
        browser.click("#skip")
        expect(result="all_cards", round=810, wars=40, you_count=52, points=30)
        (tmp_path / "end.png").write_bytes(browser.screenshot())
