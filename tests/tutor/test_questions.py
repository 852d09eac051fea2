"""What a flip asks, and the teacher's link."""

import pytest

from war.bridge.deals import address
from war.bridge.table import frames
from war.bridge.tutor import class_link, example, hint, kinds_of_game, next_deal
from war.engine.errors import WarError
from war.engine.rules import PRESETS, Rules
from war.engine.seeds import NEW_SEED_ALPHABET
from war.tutor.answers import comparisons
from war.tutor.recap import ranks_of

KINDS = kinds_of_game()
MIXES = {name: kind["rules"] for name, kind in KINDS.items()} | {
    "upsets": PRESETS["pyanitsa"].changes(),
    "large sums": {"compare": "sum", "jokers": "yes", "seat": "second"},
    "large products": {"compare": "product", "jokers": "yes"},
    "fractions of high cards": {"compare": "fraction", "deck": 32},
}


def test_only_whole_numbers_are_asked_for():
    with_value = [name for name, each in KINDS.items() if each["kind"]["hasValue"]]
    assert with_value == ["sums", "differences", "products"]
    (frame,) = frames("1", MIXES["fractions"], 1, 1)
    assert list(frame["right"]) == ["side"]


@pytest.mark.parametrize("name", MIXES)
def test_the_page_and_the_record_mark_an_answer_alike(name):
    flips = comparisons("1", Rules.from_mapping(MIXES[name]))
    for frame, flip in zip(frames("1", MIXES[name], 1, 25), flips, strict=False):
        assert frame["right"]["side"] == flip.right
        assert frame["right"].get("value", flip.your_value) == flip.your_value


def test_a_missed_side_is_explained_by_the_opponents_cards():
    (frame,) = frames("1", MIXES["sums"], 1, 1)
    results = [hint("1", MIXES["sums"], 1, each)["picture"]["result"] for each in ("value", "side")]
    assert results == [int(frame[side]["value"]) for side in ("you", "computer")] == [14, 19]


def test_an_upset_is_explained_by_its_rule():
    shown = frames("1", MIXES["upsets"], 1, 120)
    strategies = {
        (frame["upset"], hint("1", MIXES["upsets"], frame["position"], "side")["strategy"])
        for frame in shown
    }
    assert strategies == {(False, "ladder"), (True, "upset")}


@pytest.mark.parametrize("position", [-1, 0, 500])
def test_a_position_with_no_flip_is_refused(position):
    with pytest.raises(WarError, match=f"no flip at position {position}"):
        hint("1", MIXES["sums"], position, "side")


@pytest.mark.parametrize("name", MIXES)
def test_the_worked_round_is_won_by_the_child_and_is_not_the_deals(name):
    for seed in "1234":
        worked = example(seed, MIXES[name])
        flips = list(comparisons(seed, Rules.from_mapping(MIXES[name])))[:15]
        dealt = [(ranks_of(flip.yours), ranks_of(flip.theirs)) for flip in flips]
        assert worked["values"][0] > worked["values"][1]
        assert (worked["you"], worked["computer"]) != dealt[0]
        # Fives has so few pairs that a game may hold them all.
        assert (worked["you"], worked["computer"]) not in dealt or name == "fives"


def test_the_next_deal_is_an_ordinary_fresh_seed():
    one, other = (next_deal({"confusions": {"6 9": 3}}, MIXES["numbers"]) for _ in "ab")
    assert one["preset"] == "numbers"
    assert one["seed"] != other["seed"]
    assert set(one["seed"]) <= set(NEW_SEED_ALPHABET)


def test_a_child_who_was_dealt_a_long_game_goes_back_to_their_own_kind():
    sitting = {"day": "2027-01-04", "right": 1, "asked": 1, "answers": []}
    kinds = {"sums": [sitting | {"at": 9}], "products": [sitting | {"at": 2}]}
    assert next_deal({"learning": {"version": 1, "kinds": kinds}}, {})["preset"] == "sums"
    assert next_deal({}, {})["preset"] == "numbers"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("same_deal", [False, True])
def test_a_class_link_opens_its_game_on_one_deal_or_on_many(kind, same_deal):
    link = class_link(kind, same_deal=same_deal)
    one, other = address(f"#{link}"), address(f"#{link}")
    assert (one["deal"]["rules"], one["ignored"]) == (KINDS[kind]["rules"], ())
    assert one["little"] == "value"
    assert (one["deal"]["seed"] == other["deal"]["seed"]) == same_deal
    assert ("isTutors" in one["deal"]) != same_deal


@pytest.mark.parametrize("same_deal", [False, True])
def test_a_classs_deal_is_chosen_by_the_tutor_too(same_deal):
    def has_equal_pair():
        seed = address(f"#{class_link('fractions', same_deal)}")["deal"]["seed"]
        flips = comparisons(seed, PRESETS["fractions"])
        return any(flip.right == "equal" and flip.yours != flip.theirs for flip in flips)

    # A random deal has one about three times in ten, and none of sixty would hardly ever.
    assert all(has_equal_pair() for _ in range(6))
