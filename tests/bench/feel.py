"""Tap response, smoothness and leaks: `python -m tests.bench.feel`."""

import json
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.report import Report
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.tab import PHONE, Tab

TAPS = 100
GAPS_MS = (450, 450, 700, 150)  # Mostly steady tapping, and some drumming.
PRESS_MS = 70
AUTO_PLAY_MS = 30_000
FRAME_MS = 1000 / 60

# From a touch's own timestamp to the end of the frame that first draws its effect.
TIME_TAPS = """() => {
  const time = (eventName, selector, watched, isEffect) => {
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
    }).observe(document.querySelector(selector), watched);
    return delays;
  };
  window.delays = {
    press: time("pointerdown", "#flip", { attributes: true }, (c) => c.target.matches(".pressed")),
    cards: time("pointerup", "#cards", { childList: true }, (c) => c.addedNodes.length),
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


def tap_delays(tab, slowdown):
    """For the press and for the cards: the 95th percentile, and a description."""
    devtools = tab.page.context.new_cdp_session(tab.page)
    tab.page.wait_for_timeout(3000)
    tab.page.evaluate(TIME_TAPS)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    box = tab.button("Flip").bounding_box()
    for tap in range(TAPS):
        finger = {"x": box["x"] + 30, "y": box["y"] + 20}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tab.page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tab.page.wait_for_timeout(GAPS_MS[tap % len(GAPS_MS)])
    tab.until(f"delays.press.length === {TAPS} && delays.cards.length === {TAPS}")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    return {effect: summary(delays) for effect, delays in tab.page.evaluate("delays").items()}


def summary(delays):
    slow = quantiles(delays, n=20)[-1]
    return slow, f"{slow:.0f} (median {median(delays):.0f})"


def report_taps(report, tab):
    slowed = tap_delays(tab.reload(until="offline"), 4)
    full_speed = tap_delays(tab.reload(until="offline"), 1)
    with tab.page.context.browser.new_page(viewport=PHONE, has_touch=True) as page:
        page.set_content(BARE_PAGE)
        bare = tap_delays(Tab(page, ""), 4)
    for effect, name in [("press", "Finger down to button pressed"), ("cards", "Lift to cards")]:
        report.at_most(f"{name}, 95th percentile, CPU 4x slower (ms)", 50, *slowed[effect])
        report.note("The same on a bare page", bare[effect][1])
        report.note("The same at full speed", full_speed[effect][1])


def dropped_share(tab):
    tab.button("Auto-play").tap()
    times = tab.page.evaluate(FRAME_TIMES, AUTO_PLAY_MS)
    tab.button("Auto-play").tap()
    return 1 - (len(times) - 1) / round((times[-1] - times[0]) / FRAME_MS)


def unpresented_share(tab):
    """By Chromium's own count, of the frames that had something new to show."""
    browser = tab.page.context.browser
    tab.button("Auto-play").tap()
    browser.start_tracing(page=tab.page, categories=["disabled-by-default-devtools.timeline.frame"])
    tab.page.wait_for_timeout(AUTO_PLAY_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tab.button("Auto-play").tap()
    drawn = sum(event["name"] == "DrawFrame" for event in events)
    dropped = [event["args"] for event in events if event["name"] == "DroppedFrame"]
    lost = sum(not frame.get("hasPartialUpdate") for frame in dropped)
    return lost / (drawn + lost)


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
    metrics = {
        each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]
    }
    wasm = tab.page.workers[0].evaluate("pyodide._module.HEAP8.length")
    return {
        "DOM nodes": metrics["Nodes"],
        "JavaScript heap": metrics["JSHeapUsedSize"],
        "Wasm heap": wasm,
    }


def main():
    host = Host().start()
    report = Report("Feel")
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(viewport=PHONE, has_touch=True)
        tab = Tab(page, host.url).open("#seed=148", until="offline")
        report_taps(report, tab)

        # A page that has already played drops about half as many frames.
        tab.reload(until="offline").page.wait_for_timeout(3000)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        dropped = 100 * dropped_share(tab)
        report.at_most(
            "Frames dropped in Auto-play, CPU 4x slower (%)", 5, dropped, f"{dropped:.1f}"
        )

        report.note("The same, as the compositor counts", f"{100 * unpresented_share(tab):.1f}")

        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        devtools.send("Performance.enable")
        early = footprint_after(tab, devtools, map(str, range(1, 6)))
        late = footprint_after(tab, devtools, map(str, range(6, 51)))
        for name, before in early.items():
            ratio = late[name] / before
            text = f"{ratio:.3f} ({late[name]:,.0f} against {before:,.0f})"
            report.at_most(f"{name} after 50 games, against 5", 1.1, ratio, text)
    report.print()


if __name__ == "__main__":
    main()
