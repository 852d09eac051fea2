"""A full device against a nearly empty one: `python -m tests.bench.storage`."""

import json
import tempfile
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.bench.report import Report
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import PHONE, Tab
from tests.tutor.children import Pupil
from war.ledger.backup import MAX_GAMES
from war.tutor.kinds import KINDS
from war.tutor.record import MOST_GAMES

TIME_UNTIL_SHOWN = """(button, selector) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    resolve(performance.now() - began);
  }).observe(document.body, { childList: true, attributes: true, subtree: true });
  button.click();
})"""
NOTE_STAGES = """() => {
  window.stages = {};
  const panel = document.querySelector("#panel");
  panel.addEventListener("change", ({ timeStamp }) => new MutationObserver(() => {
    const [stage] = panel.textContent.match(/Reading|Checking|Saving|Imported/) ?? [];
    if (stage) stages[stage] ??= performance.now() - timeStamp;
  }).observe(panel, { childList: true, subtree: true }), { capture: true });
}"""


def backup_of(games, saves=0):
    games = [{"seed": str(n), "rules": {}, "finishedAt": 17 * 10**11 + n} for n in range(games)]
    saves = [{"seed": f"s{n}", "rules": {}, "position": 2, "updatedAt": n} for n in range(saves)]
    player = {"id": "many", "name": None, "account": None, "games": games, "saves": saves}
    backup = {"format": "war-backup", "version": 1, "players": [player], "setAside": []}
    return json.dumps(backup).encode()


def import_times(tab, file):
    """Milliseconds until each stage shows. From disk: Playwright is slow with a large buffer."""
    tab.choose("Players", "Export and import")
    tab.page.evaluate(NOTE_STAGES)
    with tempfile.NamedTemporaryFile(suffix=".json") as saved:
        saved.write(file)
        saved.flush()
        tab.page.set_input_files("#backup-file", saved.name)
        expect(tab.message).to_contain_text("Imported", timeout=900_000)
    return tab.page.evaluate("stages")


def measure(tab, games, saves):
    tab.open(until="offline")
    figures = {"Import": [import_times(tab, backup_of(games, saves))["Imported"]]}
    for run in range(7):
        tab.open(f"#seed=more-{run}").reload().wait_for("offline")
        playable = tab.page.evaluate("performance.getEntriesByName('war:playable')[0].startTime")
        times = {"Reload to playable": playable}
        times["Finish a game"] = tab.button("Skip to end").evaluate(TIME_UNTIL_SHOWN, ".ended")
        tab.choose("Players")
        history = tab.row("Records and history")
        times["Open history"] = history.evaluate(TIME_UNTIL_SHOWN, ".tiles ~ .rows .row")
        tab.choose("Choose a game")
        unfinished = tab.row("Unfinished games")
        times["Open the saves"] = unfinished.evaluate(
            TIME_UNTIL_SHOWN, ".row-with-tools:nth-child(20)"
        )
        for name, value in times.items():
            figures.setdefault(name, []).append(value)
    return {name: median(values) for name, values in figures.items()}


def class_of(children):
    """An export with a grown-up, and children whose records are full."""
    pupil = Pupil(1)
    for pupil.kind in KINDS:
        pupil.play_at_random(MOST_GAMES)
    backup = json.loads(backup_of(0))
    grown_up = backup["players"][0] | {"name": "Teacher"}
    child = {"little": True, "learning": pupil.child.learning}
    pupils = [grown_up | child | {"id": f"c{n}", "name": f"Child {n}"} for n in range(children)]
    return json.dumps(backup | {"players": [grown_up, *pupils]}).encode()


def finish_times(tabs, files):
    """The median time to finish a game in each tab. They take turns, so that drift hits both."""
    for tab, file in zip(tabs, files, strict=True):
        import_times(tab.open(until="offline"), file)
    times = [[] for _ in tabs]
    for run in range(15):
        for tab, own in zip(tabs, times, strict=True):
            tab.follow(f"seed=class-{run}&limit=50")
            tab.expect(seed=f"class-{run}")
            own.append(tab.button("Skip to end").evaluate(TIME_UNTIL_SHOWN, ".ended"))
    return map(median, times)


def main():
    host = Host().start()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        tabs = [Tab(browser.new_page(viewport=PHONE), host.url) for _ in range(2)]
        few, many = measure(tabs[0], 100, 20), measure(tabs[1], 10_000, 500)
        tabs = [Tab(browser.new_page(viewport=PHONE), host.url) for _ in range(2)]
        with_three, with_thirty = finish_times(tabs, [class_of(3), class_of(30)])
        largest = Tab(browser.new_page(viewport=PHONE), host.url).open(until="offline")
        stages = import_times(largest, backup_of(MAX_GAMES))
    report = Report("10,000 games and 500 saves, against 100 and 20")
    for name, value in many.items():
        report.note(name, f"{value / few[name]:.2f} ({value:.0f} against {few[name]:.0f} ms)")
    report.note(
        "Finish a game with 30 children on the device, against 3",
        f"{with_thirty / with_three:.2f} ({with_thirty:.0f} against {with_three:.0f} ms)",
    )
    for stage, wait in stages.items():
        report.note(f"Importing {MAX_GAMES:,} games: until “{stage}”", f"{wait / 1000:.1f} s")
    report.print()


if __name__ == "__main__":
    main()
