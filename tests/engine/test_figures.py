"""The stored figures, which the page shows, against games that they weren't made from."""

import doctest
import math
import re
from pathlib import Path

import pytest

from tests.engine.measure_figures import games_reaching, play
from war import PRESETS, Game, Rules
from war.bridge.rules import rulebook
from war.simulation.figures import FIGURES, GAMES
from war.simulation.rarity import rarest

SAMPLE = 1000
MANUAL = Path(__file__).parents[2] / "docs/rules.md"


def as_likely_as(games):
    """The count to expect in the sample, give or take three and a half standard errors."""
    share = games / GAMES
    return pytest.approx(SAMPLE * share, abs=3.5 * math.sqrt(SAMPLE * share * (1 - share)) + 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_figures_hold_for_fresh_games(preset):
    figures = FIGURES[preset]
    tally, values = play(PRESETS[preset], range(GAMES + 1, GAMES + 1 + SAMPLE))
    assert tally.rounds.percentile(45) <= figures["median_rounds"] <= tally.rounds.percentile(55)
    assert figures["mean_wars"] == pytest.approx(
        tally.wars.mean, abs=3.5 * tally.wars.standard_error
    )
    assert tally.winners["you"] == as_likely_as(figures["wins"])
    assert tally.endings["limit"] == as_likely_as(figures["at_limit"])
    assert figures["marks"].keys() == values.keys()
    for kind, marks in figures["marks"].items():
        for mark, games in marks.items():
            assert games_reaching(mark, kind, values[kind]) == as_likely_as(games), (kind, mark)


@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize(
    ("seed", "rarity"),
    [
        ("2579", {"kind": "chain", "count": 3, "oneIn": 40}),
        ("1600", {"kind": "short", "count": 27, "oneIn": 200}),
        ("4", {"kind": "loop", "count": 1, "oneIn": 13}),
    ],
)
def test_the_rarest_thing_is_told_from_either_seat(seed, rarity, seat):
    assert rarest(Game.from_seed(seed, Rules(seat=seat))) == rarity


def test_nothing_is_claimed_without_figures():
    assert rarest(Game.from_seed("1600", Rules(limit=999))) is None
    assert rarest(Game.from_piles("AS", "KH")) is None


def test_the_manual_gives_the_same_figures_for_every_preset():
    table = r"(?m)^\| (\w+) \| `?([^`|]*)`? \| ([\d.]+% .*) \|$"
    rows = re.findall(table, MANUAL.read_text(encoding="utf-8"))
    assert {name.lower(): changes for name, changes, _ in rows} == {
        name: rules.summary for name, rules in PRESETS.items()
    }
    for name, _, cells in rows:
        wins, median, wars, at_limit, minutes = map(float, cells.replace("%", "").split(" | "))
        figures = FIGURES[name.lower()]
        assert (median, wars) == (figures["median_rounds"], figures["mean_wars"])
        shares = [100 * figures[key] / GAMES for key in ("wins", "at_limit")]
        assert [wins, at_limit] == pytest.approx(shares, abs=0.051)
        assert minutes == rulebook()["presets"][name.lower()]["minutes"]


def test_the_lesson_runs():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
