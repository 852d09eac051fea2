"""Auto-play's timetable, added up over the engine's real games. No clock is involved."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from statistics import median

import pytest

from war import CLASSIC, bridge

PROJECT = Path(__file__).parents[2]
BEATS = """
import { readFileSync } from "node:fs";
import { beatOf, isQuiet, PACES } from "./web/src/game/pace.js";
const { deal, games } = JSON.parse(readFileSync(0, "utf8"));
const beats = (speed) => games.map((frames) => {
  let made = 0;
  const shown = frames.filter((frame) => {
    made = isQuiet(frame, deal) ? (made + 1) % PACES[speed].stride : 0;
    return made === 0;
  });
  return shown.map((frame) => beatOf(frame, deal, speed));
});
console.log(JSON.stringify({ slow: beats("slow"), normal: beats("normal"), fast: beats("fast") }));
"""


@pytest.fixture(scope="module")
def beats():
    """Milliseconds for each change of the table, by speed and game."""
    games = [bridge.frames(str(seed), {}, 1, 9999) for seed in range(1, 202)]
    given = json.dumps({"deal": {"inForce": CLASSIC.as_dict()}, "games": games})
    command = [shutil.which("node"), "--input-type=module", "--eval", BEATS]
    return json.loads(subprocess.check_output(command, input=given, cwd=PROJECT, text=True))


def test_the_three_speeds(beats):
    seconds = {speed: median(map(sum, games)) / 1000 for speed, games in beats.items()}
    assert 120 <= seconds["normal"] <= 180
    assert seconds["fast"] < seconds["normal"] / 2
    shortest = {speed: min(map(min, games)) for speed, games in beats.items()}
    assert shortest["slow"] >= 1000
    assert min(shortest.values()) > 1000 / 3


def test_the_help_agrees_with_the_measured_odds():
    told = json.loads((PROJECT / "web/src/game/median-rounds.json").read_text())
    odds = (PROJECT / "docs/odds.md").read_text(encoding="utf-8")
    measured = dict(re.findall(r"^\| (\w+) \| [\d.]+% \| ([\d.]+) \|", odds, re.MULTILINE))
    assert {name.title(): pytest.approx(rounds, rel=0.05) for name, rounds in told.items()} == {
        name: float(rounds) for name, rounds in measured.items()
    }
