"""What the page's start imports, and how the other calls are found."""

import json
import subprocess
import sys

import pytest

from war.bridge import all_calls, call

# All that the table needs from outside the engine.
AT_THE_START = {
    "bridge": {"calls", "deals", "rules", "shape", "table"},
    "ledger": {"daily", "friends", "names", "scoring"},
    "simulation": {"figures", "library", "rarity", "shapes"},
    "tutor": {"arithmetic", "fraction_pairs", "hints", "kinds"},
}
# Each takes as long to import as much of the engine.
SLOW = {"csv", "decimal", "email", "fractions", "html", "statistics"}
PLAY = """
import sys
from war.bridge import call
call("address", '{"text": "#seed=1600&down=1"}')
call("frames", '{"seed": "1600", "rules": {}, "start": 0, "count": 32}')
print(*sys.modules)
"""


def in_a_fresh_python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def test_a_link_is_opened_and_played_with_little_of_the_ledger_the_tutor_or_the_simulator():
    imported = set(in_a_fresh_python(PLAY).split())
    ours = {name for name in imported if name.startswith("war.") and ".engine" not in name}
    allowed = {f"war.{part}.{name}" for part, names in AT_THE_START.items() for name in names}
    assert ours - allowed == {f"war.{part}" for part in AT_THE_START}
    assert imported & SLOW == set()


def test_a_later_call_can_be_the_first_that_a_worker_gets():
    question = "odds", json.dumps({"rules": {"limit": 3}})
    answer = in_a_fresh_python(f"from war.bridge import call; print(call{question})")
    assert json.loads(answer)["value"]["rounds"] == 3


def test_an_unknown_call_is_a_bug_and_not_bad_input():
    assert "deel" not in all_calls()
    with pytest.raises(KeyError, match="deel"):
        call("deel", "{}")
