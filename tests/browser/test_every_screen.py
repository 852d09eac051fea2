"""Access and layout, on every screen."""

from pathlib import Path

import pytest

from tests.browser.host import SITE
from tests.browser.little_screens import little_screens
from tests.browser.releases import PROJECT
from tests.browser.screens import panel_screens, table_screens
from tests.server.process import server_process

AXE = (PROJECT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))"""
FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# Doubled text may scroll in its own box, and nothing else may.
AT_BOTH_TEXT_SIZES = """async (notch) => {
  const faults = [];
  for (const size of ["200%", "100%"]) {
    document.documentElement.style.fontSize = size;
    // The cards find their places at the end of a frame.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    faults.push(...layoutFaults(notch, size === "200%").map((fault) => `${size}: ${fault}`));
  }
  return faults;
}"""
TEXT_SIZES = """["#auto-play", ".tally", "#flip"].map(
  (selector) => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize))"""
COUNT_MOVES = """window.moves = 0; const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) { moves++; return animate.apply(this, all) }"""

NO_NOTCH = (0, 0, 0, 0)
SMALLEST = [(568, 320, NO_NOTCH), (320, 568, NO_NOTCH)]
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


@pytest.mark.parametrize(
    ("language", "theme"),
    [
        ("en", "light"),
        pytest.param("de", "dark", marks=pytest.mark.thorough),
        *(pytest.param(each, None, marks=pytest.mark.thorough) for each in ("fr", "es", "ru")),
    ],
)
def test_everything_fits_and_axe_finds_no_violation(new_tab, url, language, theme):
    """The two languages that have a theme get axe, and every size."""
    script = f"{AXE if theme else ''};{FAULTS};window.layoutFaults = layoutFaults"
    options = {"locale": language, "color_scheme": theme}
    tab = new_tab(url=url, script=script, **options).open()
    assert tab.page.locator("html").get_attribute("lang") == language
    devtools = tab.page.context.new_cdp_session(tab.page)
    faults = []

    def check(screen, sizes):
        for width, height, notch in sizes:
            tab.page.set_viewport_size({"width": width, "height": height})
            insets = dict(zip(("top", "right", "bottom", "left"), notch, strict=True))
            devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            found = tab.page.evaluate(AT_BOTH_TEXT_SIZES, notch)
            faults.extend(f"{screen}, {width}x{height}, {each}" for each in found)
        if theme:
            faults.extend(f"{screen}: {each}" for each in tab.page.evaluate(VIOLATIONS))

    for screen in table_screens(tab):
        check(screen, (LARGER if theme else []) + SMALLEST)
    for screen in panel_screens(tab, language):
        check(screen, SMALLEST[-1:])
    for screen in little_screens(tab):
        check(screen, SMALLEST)
    assert not faults, "\n".join(faults)


def test_text_follows_the_readers_size_and_reduced_motion_moves_nothing(new_tab):
    tab = new_tab(script=COUNT_MOVES).open("#seed=148")
    moves = "moves + document.getAnimations().length"
    tab.flip(2)
    tab.expect(wars=2)
    assert tab.page.evaluate(moves) == 0
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.flip()
    tab.until(f"{moves} > 0")

    usual = tab.page.evaluate(TEXT_SIZES)
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    growth = [
        large / size for large, size in zip(tab.page.evaluate(TEXT_SIZES), usual, strict=True)
    ]
    assert growth == pytest.approx([2, 1.5, 1.5])
