"""Each language's texts, merged as the build merges them."""

import json
from pathlib import Path

PROJECT = Path(__file__).parents[2]
CATALOGUES = {
    folder.name: {
        key: text
        for area in folder.glob("*.json")
        for key, text in json.loads(area.read_bytes()).items()
    }
    for folder in (PROJECT / "web/locales").glob("*/")
}
