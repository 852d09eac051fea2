"""`python -m web.builder.openings KEY COUNT FRAMES`: the presets' names, then an opening a line."""

import json
import sys
from urllib.parse import urlencode

from war.bridge.openings import opening
from war.engine.rules import PRESETS
from war.engine.seeds import NEW_SEED_ALPHABET, NEW_SEED_LENGTH, shuffled

if __name__ == "__main__":
    _, key, count, frames = sys.argv
    # By their rules as a link spells them. So the page names them before Python is up.
    print(json.dumps({urlencode(rules.changes()): name for name, rules in PRESETS.items()}))
    for number in range(int(count)):
        # Not from `new_seed`: the same source has to build the same site.
        seed = "".join(shuffled(NEW_SEED_ALPHABET, f"{key} {number}")[:NEW_SEED_LENGTH])
        print(json.dumps(opening({}, int(frames), seed), separators=(",", ":")))
