"""The stored record: bounded, never counting twice, and carrying the old confusions over."""

import json
from itertools import cycle, islice, permutations
from random import Random

import pytest

from tests.tutor.children import DAY, Pupil
from war.bridge.tutor import pupil_progress
from war.engine.rules import PRESETS, Rules
from war.tutor.answers import comparisons, record_of
from war.tutor.kinds import KINDS, kind_of
from war.tutor.knowledge import Child, grasps
from war.tutor.record import MOST_ANSWERS, MOST_GAMES, merged, read

NUMBERS = PRESETS["numbers"].changes()
ANSWERED = {"at": 5, "day": DAY, "right": 1, "asked": 1, "answers": ["7 5 you -"]}


def learned(seed, rules, tries):
    return record_of(seed, Rules.from_mapping(rules), tries)


def right_tries(seed, rules):
    flips = enumerate(comparisons(seed, Rules.from_mapping(rules)), 1)
    return [{"position": at, "given": flip.right, "at": at, "day": DAY} for at, flip in flips]


def totals(learning, rules=NUMBERS):
    days = pupil_progress({"learning": learning}, DAY, rules)["days"]
    return [(day["day"], day["right"], day["asked"]) for day in days]


def test_a_game_is_stored_as_its_first_tries():
    sums = PRESETS["sums"].changes()
    tries = [
        {"position": 1, "given": 99, "at": 1000, "day": DAY},
        {"position": 1, "given": "equal", "at": 2000, "day": DAY},
    ]
    first = next(comparisons("1", PRESETS["sums"]))
    hands = "{},{} {},{}".format(*first.yours, *first.theirs)
    game = {"at": 1000, "day": DAY, "right": 0, "asked": 2, "answers": [f"{hands} equal 99"]}
    assert learned("1", sums, tries) == {"version": 1, "kinds": {"sums": [game]}}


def test_the_same_game_sent_after_every_answer_counts_each_once():
    tries, learning = right_tries("1", NUMBERS), None
    for count in [*range(1, 11), 10, 3]:
        learning = merged(learning, learned("1", NUMBERS, tries[:count]))
    assert totals(learning) == [(DAY, 10, 10)]


def test_a_game_longer_than_the_record_is_counted_once_too():
    tries = right_tries("4", {})[: MOST_ANSWERS + 50]
    learning = merged(learned("4", {}, tries[:-1]))
    assert totals(merged(learning, learned("4", {}, tries))) == [(DAY, len(tries), len(tries))]


def test_a_game_carried_on_the_next_day_counts_for_both():
    tries = right_tries("1", NUMBERS)[:5]
    tries[3:] = [each | {"day": "2027-01-05"} for each in tries[3:]]
    assert totals(learned("1", NUMBERS, tries)) == [(DAY, 3, 3), ("2027-01-05", 2, 2)]


def test_an_upset_counts_in_the_day_but_is_no_fact():
    rules = PRESETS["pyanitsa"]
    flips = list(comparisons("1", rules))
    upsets = sum(flip.is_upset for flip in flips[:MOST_ANSWERS])
    tries = right_tries("1", rules.changes())[:MOST_ANSWERS]
    ((game,),) = learned("1", rules.changes(), tries)["kinds"].values()
    assert upsets > 0
    assert (game["right"], len(game["answers"])) == (len(tries), len(tries) - upsets)


def test_two_devices_records_join_in_any_order_and_any_number_of_times():
    phone, tablet = Pupil(1), Pupil(2)
    phone.play_at_random(3)
    earlier = phone.child.learning
    tablet.child, tablet.clock = phone.child, 10**9
    asked = totals(earlier)[0][2] + len(phone.play_at_random(9)) + len(tablet.play_at_random(9))
    records = earlier, phone.child.learning, tablet.child.learning
    whole = merged(*records)
    assert totals(whole)[0][2] == asked
    for one, other, third in permutations(records):
        assert merged(merged(merged(one, other), third), other) == whole


def test_the_record_is_bounded_and_survives_a_file():
    pupil = Pupil(1)
    for pupil.kind in KINDS:
        pupil.play_at_random(MOST_GAMES + 2)
    learning = pupil.child.learning
    for games in learning["kinds"].values():
        assert len(games) == MOST_GAMES
        assert sum(len(game["answers"]) for game in games) == MOST_ANSWERS
    text = json.dumps(learning, separators=(",", ":"))
    assert len(text) < 65_000
    assert read(json.loads(text)) == learning


@pytest.mark.parametrize(
    "damage",
    [
        {"at": "noon"},
        {"at": 10**30},
        {"day": "2027-13-45"},
        {"right": 2},
        {"right": 0, "asked": 0},
        {"answers": None},
    ],
)
def test_a_damaged_game_is_dropped_and_the_rest_kept(damage):
    stored = {"version": 1, "kinds": {"numbers": [ANSWERED | {"at": 6} | damage, ANSWERED, 3]}}
    assert read(stored) == {"version": 1, "kinds": {"numbers": [ANSWERED]}}


@pytest.mark.parametrize("answer", ["1,0 1,2 you -", "7 5 you -", "1,2 1,2 me -", "<b>", 7])
def test_an_answer_that_no_game_could_give_is_dropped(answer):
    stored = {"version": 1, "kinds": {"fractions": [ANSWERED | {"answers": [answer]}]}}
    assert read(stored)["kinds"]["fractions"] == [ANSWERED | {"answers": []}]


@pytest.mark.parametrize("stored", [None, [], {"version": 2}, {"version": 1, "kinds": {"x": 1}}])
def test_what_is_no_record_is_read_as_none(stored):
    assert read(stored) is None


def test_the_confusions_of_release_1_carry_over_until_they_are_learned():
    confusions = {"6 9": 2, "9 6": 1, "1 10": 1, "Q K": 3, "nonsense": 4, "2 3": 0}
    topics = pupil_progress({"confusions": confusions}, DAY, NUMBERS)["topics"]
    assert [(topic["kind"], mix_ups(topic)) for topic in topics] == [
        ("numbers", [["1", "10"], ["6", "9"]]),
        ("ranks", [["Q", "K"]]),
    ]
    pupil = {"confusions": confusions, "learning": among_easy_ones(["6 9 computer -"] * 6)}
    assert mix_ups(pupil_progress(pupil, DAY, NUMBERS)["topics"][0]) == [["1", "10"]]


def mix_ups(topic):
    return [card["fact"] for card in topic["mixesUp"]]


def among_easy_ones(answers):
    """A record in which a few right answers at other facts come before each of these."""
    pairs = [pair for pair in KINDS["numbers"].facts if pair not in [(6, 9), (7, 8), (1, 10)]]
    sides = cycle(["{} {} computer -", "{1} {0} you -", "{1} {0} you -"])
    easy = (
        (side if low < high else "{} {} equal -").format(low, high)
        for side, (low, high) in zip(sides, cycle(pairs), strict=False)
    )
    mixed = [each for answer in answers for each in [*islice(easy, 10), answer]]
    return {"version": 1, "kinds": {"numbers": [ANSWERED | {"answers": mixed}]}}


def test_recent_answers_weigh_more():
    def grasp(answers):
        return grasps(Child(among_easy_ones(answers), {}), KINDS["numbers"])[7, 8]

    right, wrong = ["7 8 computer -", "8 7 you -"] * 5, ["7 8 you -", "8 7 computer -"] * 3
    assert (grasp(right + wrong).is_mixed_up, grasp(wrong + right).is_mixed_up) == (True, False)
    assert (grasp(right).is_known, grasp(right + wrong[:1]).is_known) == (True, False)


def test_values_that_release_2_had_a_child_pick_from_four_are_read_afresh():
    """That release called a fact known after two right picks, which here are luck."""
    luck = Random(1)
    hands = [(low, high) for low in range(2, 10) for high in range(low, 10)] * 4
    picks = [f"{a},{b} 1,1 you {a * b + luck.randrange(4)}" for a, b in hands]
    learning = {"version": 1, "kinds": {"products": [ANSWERED | {"answers": picks}]}}
    found = grasps(Child(learning, {}), KINDS["products"]).values()
    assert any(each.marks[-2:] == (True, True) for each in found)
    assert not any(each.is_known for each in found)


def test_every_mix_of_rules_is_a_kind_of_game():
    assert [kind_of(kind.rules).name for kind in KINDS.values()] == list(KINDS)
    mixes = [{}, {"deck": 20}, {"deck": 40, "aces": "low", "jokers": "yes"}, {"compare": "sum"}]
    assert [kind_of(Rules(**mix)).name for mix in mixes] == ["ranks", "ranks", "ranks", "sums"]
