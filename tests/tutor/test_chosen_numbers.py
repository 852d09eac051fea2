"""Chosen numbers: their links, the number in the middle, and what the tutor makes of them."""

from collections import Counter

import pytest

from tests.tutor.children import PartLearner, Pupil, ShortcutUser
from tests.tutor.groups import told_of
from war import WarError
from war.bridge.deals import address, deal, pasted
from war.bridge.table import frames
from war.bridge.tutor import class_link, example, hint, next_deal
from war.engine.chosen import read_chosen

USUAL = {"deck": 40, "down": 1, "pickup": "winner", "limit": 15, "aces": "low"}


def practising(chosen, pupil):
    pupil.chosen = read_chosen(chosen)
    return pupil


@pytest.mark.parametrize(
    "text",
    [
        "#times=3,4,8",
        "https://example.org/war/?TIMES=8,3,4,3",
        "#times=3%2C4%2C8",
        "#times=3,%204,%208",
        "#times=3+4+8&little=yes",
        "Homework: https://example.org/#times=3, 4, 8. Thanks!",
        "[Play](https://example.org/#seed=tea&times=3,4,8)",
    ],
)
def test_a_link_implies_values_and_the_usual_rules(text):
    reading = pasted(text, "classic")
    dealt = reading["deal"]
    assert (dealt["chosen"], dealt["rules"], dealt["preset"]) == ("times=3,4,8", USUAL, None)
    assert (reading["little"], reading["ignored"]) == ("value", ())
    assert (dealt["kind"]["name"], "times" in dealt["link"]) == ("products", False)


@pytest.mark.parametrize(("own", "rules"), [("limit=5", {"limit": 5}), ("deck=52", {})])
def test_a_links_own_rules_hold_and_its_address_reads_back_the_same(own, rules):
    dealt = address(f"#seed=tea&{own}&plus=9")["deal"]
    assert (dealt["rules"], dealt["kind"]["name"]) == (rules, "sums")
    assert address(f"#{dealt['link']}&{dealt['chosenKeys']}")["deal"] == dealt


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        *((f"times={bad}", "link_numbers") for bad in ("1", "11", "", "x", "3-5", "3.5", "3,x")),
        ("plus=0", "link_numbers"),
        ("plus=" + "9" * 5000, "link_numbers"),
        ("times=3&compare=product", "link_numbers_rules"),
        ("times=3&plus=3", "link_numbers_both"),
        ("times=3&times=4", "link_conflict"),
    ],
)
def test_a_bad_link_gets_its_cause(keys, code):
    with pytest.raises(WarError) as refusal:
        address(f"#seed=tea&{keys}")
    assert refusal.value.code == code


def test_the_game_is_the_same_and_only_the_childs_value_is_asked():
    plain, chosen = (frames("15", USUAL, 1, 99, numbers) for numbers in (None, "times=3,4,8"))
    assert any(frame["battles"] > 1 for frame in plain)
    for before, frame in zip(plain, chosen, strict=True):
        assert (frame["winner"], frame["ending"]) == (before["winner"], before["ending"])
        assert frame["you"]["laid"] == before["you"]["laid"]
        assert frame["right"] == {"value": frame["middle"] * before["you"]["numbers"][0]}
        assert frame["computer"]["value"] == str(frame["middle"] * before["computer"]["numbers"][0])
        picture = hint("15", USUAL, frame["position"], "value", "times=3,4,8")["picture"]
        assert picture["result"] == frame["right"]["value"]


def test_every_device_sees_the_same_middle_numbers_and_each_comes_as_often():
    middles = [frame["middle"] for frame in frames("tea", USUAL, 1, 15, "times=8,4,3")]
    assert middles == [3, 8, 4, 8, 3, 4, 4, 3, 8, 4, 8, 3, 4, 3, 8]
    assert Counter(middles) == {3: 5, 4: 5, 8: 5}


def test_the_tutor_deals_and_shows_the_chosen_numbers():
    dealt = next_deal({}, USUAL | {"compare": "sum"}, "plus=9")
    assert dealt == deal(USUAL, dealt["seed"], "plus=9") | {"isTutors": True}
    assert example(dealt["seed"], USUAL, "plus=9")["you"][0] == "9"
    assert class_link("sums", same_deal=False, chosen="plus=9") == "plus=9"
    shared = class_link("products", same_deal=True, chosen="times=7")
    assert address(f"#{shared}") == address(f"#{shared}")


def test_weak_facts_among_those_chosen_come_up_more():
    weak = [(7, 8), (6, 7)]

    def met(play):
        pupils = [practising("times=3,7", Pupil(seed, "products", weak)) for seed in range(4)]
        for pupil in pupils:
            pupil.play_at_random(3)
        flips = [flip for pupil in pupils for flip in play(pupil, 4)]
        return sum(tuple(sorted(flip.yours)) in weak for flip in flips) / len(flips)

    assert met(Pupil.play_as_tutored) > 1.3 * met(Pupil.play_at_random)


def test_the_report_stays_true_and_one_table_moves_nobody_up():
    learners = (practising("times=6,7", PartLearner(seed, "products", 0.6)) for seed in range(25))
    told = told_of(learners, games=4)
    assert told.called_known > 50
    assert told.share_truly_known >= 0.95

    adder = practising("times=7", ShortcutUser(1, "products", lambda a, b: a + b))
    told = told_of([adder], games=4)
    assert (told.called_known, told.named("adding", by_game=4)) == (0, 1)

    sure = practising("times=2", Pupil(1, "products", slips=0))
    told = told_of([sure], games=5)
    assert (told.known_at_last, told.moved_up()) == ([10], 0)
