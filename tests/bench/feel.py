"""What a tap costs, beside the last release and a bare page: `python -m tests.bench.feel`.

The pages take turns, so that a drift in the machine's speed falls on them alike.
"""

from collections import defaultdict
from contextlib import contextmanager
from statistics import mean, median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.report import Report
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import PHONE, Tab
from tests.released import RELEASE, released_project

TURNS = 3
TAPS = 32
GAPS_MS = (450, 450, 700, 150)  # Mostly steady tapping, and some drumming.
PRESS_MS = 70
AUTO_PLAY_MS = 10_000
FRAME_MS = 1000 / 60
SLOWDOWN = 4
OURS, BARE, TWO_CARDS = "War", "a bare page", "War with two cards"
# An ordinary deal: with one card or two, its first 32 flips have one war, as the average game's do.
DEAL = "#seed=7"

# From a touch's own timestamp to the end of the frame that first draws its effect.
TIME_TAPS = """() => {
  const time = (eventName, watched, isEffect) => {
    const delays = [];
    let touchedAt = null;
    addEventListener(eventName, (event) => { touchedAt = event.timeStamp }, true);
    new MutationObserver((changes) => {
      if (touchedAt === null || !changes.some(isEffect)) return;
      const began = touchedAt;
      touchedAt = null;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - began);
        port2.postMessage(null);
      });
    }).observe(document.body, { subtree: true, ...watched });
    return delays;
  };
  const laysCard = ({ target, addedNodes }) =>
    target.matches("[data-card]") || (target.id === "cards" && addedNodes.length > 0);
  window.delays = {
    press: time("pointerdown", { attributeFilter: ["class"] }, (c) => c.target.matches(".pressed")),
    cards: time("pointerup", { attributeFilter: ["data-card"], childList: true }, laysCard),
  };
}"""

# The machine's own share of a tap: a page with one button, which writes one character.
BARE_PAGE = """<button id="flip" style="width: 120px; height: 60px; touch-action: none"
  onpointerdown="this.className = 'pressed'" ontouchend="event.preventDefault()"
  onpointerup="this.className = ''; cards.replaceChildren('.')">Flip</button>
<p id="cards"></p>"""

FRAME_TIMES = """(length) => new Promise((resolve) => {
  const times = [];
  const note = (time) => times.push(time) && time - times[0] < length
    ? requestAnimationFrame(note) : resolve(times);
  requestAnimationFrame(note);
})"""


@contextmanager
def opened(browser, url, deal=DEAL):
    """A new device at the deal, once its start-up is over. With no address, the bare page."""
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        tab = Tab(context.new_page(), url)
        if url:
            tab.open(deal, until="offline").page.wait_for_timeout(5000)
        else:
            tab.page.set_content(BARE_PAGE)
        devtools = context.new_cdp_session(tab.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield tab, devtools


def metric(devtools, name):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == name)


def cpu_ms(devtools, work):
    before = metric(devtools, "TaskDuration")
    work()
    return 1000 * (metric(devtools, "TaskDuration") - before)


def tap_flip(tab, devtools):
    box = tab.page.locator("#flip").bounding_box()
    finger = {"x": box["x"] + 30, "y": box["y"] + 20}
    for tap in range(TAPS):
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tab.page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tab.page.wait_for_timeout(GAPS_MS[tap % len(GAPS_MS)])


def while_auto_playing(tab, measure):
    tab.button("Auto-play").tap()
    measured = measure()
    tab.button("Auto-play").tap()
    return measured


def cpu_of_a_tap(tab, devtools):
    return cpu_ms(devtools, lambda: tap_flip(tab, devtools)) / TAPS


def samples_of(tab, devtools):
    """CPU comes first, while no observer of ours is in the page."""
    samples = {"tap": [cpu_of_a_tap(tab, devtools)]}
    if tab.root:
        used = while_auto_playing(
            tab, lambda: cpu_ms(devtools, lambda: tab.page.wait_for_timeout(AUTO_PLAY_MS))
        )
        samples["auto"] = [used / (AUTO_PLAY_MS / 1000)]

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    if tab.root:
        times = while_auto_playing(tab, lambda: tab.page.evaluate(FRAME_TIMES, AUTO_PLAY_MS))
        expected = round((times[-1] - times[0]) / FRAME_MS)
        samples["dropped"] = [100 * (1 - (len(times) - 1) / expected)]
    tab.page.evaluate(TIME_TAPS)
    tap_flip(tab, devtools)
    tab.until(f"delays.press.length === {TAPS} && delays.cards.length === {TAPS}")
    return samples | tab.page.evaluate("delays")


def percentile_95(delays):
    return quantiles(delays, n=20)[-1]


def report_feel(report, browser, urls):
    samples = {name: defaultdict(list) for name in (*urls, TWO_CARDS)}
    for _ in range(TURNS):
        for name, url in urls.items():
            with opened(browser, url) as (tab, devtools):
                for kind, values in samples_of(tab, devtools).items():
                    samples[name][kind] += values
        with opened(browser, urls[OURS], f"{DEAL}&compare=sum") as (tab, devtools):
            samples[TWO_CARDS]["tap"].append(cpu_of_a_tap(tab, devtools))

    def compare(title, kind, other, target, name=OURS, summary=median):
        ours, theirs = (summary(samples[each][kind]) for each in (name, other))
        text = f"{ours / theirs:.2f} ({ours:.1f} ms against {theirs:.1f})"
        report.at_most(f"{title}, against {other}", target, ours / theirs, text)

    def list_all(title, kind, summary):
        figures = (f"{name} {summary(each[kind])}" for name, each in samples.items() if each[kind])
        report.note(title, ", ".join(figures))

    compare("Main-thread CPU for a tap", "tap", RELEASE, 0.5)
    compare("The same with two cards a side", "tap", OURS, 1.3, TWO_CARDS)
    list_all("  each turn (ms)", "tap", lambda turns: "/".join(f"{ms:.1f}" for ms in turns))
    compare("Main-thread CPU for a second of Auto-play", "auto", RELEASE, 0.5)
    compare(f"Slowed {SLOWDOWN} times, median from touch to press", "press", BARE, 2)
    compare("The same from lift to cards", "cards", BARE, 3)
    compare("Its 95th percentile", "cards", BARE, 3.5, summary=percentile_95)
    for kind in ("press", "cards"):
        list_all(f"  {kind}, median (ms)", kind, lambda delays: f"{median(delays):.0f}")
        list_all(f"  {kind}, 95th percentile", kind, lambda delays: f"{percentile_95(delays):.0f}")
    dropped = mean(samples[OURS]["dropped"])
    report.at_most("Slowed, frames dropped in Auto-play (%)", 15, dropped, f"{dropped:.1f}")
    list_all("  each page (%)", "dropped", lambda each: f"{mean(each):.1f}")


def footprint_after(tab, devtools, seeds):
    for seed in seeds:
        tab.follow(f"seed={seed}")
        tab.expect(seed=seed, round=0)
        tab.flip(5)
        tab.finish()
    # Always measured on the same table, at rest.
    tab.follow("seed=rest")
    tab.expect(seed="rest")
    tab.page.wait_for_timeout(2000)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        "DOM nodes": metric(devtools, "Nodes"),
        "JavaScript heap": metric(devtools, "JSHeapUsedSize"),
        "Wasm heap": tab.page.workers[0].evaluate("pyodide._module.HEAP8.length"),
    }


def report_leaks(report, browser, url):
    with opened(browser, url) as (tab, devtools):
        early = footprint_after(tab, devtools, map(str, range(1, 6)))
        late = footprint_after(tab, devtools, map(str, range(6, 51)))
    for name, before in early.items():
        ratio = late[name] / before
        text = f"{ratio:.3f} ({late[name]:,.0f} against {before:,.0f})"
        report.at_most(f"{name} after 50 games, against 5", 1.1, ratio, text)


def main():
    ours, released = Host().start(), Host(released_project() / "war/site").start()
    report = Report("Feel")
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        report_feel(report, browser, {OURS: ours.url, RELEASE: released.url, BARE: ""})
        report_leaks(report, browser, ours.url)
    report.print()


if __name__ == "__main__":
    main()
