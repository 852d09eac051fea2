"""`python -m web.builder.openings KEY COUNT FRAMES`: the presets' names, then an opening a line.

An opening is a fresh Classic deal, with the bridge's answers to all that the page asks before its
first flips. web/src/python/head-start/answers.js prepares the next deal in the same shape.
"""

import json
import sys
from typing import Any
from urllib.parse import urlencode

from war.bridge import call
from war.engine.rules import PRESETS
from war.engine.seeds import NEW_SEED_ALPHABET, NEW_SEED_LENGTH, shuffled


def opening(key: str, frames: int) -> dict[str, Any]:
    # Not from `new_seed`: the same source has to build the same site.
    seed = "".join(shuffled(NEW_SEED_ALPHABET, key)[:NEW_SEED_LENGTH])
    deal = _answer("deal", {"seed": seed, "rules": {}})
    questions: dict[str, dict[str, Any]] = {
        "address": {"text": f"#{deal['link']}"},
        "frames": {"seed": seed, "rules": {}, "start": 0, "count": frames},
    }
    answers = [[name, values, _answer(name, values)] for name, values in questions.items()]
    return {"deal": deal, "answers": answers}


def preset_names() -> dict[str, str]:
    """By their rules as a link spells them, so that a link's rules are named before Python is up."""
    return {urlencode(rules.changes()): name for name, rules in PRESETS.items()}


def _answer(name: str, values: dict[str, Any]) -> Any:
    return json.loads(call(name, json.dumps(values)))["value"]


if __name__ == "__main__":
    _, pool_key, count, frames = sys.argv
    print(json.dumps(preset_names()))
    for number in range(int(count)):
        print(json.dumps(opening(f"{pool_key} {number}", int(frames)), separators=(",", ":")))
