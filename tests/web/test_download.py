"""How much a device downloads. tests/bench/startup.py counts the same bytes on the wire."""

import re

from tests.browser.host import SITE

MOST_BYTES = 4_400_000
HEADERS = 700  # `war serve` sends fewer bytes than this with each file.


def sent(path):
    compressed = path.with_name(f"{path.name}.br")
    return HEADERS + (compressed if compressed.exists() else path).stat().st_size


def test_a_first_visit_and_all_that_is_kept_for_offline_play_fit_the_limit():
    service_worker = SITE / "service-worker.js"
    names = re.findall(r'"([^"]+)": "[0-9a-f]{64}"', service_worker.read_text(encoding="utf-8"))
    assert any(name.endswith(".wasm") for name in names)
    kept = [SITE / "index.html", service_worker, *(SITE / name for name in names)]
    openings = max(map(sent, SITE.glob("assets/*/openings-*.bin")))
    assert sum(map(sent, kept)) + openings <= MOST_BYTES
