"""Access and layout, on every screen."""

from itertools import chain
from pathlib import Path

import pytest

from tests.browser.host import SITE
from tests.browser.releases import PROJECT
from tests.browser.screens import panel_screens, table_screens
from tests.server.process import server_process

AXE = (PROJECT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))"""
FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

NO_NOTCH = (0, 0, 0, 0)
SMALLEST = [(320, 568, NO_NOTCH), (568, 320, NO_NOTCH)]
LARGER = [
    (360, 640, NO_NOTCH),
    (390, 844, (47, 0, 34, 0)),
    (844, 390, (0, 47, 21, 47)),
    (768, 1024, NO_NOTCH),
    (1024, 600, NO_NOTCH),
    (1280, 800, NO_NOTCH),
    (2560, 1440, NO_NOTCH),
]


@pytest.fixture
def url(tmp_path):
    """With a server, so that the screens for accounts exist."""
    with server_process(SITE, tmp_path / "war.sqlite3") as (_, url):
        yield url


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(new_tab, url, theme):
    tab = new_tab(url=url, color_scheme=theme, script=AXE).open()
    screens = chain(table_screens(tab), panel_screens(tab, "en"))
    assert [f"{name}: {each}" for name in screens for each in tab.page.evaluate(VIOLATIONS)] == []


@pytest.mark.parametrize("language", ["en", "fr", "es", "de", "ru"])
def test_everything_fits(new_tab, url, language):
    tab = new_tab(url=url, locale=language, script=FAULTS + ";window.layoutFaults = layoutFaults")
    assert tab.open().page.locator("html").get_attribute("lang") == language
    devtools = tab.page.context.new_cdp_session(tab.page)
    faults = []

    def check(screen, sizes):
        for width, height, notch in sizes:
            tab.page.set_viewport_size({"width": width, "height": height})
            insets = dict(zip(("top", "right", "bottom", "left"), notch, strict=True))
            devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            for text in ("100%", "200%"):
                tab.page.evaluate(f"document.documentElement.style.fontSize = '{text}'; {LAID_OUT}")
                found = tab.page.evaluate("(notch) => layoutFaults(notch)", notch)
                faults.extend(f"{screen}, {width}x{height}, {text}: {each}" for each in found)

    for screen in table_screens(tab):
        check(screen, SMALLEST + (LARGER if language in ("en", "de") else []))
    for screen in panel_screens(tab, language):
        check(screen, SMALLEST[:1])
    assert not faults, "\n".join(faults)


def test_reduced_motion_moves_nothing(new_tab):
    animations = {}
    for motion in ("reduce", "no-preference"):
        spy = (
            "window.moves = 0; const { animate } = Element.prototype; Element.prototype.animate = "
        )
        tab = new_tab(
            reduced_motion=motion,
            script=spy + "function (...all) { moves++; return animate.apply(this, all) }",
        )
        tab.open("#seed=148").flip(2)
        tab.expect(wars=2)
        animations[motion] = tab.page.evaluate("moves + document.getAnimations().length")
    assert animations["reduce"] == 0 < animations["no-preference"]
