"""A game's chart, and its one great moment."""

import pytest
from hypothesis import given

from tests.bridge.test_table import frames_of
from tests.engine.test_properties import all_rules, quick, seeds
from war import Game
from war.bridge import table
from war.bridge.shape import MOST_POINTS


@quick
@given(seeds, all_rules)
def test_the_chart_runs_from_the_deal_to_the_verdict_through_the_moment(seed, rules):
    ending = frames_of(seed, **rules.changes())[-1]["ending"]
    points, moment, cards = ending["chart"]["points"], ending["moment"], ending["cards"]
    assert points[0] == (0, 0)
    assert points[-1] == (ending["rounds"], cards["you"] - cards["computer"])
    assert len(points) <= MOST_POINTS + 2
    game = Game.from_seed(seed, rules)
    game.finish()
    counts = game.story.your_counts
    for number, lead in points[:-1]:
        assert lead == 2 * counts[number] - len(rules.cards)
    assert not moment or (moment["round"], moment["lead"]) in points
    if moment and moment["kind"] == "comeback":
        assert (ending["winner"], moment["cards"]) == ("you", ending["comeback"])


@pytest.mark.parametrize(
    ("seed", "rules", "winner", "expected"),
    [
        (148, {}, "you", ("comeback", 192, 48)),
        (1600, {}, "you", ("war", 5, 10)),
        (1600, {"limit": 3}, "you", ("lead", 1, 2)),
        (7, {}, "computer", ("peak", 861, 18)),
        (388, {}, "computer", ("peak", 1, 2)),  # No war won: a small lead is the best there is.
        (46, {}, "computer", ("lead", 1, 2)),  # Never ahead, and no war won.
        (1, {"limit": 2}, "you", None),  # A level finish, with no war.
    ],
)
def test_the_moment_is_the_players_own_where_there_is_one(seed, rules, winner, expected):
    ending = frames_of(seed, **rules)[-1]["ending"]
    moment = ending["moment"]
    assert ending["winner"] == winner
    assert (moment and (moment["kind"], moment["round"], moment["cards"])) == expected


def test_looking_back_shows_nothing_of_what_is_to_come():
    assert table.chart("148", {}, 2) == {"points": [(0, 0), (1, 0)], "wars": [1]}
    assert table.chart("148", {}, 3) == {"points": [(0, 0), (1, -18)], "wars": [1]}
