"""What a flip asks, and the teacher's link."""

from collections import Counter

import pytest

from war.bridge.deals import address
from war.bridge.table import frames
from war.bridge.tutor import class_link, kinds_of_game, next_deal, question
from war.engine.errors import WarError
from war.engine.rules import PRESETS, Rules
from war.engine.seeds import NEW_SEED_ALPHABET
from war.tutor.answers import comparisons

KINDS = kinds_of_game()
MIXES = {name: kind["rules"] for name, kind in KINDS.items()} | {
    "upsets": PRESETS["pyanitsa"].changes(),
    "large sums": {"compare": "sum", "jokers": "yes", "seat": "second"},
    "large products": {"compare": "product", "jokers": "yes"},
}
PICTURES = {"fives": "pips", "numbers": "pips", "ranks": "ladder", "sums": "line"}
PICTURES |= {"differences": "line", "products": "dots", "fractions": "bars"}


def asked(rules, seeds=4):
    for seed in map(str, range(1, seeds + 1)):
        for frame in frames(seed, rules, 1, 25):
            yield frame, question(seed, rules, frame["position"])


def shown(picture, side):
    """The numbers in one side's half of a picture, and what they come to."""
    match picture["kind"], picture[side]:
        case "pips", count if count <= picture["longest"]:
            return [count], count
        case "ladder", rung:
            return None, rung
        case "line", [0, first, last] if max(first, last) <= picture["end"]:
            return [first, abs(last - first)], last
        case "dots", {"rows": rows, "columns": columns, "total": total} if total == rows * columns:
            return [rows, columns], total
        case "bars", {"filled": filled, "parts": parts} if filled <= parts:
            return [filled, parts], filled / parts
    raise AssertionError(picture)


@pytest.mark.parametrize("name", MIXES)
def test_the_answer_is_the_frames_winner_and_the_picture_shows_why(name):
    for frame, each in asked(MIXES[name]):
        assert frame["right"]["side"] == (frame["winner"] or "equal")
        picture = each["picture"]
        assert picture["kind"] == PICTURES.get(name, picture["kind"])
        (yours, you), (theirs, computer) = shown(picture, "you"), shown(picture, "computer")
        if picture["kind"] == "ladder":
            assert picture["ranks"][you] == frame["you"]["laid"][-1]["card"][:-1]
        else:
            assert (yours, theirs) == (frame["you"]["numbers"], frame["computer"]["numbers"])
        higher = "equal" if you == computer else "you" if you > computer else "computer"
        assert (higher == frame["right"]["side"]) != frame["upset"]


@pytest.mark.parametrize("name", ["sums", "differences", "products", "large products"])
def test_the_childs_value_is_one_of_four_near_choices_in_no_telling_place(name):
    places = Counter()
    for frame, each in asked(MIXES[name], seeds=12):
        value, choices = frame["right"]["value"], each["choices"]
        assert str(value) == frame["you"]["value"]
        assert (len(choices), choices) == (4, sorted(set(choices)))
        reach = max(3, 2 * max(frame["you"]["numbers"]) if "products" in name else 0)
        assert all(choice >= 0 and abs(choice - value) <= reach for choice in choices)
        places[choices.index(value)] += 1
    assert len(places) == 4
    assert max(places.values()) < 0.5 * places.total()


def test_only_whole_numbers_are_asked_for():
    with_value = [name for name, kind in KINDS.items() if kind["hasValue"]]
    assert with_value == ["sums", "differences", "products"]
    fraction = question("1", MIXES["fractions"], 1)
    (frame,) = frames("1", MIXES["fractions"], 1, 1)
    assert (list(frame["right"]), fraction["choices"]) == (["side"], [])


@pytest.mark.parametrize("name", MIXES)
def test_the_page_and_the_record_mark_an_answer_alike(name):
    flips = comparisons("1", Rules.from_mapping(MIXES[name]))
    for frame, flip in zip(frames("1", MIXES[name], 1, 25), flips, strict=False):
        assert frame["right"]["side"] == flip.right
        assert frame["right"].get("value", flip.your_value) == flip.your_value


@pytest.mark.parametrize("position", [-1, 0, 500])
def test_a_position_with_no_flip_is_refused(position):
    with pytest.raises(WarError, match=f"no flip at position {position}"):
        question("1", MIXES["sums"], position)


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
    link = class_link(kind, asks_value=True, same_deal=same_deal)
    one, other = address(f"#{link}"), address(f"#{link}")
    assert (one["deal"]["rules"], one["ignored"]) == (KINDS[kind]["rules"], ())
    assert one["little"] == ("value" if KINDS[kind]["hasValue"] else "yes")
    assert (one["deal"]["seed"] == other["deal"]["seed"]) == same_deal
