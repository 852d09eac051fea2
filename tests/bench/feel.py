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

# From the finger lifting until the frame in which that flip's cards are first drawn.
TIME_TAPS = """() => {
  window.delays = [];
  let liftedAt = null;
  addEventListener("pointerup", (event) => { liftedAt = event.timeStamp }, true);
  new MutationObserver((changes) => {
    if (liftedAt === null || !changes.some((change) => change.addedNodes.length)) return;
    const began = liftedAt;
    liftedAt = null;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push(performance.now() - began);
      port2.postMessage(null);
    });
  }).observe(document.querySelector("#cards"), { childList: true });
}"""

# The machine's own share of a tap: the same button, doing nothing but write one character.
IDLE_BUTTON = """() => {
  const [flip, cards] = ["#flip", "#cards"].map((selector) => document.querySelector(selector));
  const idle = flip.cloneNode(true);
  idle.addEventListener("pointerup", () => cards.replaceChildren("."));
  flip.replaceWith(idle);
}"""

FRAME_TIMES = """(length) => new Promise((resolve) => {
  const times = [];
  const note = (time) => times.push(time) && time - times[0] < length
    ? requestAnimationFrame(note) : resolve(times);
  requestAnimationFrame(note);
})"""


def tap_delays(tab, devtools, slowdown, is_idle=False):
    """The 95th percentile, and a description."""
    tab.reload(until="offline").page.wait_for_timeout(3000)
    tab.page.evaluate(IDLE_BUTTON if is_idle else "0")
    tab.page.evaluate(TIME_TAPS)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    box = tab.button("Flip").bounding_box()
    for tap in range(TAPS):
        finger = {"x": box["x"] + 30, "y": box["y"] + 20}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        tab.page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tab.page.wait_for_timeout(GAPS_MS[tap % len(GAPS_MS)])
    tab.until(f"delays.length === {TAPS}")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    delays = tab.page.evaluate("delays")
    slow = quantiles(delays, n=20)[-1]
    return slow, f"{slow:.0f} (median {median(delays):.0f})"


def dropped_share(tab):
    tab.press("Auto-play")
    times = tab.page.evaluate(FRAME_TIMES, AUTO_PLAY_MS)
    tab.press("Auto-play")
    return 1 - (len(times) - 1) / round((times[-1] - times[0]) / FRAME_MS)


def unpresented_share(tab):
    """By Chromium's own count, of the frames that had something new to show."""
    browser = tab.page.context.browser
    tab.press("Auto-play")
    browser.start_tracing(page=tab.page, categories=["disabled-by-default-devtools.timeline.frame"])
    tab.page.wait_for_timeout(AUTO_PLAY_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tab.press("Auto-play")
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
        devtools = page.context.new_cdp_session(page)
        name = "Tap to cards drawn, 95th percentile (ms)"
        report.at_most(f"{name}, CPU 4x slower", 50, *tap_delays(tab, devtools, 4))
        report.note(
            "The same for a button that does nothing", tap_delays(tab, devtools, 4, True)[1]
        )
        report.note(f"{name}, CPU at full speed", tap_delays(tab, devtools, 1)[1])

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
