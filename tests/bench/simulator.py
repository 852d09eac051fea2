"""The simulator beside the last release's, and the live odds: `python -m tests.bench.simulator`."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.bench.report import Report
from tests.bench.startup import launched, visit
from tests.bench.yardsticks import write_stock_site
from tests.browser.host import SITE
from tests.released import PROJECT, RELEASE, released_project
from tests.server.process import server_process

SLICES = 20
GAMES_PER_SLICE = 250
RUNS = 5

# Plays each slice of Classic that it is asked for, with the code in its working folder.
PLAYER = """
import sys, time
from war import CLASSIC
from war.simulation.tally import tally_games
for line in sys.stdin:
    began = time.process_time()
    rounds = tally_games(range(*map(int, line.split())), CLASSIC).rounds.total
    print(rounds, time.process_time() - began, flush=True)
"""

# Milliseconds from a click until an element's text changes, and the frame that shows it is drawn.
TIMED = """(button, selector) => new Promise((resolve) => {
  const seen = () => document.querySelector(selector)?.textContent;
  const [before, began] = [seen(), performance.now()];
  const observer = new MutationObserver(() => {
    if (seen() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  button.click();
})"""


@contextmanager
def player_in(project):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=project, **pipes) as process:

        def play(start):
            print(start, start + GAMES_PER_SLICE, file=process.stdin, flush=True)
            return tuple(map(float, process.stdout.readline().split()))

        yield play


def report_speed(report):
    """Short slices in turn, in CPU time, so that other work on the machine slows both alike."""
    with player_in(PROJECT) as ours, player_in(released_project()) as released:
        starts = range(1, SLICES * GAMES_PER_SLICE, GAMES_PER_SLICE)
        slices = [(*ours(start), *released(start)) for start in starts]
    assert all(rounds == its_rounds for rounds, _, its_rounds, _ in slices)
    ratio = median(seconds / its_seconds for _, seconds, _, its_seconds in slices)
    speed = median(rounds / seconds for rounds, seconds, _, _ in slices) / 1e6
    text = f"{ratio:.2f} ({speed:.2f} million rounds a second)"
    report.at_most(f"CPU time for Classic, of {RELEASE}'s", 1.0, ratio, text)


def peak_megabytes_and_seconds(games, output):
    """Of the real command on all cores: its processes' resident memory, added up."""
    command = [sys.executable, "-m", "war", "simulate", "--games", str(games), output]
    peak, start = 0, time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as parent:
        while parent.poll() is None:
            with suppress(psutil.Error):
                family = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.1)
    assert parent.returncode == 0
    return peak / 1e6, time.perf_counter() - start


def report_memory(report):
    for output in ("--json", "--csv"):
        small, _ = peak_megabytes_and_seconds(20_000, output)
        large, seconds = peak_megabytes_and_seconds(200_000, output)
        text = f"{large / small:.2f} ({large:.0f} against {small:.0f} MB, in {seconds:.0f} s)"
        report.at_most(
            f"Peak memory with {output}, 200,000 games of 20,000", 1.1, large / small, text
        )


def time_the_panel(tab, samples):
    def flip():
        return tab.page.locator("#flip").evaluate(TIMED, "[data-testid=round]")

    tab.open("#seed=1", until="engine").wait_for("offline")
    flip()
    samples["flip"].append(flip())
    tab.choose("Choose a game")
    figures = tab.button("Classic", exact=False).evaluate(TIMED, "[data-testid=odds-games]")
    samples["figures"].append(figures)
    tab.page.keyboard.press("Escape")
    samples["flip after"].append(flip())


def report_live_odds(report):
    samples = defaultdict(list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ours, stock = (
            stack.enter_context(server_process(site, folder / f"{number}.sqlite3"))[1]
            for number, site in enumerate((SITE, write_stock_site(folder / "stock")))
        )
        playwright = stack.enter_context(sync_playwright())
        for run in range(RUNS):
            with launched(playwright, folder / f"stock-{run}", stock) as tab:
                visit(tab, "first", ["war:engine"])
                samples["stock"].append(visit(tab, "return", ["war:engine"])["return war:engine"])
            with launched(playwright, folder / f"ours-{run}", ours) as tab:
                time_the_panel(tab, samples)
    figures, start, flip, after = (
        median(samples[name]) for name in ("figures", "stock", "flip", "flip after")
    )
    text = f"{figures / start:.3f} ({figures:.0f} against {start:.0f} ms)"
    report.at_most(
        "The panel's first figures, of stock Pyodide's start", 0.1, figures / start, text
    )
    report.note("A flip as the panel closes, and at rest", f"{after:.0f} and {flip:.0f} ms")


def main():
    report = Report("Simulator")
    report_speed(report)
    report_live_odds(report)
    report_memory(report)
    report.print()


if __name__ == "__main__":
    main()
