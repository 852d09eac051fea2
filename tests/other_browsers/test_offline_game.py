"""An update, a known game offline and a challenge, in the other two browser engines."""

from tests.browser.releases import Releases, stamp_of

OFFLINE = "performance.getEntriesByName('war:offline').length"
UPDATE = ".notice button", "Update"


def test_it_takes_an_update_and_plays_offline(browser, new_host, tmp_path):
    newer, host = Releases(tmp_path)["newer"], new_host()
    wasm = host.hold(".wasm")
    browser.open(host.url)
    browser.expect(you_count=26)  # From the pool.
    wasm.set()
    browser.until(OFFLINE)

    browser.open(f"{host.url}?seed=148")
    browser.expect(seed=148, round=0)
    browser.click("#flip")
    browser.expect(wars=1)
    browser.wait(lambda: browser.are_white(".card[data-card]") == [True] * 2, "cards in place")
    browser.click("[data-testid=your-deck]")
    browser.expect(wars=2, you_count=21)
    browser.until(OFFLINE)

    host.directory = newer
    browser.open(host.url)
    browser.until("document.querySelector('.notice')?.innerText.includes('new version')")
    host.close()
    browser.click(*UPDATE)
    browser.until(f"document.querySelector('[name=war-release]')?.content === '{stamp_of(newer)}'")
    browser.until(OFFLINE)
    browser.expect(seed=148, wars=2, you_count=21)
    browser.click("#flip")
    browser.expect(computer_count=35)

    browser.click("#auto-play")
    browser.until("document.querySelector('[data-testid=round]').textContent > 3")
    browser.click("#skip")
    browser.expect(result="all_cards", round=810, wars=40, you_count=52, points=30)

    browser.open("about:blank")
    browser.open(f"{host.url}#seed=1600&seat=second&vs=Ada")
    browser.expect(seed=1600, round=0)
    browser.until("document.querySelector('#their-name').textContent.includes('Ada')")
    browser.click("#skip")
    browser.expect(result="all_cards", round=24, computer_count=52)
