"""Deal the openings for openings.js: `python -m web.builder.openings KEY COUNT FRAMES`.

An opening is a deal with its first FRAMES frames. This prints lines of JSON: first the presets'
names, and then COUNT openings, whose seeds are derived from KEY.
"""

import json
import sys
from urllib.parse import urlencode

from war.bridge.openings import opening
from war.engine.rules import PRESETS
from war.engine.seeds import NEW_SEED_ALPHABET, NEW_SEED_LENGTH, shuffled

if __name__ == "__main__":
    _, key, count, frames = sys.argv
    # Each name is keyed by the preset's rules, as a link spells them. With this, the page can name
    # a link's preset before Python is up.
    print(json.dumps({urlencode(rules.changes()): name for name, rules in PRESETS.items()}))
    for number in range(int(count)):
        # `new_seed` would be random, and the same source has to build the same site every time.
        seed = "".join(shuffled(NEW_SEED_ALPHABET, f"{key} {number}")[:NEW_SEED_LENGTH])
        print(json.dumps(opening({}, int(frames), seed), separators=(",", ":")))
