"""What is asked once more at a game's end, and what is said of the game."""

import pytest

from war.engine.rules import PRESETS
from war.tutor.answers import comparisons
from war.tutor.recap import recap


def played(preset, is_missed, seed="1"):
    """The game's flips, and its recap."""
    rules = PRESETS[preset]
    flips = list(comparisons(seed, rules))
    tries = []
    for position, flip in enumerate(flips, 1):
        wrong = {"value": 999, "side": "you" if flip.right != "you" else "equal"}
        for question in ["value", "side"] if rules.has_value else ["side"]:
            given = wrong[question] if is_missed(position, question) else flip.right_for(question)
            tries.append({"position": position, "given": given})
    return flips, recap(seed, rules, tries)


@pytest.mark.parametrize(
    ("misses", "praise"),
    [(0, "perfect"), (1, "well"), (10, "well"), (15, "finished"), (99, "finished")],
)
def test_praise_is_true(misses, praise):
    _, told = played("numbers", lambda position, _: position <= misses)
    assert told["praise"] == praise
    assert len(told["missed"]) == min(misses, 3)


def test_values_and_then_the_latest_sides_are_asked_again_in_the_games_order():
    misses = [(1, "value"), (2, "side"), (4, "side"), (9, "side")]
    flips, told = played("products", lambda *asked: asked in misses)
    asked = [(miss["position"], miss["question"]) for miss in told["missed"]]
    assert asked == [(1, "value"), (4, "side"), (9, "side")]
    assert (told["missed"][0]["you"], told["missed"][0]["right"]) == (["10", "4"], 40)
    assert told["missed"][2]["right"] == flips[8].right


def test_two_hands_that_are_the_very_same_are_nothing_to_practise():
    flips, told = played("products", lambda *asked: asked == (7, "side"), seed="91")
    assert (flips[6].yours == flips[6].theirs, told["missed"]) == (True, [])


def test_a_fact_that_was_missed_twice_is_asked_once():
    flips, _ = played("fives", lambda *_: False)
    pairs = [sorted(flip.yours + flip.theirs) for flip in flips]
    twice = max(pairs, key=pairs.count)
    _, told = played("fives", lambda position, _: pairs[position - 1] == twice)
    assert (pairs.count(twice) > 1, len(told["missed"])) == (True, 1)
