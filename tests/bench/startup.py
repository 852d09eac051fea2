"""Start-up, beside three yardsticks: `python -m tests.bench.startup [RUNS]`."""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.bench.report import Report
from tests.bench.slow_line import slow_line
from tests.bench.yardsticks import write_plain_site, write_stock_site
from tests.browser.chromium import launch_options
from tests.browser.host import SITE
from tests.browser.tab import PHONE, Tab
from tests.released import RELEASE, released_project
from tests.server.process import server_process

RUNS = 5
PLAIN = "a plain worker"
MARKS = {PLAIN: ["war:engine"], "stock": ["war:engine", "war:offline"]}
LONG_GAMES = ("1", "4", "7", "289", "strasse")  # Each has 1,000 rounds.
SETTLE_MS = 1500  # A browser that has just been launched is still busy, and so is a page.

MARK_WORKER = """window.Worker = class extends Worker {
  constructor(...all) { performance.mark("worker"); super(...all) }
}"""
SKIP_TO_END = """(seed) => {
  const { call } = pyodide.pyimport("war.bridge");
  const began = performance.now();
  const ask = (name, values) => call(name, JSON.stringify({ seed, rules: {}, ...values }));
  ask("frames", { start: JSON.parse(ask("seek", { start: 0, goal: "end" })).value, count: 1 });
  return performance.now() - began;
}"""


@contextmanager
def released_server(database):
    command = [sys.executable, "-m", "war", "serve", "--database", database, "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, cwd=released_project(), **options) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


@contextmanager
def launched(playwright, profile, url):
    options = launch_options() | {"viewport": PHONE}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.add_init_script(MARK_WORKER)
        context.pages[0].wait_for_timeout(SETTLE_MS)
        yield Tab(context.pages[0], url)


def visit(tab, kind, marks, link=""):
    """Milliseconds from navigation to each mark, and from making the worker to its first answer."""
    tab.page.goto(tab.root + link, wait_until="commit")
    for mark in marks:
        # Slow polling, so that watching doesn't compete for the two cores.
        tab.page.wait_for_function(f"() => performance.getEntriesByName('{mark}')[0]", polling=500)
    listed = "performance.getEntriesByType('mark').map((mark) => [mark.name, mark.startTime])"
    times = dict(reversed(tab.page.evaluate(listed)))
    times["worker"] = times["war:engine"] - times["worker"]
    tab.page.wait_for_timeout(SETTLE_MS)
    return {f"{kind} {mark}": time for mark, time in times.items()}


def tab_megabytes():
    """The largest renderer's share of memory, with its workers."""
    family = psutil.Process().children(recursive=True)
    renderers = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
    sizes = [each.memory_full_info() for each in renderers]
    return max(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def measure(playwright, name, url):
    marks = MARKS.get(name, ["war:engine", "war:playable", "war:offline"])
    with tempfile.TemporaryDirectory() as profile:
        with launched(playwright, profile, url) as tab:
            figures = visit(tab, "first", marks)
            if "war:playable" in marks:
                tab.flip()
                tab.expect(round=1)
        # The browser keeps compiled code from the second visit on, so the third is different.
        for kind, link in [("second", ""), ("return", ""), ("link", "#seed=7")]:
            with launched(playwright, profile, url) as tab:
                figures |= visit(tab, kind, marks, link)
                figures[f"{kind} memory"] = tab_megabytes()
                if name == "war" and kind == "return":
                    worker = tab.page.workers[0]
                    figures["skip"] = median(worker.evaluate(SKIP_TO_END, s) for s in LONG_GAMES)
    if name == PLAIN:
        return figures
    with (
        tempfile.TemporaryDirectory() as profile,
        slow_line(url, megabits=10) as (slow_url, sizes),
        launched(playwright, profile, slow_url) as tab,
    ):
        return figures | visit(tab, "slow", marks) | {"download": sum(sizes) / 1e6}


def medians(runs):
    samples = defaultdict(list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = {
            "war": SITE,
            PLAIN: write_plain_site(folder / "plain"),
            "stock": write_stock_site(folder / "stock"),
        }
        urls = {
            name: stack.enter_context(server_process(site, folder / f"{name}.sqlite3"))[1]
            for name, site in sites.items()
        }
        urls[RELEASE] = stack.enter_context(released_server(folder / "released.sqlite3"))
        playwright = stack.enter_context(sync_playwright())
        for _ in range(runs):
            for name, url in urls.items():
                for figure, value in measure(playwright, name, url).items():
                    samples[name, figure].append(value)
    return {key: median(values) for key, values in samples.items()}


def main(runs=RUNS):
    middle = medians(int(runs))
    report = Report("Start-up")

    def compare(title, figure, other, target=None):
        # The stock page can play nothing before its engine is up.
        theirs = figure.replace("playable", "engine") if other == "stock" else figure
        mine, theirs = middle["war", figure], middle[other, theirs]
        unit = "MB" if figure.endswith("memory") else "ms"
        text = f"{mine / theirs:.3f} ({mine:.0f} against {theirs:.0f} {unit})"
        if target:
            report.at_most(f"{title}, of {other}", target, mine / theirs, text)
        else:
            report.note(f"{title}, of {other}", text)

    for title, figure, of_stock, of_release in [
        ("Return visit to playable", "return war:playable", 0.07, 1),
        ("Return visit to engine", "return war:engine", 0.40, 1),
        ("First visit to playable", "first war:playable", 0.10, None),
        ("First visit to engine", "first war:engine", 0.50, None),
        ("At 10 Mbit/s, to playable", "slow war:playable", 0.10, None),
        ("At 10 Mbit/s, to engine", "slow war:engine", None, None),
        ("Return visit by a new link, to playable", "link war:playable", None, None),
        ("The tab's memory", "return memory", 1.1, None),
    ]:
        compare(title, figure, "stock", of_stock)
        compare(title, figure, RELEASE, of_release)
    compare("Our worker on a return visit", "return worker", PLAIN, 1.2)
    compare("The same by a new link", "link worker", PLAIN, 1.2)
    compare("The same on the second visit", "second worker", PLAIN)
    size, released_size = (middle[name, "download"] for name in ("war", RELEASE))
    text = f"{size:.2f} ({RELEASE}: {released_size:.2f})"
    report.at_most("All that a device downloads, with headers (MB)", 4.4, size, text)
    skip = middle["war", "skip"]
    report.at_most("Skip to end of 1,000 rounds, from cold (ms)", 50, skip, f"{skip:.0f}")
    report.print()


if __name__ == "__main__":
    main(*sys.argv[1:])
