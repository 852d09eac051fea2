"""A finger with a clock of its own. The page goes by each touch's timestamp, so a gap between two
taps is exact however busy the machine is, and no test has to sleep through one."""

import time

PAUSE_MS = 700


def centre_of(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    def __init__(self, tab):
        self.devtools = tab.page.context.new_cdp_session(tab.page)
        self.tab = tab
        # An hour ahead, so that no click of the test's own seems to follow one of these taps.
        self.clock = time.time() + 3600

    def tap(self, point, after_ms=PAUSE_MS, held_ms=40):
        if after_ms >= PAUSE_MS:
            self.tab.until("!document.querySelector('[data-held]')")
        for kind, points, wait in [("touchStart", [point], after_ms), ("touchEnd", [], held_ms)]:
            self.clock += wait / 1000
            touch = {"type": kind, "touchPoints": points, "timestamp": self.clock}
            self.devtools.send("Input.dispatchTouchEvent", touch)

    def drum(self, point):
        """Go on tapping, at uneven gaps and never quite in one place."""
        for gap, across, down in [(100, 0, 0), (500, 14, -9), (250, -8, 12), (400, 0, 0)]:
            self.tap({"x": point["x"] + across, "y": point["y"] + down}, gap)
