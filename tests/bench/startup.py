"""Start-up, beside stock Pyodide in the same run: `python -m tests.bench.startup`."""

import gzip
import tempfile
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.bench.report import Report
from tests.bench.slow_line import slow_line
from tests.bench.stock_site import write_stock_site
from tests.browser.chromium import launch_options
from tests.browser.host import SITE
from tests.browser.tab import PHONE, Tab
from tests.server.process import server_process

RUNS = 5
LONG_GAMES = ("1", "4", "7", "289", "strasse")  # Each has 1,000 rounds.
SETTLE_MS = 1500  # A browser that has just been launched is still busy.

SKIP_TO_END = """(seed) => {
  const { call } = pyodide.pyimport("war.bridge");
  const began = performance.now();
  const ask = (name, values) => call(name, JSON.stringify({ seed, rules: {}, ...values }));
  ask("frames", { start: JSON.parse(ask("seek", { start: 0, goal: "end" })).value, count: 1 });
  return performance.now() - began;
}"""


@contextmanager
def launched(playwright, profile, url):
    options = launch_options() | {"viewport": PHONE}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.pages[0].wait_for_timeout(SETTLE_MS)
        yield Tab(context.pages[0], url)


def visit(tab):
    """Milliseconds from navigation to each mark."""
    tab.page.goto(tab.root, wait_until="commit")
    # Slow polling, so that watching doesn't compete for the two cores.
    tab.page.wait_for_function("() => performance.getEntriesByName('war:offline')[0]", polling=500)
    marks = "performance.getEntriesByType('mark').map((mark) => [mark.name, mark.startTime])"
    return dict(tab.page.evaluate(marks))


def tab_megabytes():
    """The largest renderer's share of memory, with its worker."""
    family = psutil.Process().children(recursive=True)
    renderers = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
    sizes = [each.memory_full_info() for each in renderers]
    return max(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def measure(playwright, name, url, samples):
    with tempfile.TemporaryDirectory() as profile:
        with launched(playwright, profile, url) as tab:
            samples[name, "first"].append(visit(tab)["war:engine"])
            if name == "war":
                tab.flip()
                tab.expect(round=1)
        with launched(playwright, profile, url) as tab:
            marks = visit(tab)
            samples[name, "return"].append(marks["war:engine"])
            samples[name, "memory"].append(tab_megabytes())
            if name == "war":
                samples[name, "playable"].append(marks["war:playable"])
                worker = tab.page.workers[0]
                tab.page.wait_for_timeout(SETTLE_MS)
                samples[name, "skip"] += [worker.evaluate(SKIP_TO_END, seed) for seed in LONG_GAMES]
    with (
        tempfile.TemporaryDirectory() as profile,
        slow_line(url, megabits=10) as slow_url,
        launched(playwright, profile, slow_url) as tab,
    ):
        samples[name, "slow"].append(visit(tab)["war:engine"])


def main():
    samples = defaultdict(list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = {"war": SITE, "stock": write_stock_site(folder / "stock")}
        urls = {
            name: stack.enter_context(server_process(site, folder / f"{name}.sqlite3"))[1]
            for name, site in sites.items()
        }
        playwright = stack.enter_context(sync_playwright())
        for _ in range(RUNS):
            for name, url in urls.items():
                measure(playwright, name, url, samples)

    middle = {key: median(values) for key, values in samples.items()}

    def against_stock(ours, stocks):
        mine, theirs = middle["war", ours], middle["stock", stocks]
        return mine / theirs, f"{mine / theirs:.3f} ({mine:.0f} against {theirs:.0f} ms)"

    files = filter(Path.is_file, SITE.rglob("*"))
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    skips = samples["war", "skip"]
    report = Report("Start-up")
    report.at_most(
        "Return visit to war:playable, of stock", 0.07, *against_stock("playable", "return")
    )
    report.at_most("Return visit to war:engine, of stock", 0.40, *against_stock("return", "return"))
    report.at_most("First visit to war:engine, of stock", 0.50, *against_stock("first", "first"))
    report.note("First visit at 10 Mbit/s, of stock", against_stock("slow", "slow")[1])
    report.at_most("The whole site, gzipped (MB)", 5.7, size, f"{size:.2f}")
    text = f"{median(skips):.0f} (slowest {max(skips):.0f})"
    report.at_most("Skip to end of 1,000 rounds, from cold (ms)", 50, median(skips), text)
    memory = f"{middle['war', 'memory']:.0f} against {middle['stock', 'memory']:.0f} MB"
    report.note("The tab's memory", memory)
    report.print()


if __name__ == "__main__":
    main()
