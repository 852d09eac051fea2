"""A challenge favours neither seat."""

from itertools import count

import pytest

from war import PRESETS, Game
from war.engine.fair import fair_seed

CHALLENGES = 400


@pytest.mark.parametrize("preset", PRESETS)
def test_each_seat_wins_about_half_and_none_ends_level(preset):
    rules = PRESETS[preset]
    offers = ((f"{each}-{try_}" for try_ in count()) for each in range(CHALLENGES))
    outcomes = [Game.from_seed(fair_seed(rules, fresh), rules).finish() for fresh in offers]
    assert not any(each.cards.you == each.cards.computer for each in outcomes)
    assert 0.47 <= sum(each.winner == "you" for each in outcomes) / CHALLENGES <= 0.53
