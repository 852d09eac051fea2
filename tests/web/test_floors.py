"""The folders of web/src stack one way."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "web/src"
# From the top. A folder imports only from floors below its own, and from the files on the ground.
FLOORS = [
    {"main.js"},
    {"panels"},
    {"table"},
    {"game", "online", "offline"},
    {"ui"},
    {"storage", "words"},
    {"python"},
    {"calendar.js", "problem.js", "release.js", "tasks.js", "turns.js"},
]
HEIGHTS = {part: -depth for depth, floor in enumerate(FLOORS) for part in floor}


def imports():
    """Those that run. A comment may name a type from anywhere."""
    for path in SOURCE.rglob("*.js"):
        code = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        for target in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', code):
            yield path.relative_to(SOURCE), (path.parent / target).resolve().relative_to(SOURCE)


def test_every_part_has_a_floor():
    assert {path.name for path in SOURCE.iterdir()} == HEIGHTS.keys()


def test_no_folder_imports_from_its_own_floor_or_above():
    crossings = [(one, other) for one, other in imports() if one.parts[0] != other.parts[0]]
    assert len(crossings) > 100
    upward = [
        f"{one} imports {other}"
        for one, other in crossings
        if HEIGHTS[other.parts[0]] >= HEIGHTS[one.parts[0]]
    ]
    assert upward == []
