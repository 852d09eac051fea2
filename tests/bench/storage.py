"""A full device against a nearly empty one: `python -m tests.bench.storage`."""

import json
import tempfile
import time
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.bench.report import Report
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import PHONE, Tab

TIME_UNTIL_SHOWN = """(button, selector) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    resolve(performance.now() - began);
  }).observe(document.body, { childList: true, subtree: true });
  button.click();
})"""


def backup_of(games, saves=0):
    games = [{"seed": str(n), "rules": {}, "finishedAt": 17 * 10**11 + n} for n in range(games)]
    saves = [{"seed": f"s{n}", "rules": {}, "position": 2, "updatedAt": n} for n in range(saves)]
    player = {"id": "many", "name": None, "account": None, "games": games, "saves": saves}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    return json.dumps(backup).encode()


def milliseconds_until(tab, file, text):
    """From disk, as a player's is: Playwright takes seconds to hand over a large buffer."""
    tab.choose("Players", "Export and import")
    with tempfile.NamedTemporaryFile(suffix=".json") as saved:
        saved.write(file)
        saved.flush()
        began = time.perf_counter()
        tab.page.set_input_files("#backup-file", saved.name)
        expect(tab.panel).to_contain_text(text, timeout=300_000)
        return (time.perf_counter() - began) * 1000


def measure(tab, games, saves):
    tab.open(until="offline")
    figures = {"Import": [milliseconds_until(tab, backup_of(games, saves), "Imported")]}
    for run in range(7):
        tab.open(f"#seed=more-{run}").reload().wait_for("offline")
        playable = tab.page.evaluate("performance.getEntriesByName('war:playable')[0].startTime")
        times = {"Reload to playable": playable}
        times["Finish a game"] = tab.button("Skip to end").evaluate(TIME_UNTIL_SHOWN, ".result")
        tab.choose("Players")
        history = tab.row("Records and history")
        times["Open history"] = history.evaluate(TIME_UNTIL_SHOWN, ".tiles ~ .rows .row")
        tab.choose()
        unfinished = tab.row("Unfinished games")
        times["Open the saves"] = unfinished.evaluate(TIME_UNTIL_SHOWN, ".row:nth-child(20)")
        for name, value in times.items():
            figures.setdefault(name, []).append(value)
    return {name: median(values) for name, values in figures.items()}


def main():
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        tabs = [Tab(browser.new_page(viewport=PHONE), host.url) for _ in range(2)]
        few, many = measure(tabs[0], 100, 20), measure(tabs[1], 10_000, 500)
        largest = backup_of(307_000)
        wait = milliseconds_until(tabs[0], largest, "00 of 307000")
    report = Report("10,000 games and 500 saves, against 100 and 20")
    for name, value in many.items():
        report.note(name, f"{value / few[name]:.2f} ({value:.0f} against {few[name]:.0f} ms)")
    report.note(f"Until a file of {len(largest) / 1e6:.1f} MB shows progress", f"{wait:.0f} ms")
    report.print()


if __name__ == "__main__":
    main()
