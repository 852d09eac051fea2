"""The page with 10,000 finished games against 100: `python -m tests.bench.storage`."""

import json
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


def backup_of(count):
    games = [{"seed": str(n), "rules": {}, "finishedAt": 17 * 10**11 + n} for n in range(count)]
    player = {"id": "many", "name": None, "account": None, "games": games, "saves": []}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    return {
        "name": "many.json",
        "mimeType": "application/json",
        "buffer": json.dumps(backup).encode(),
    }


def measure(tab, count):
    tab.open(until="offline").choose("Players", "Export and import")
    began = time.perf_counter()
    tab.page.set_input_files("#backup-file", backup_of(count))
    expect(tab.message).to_contain_text("Imported", timeout=300_000)
    figures = {"Import": [(time.perf_counter() - began) * 1000]}
    for run in range(7):
        tab.open(f"#seed=more-{run}").reload().wait_for("offline")
        playable = tab.page.evaluate("performance.getEntriesByName('war:playable')[0].startTime")
        finish = tab.button("Skip to end").evaluate(TIME_UNTIL_SHOWN, ".ending")
        tab.choose("Players")
        history = tab.row("Records and history").evaluate(TIME_UNTIL_SHOWN, ".tiles ~ .rows .row")
        times = {"Reload to playable": playable, "Finish a game": finish, "Open history": history}
        for name, value in times.items():
            figures.setdefault(name, []).append(value)
    return {name: median(values) for name, values in figures.items()}


def main():
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        few, many = [
            measure(Tab(browser.new_page(viewport=PHONE), host.url), count)
            for count in (100, 10_000)
        ]
    report = Report("10,000 games on the device, against 100")
    for name, value in many.items():
        report.note(name, f"{value / few[name]:.2f} ({value:.0f} against {few[name]:.0f} ms)")
    report.print()


if __name__ == "__main__":
    main()
