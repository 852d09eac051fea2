"""Results that an independent implementation computed from the rules, and awkward inputs."""

import json
from pathlib import Path

KNOWN_GAMES = json.loads(Path(__file__).with_name("games.json").read_text(encoding="utf-8"))
INPUTS = json.loads(Path(__file__).with_name("inputs.json").read_text(encoding="utf-8"))
