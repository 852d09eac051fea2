"""The tutor's deals and steps, with simulated children. tests/bench/tutor.py runs more of them."""

import pytest

from tests.tutor.children import (
    WEAK,
    Guesser,
    LowerCardTapper,
    OwnCardTapper,
    Pupil,
    random_flips,
    share_with,
)
from war.engine.game import Game
from war.engine.rules import Rules
from war.tutor.answers import comparisons
from war.tutor.dealer import MOST_HARD, best_seed
from war.tutor.kinds import KINDS


def mixed_up(pupil):
    return [card["fact"] for topic in pupil.progress()["topics"] for card in topic["mixesUp"]]


@pytest.mark.parametrize("kind", ["numbers", "products"])
def test_three_weak_facts_are_met_twice_as_often_as_under_random_deals(kind):
    met = []
    for seed in range(4):
        pupil = Pupil(seed, kind, WEAK[kind])
        pupil.play_as_tutored(6)  # It takes a few games to find them.
        met += pupil.play_as_tutored(8)
    assert share_with(WEAK[kind], met) >= 2 * share_with(WEAK[kind], random_flips(kind))


@pytest.mark.parametrize("kind", ["numbers", "products"])
def test_the_share_of_games_won_stays_within_three_points(kind):
    pupil = Pupil(1, kind, WEAK[kind])
    pupil.play_at_random(10)
    rules = pupil.rules
    from_across = Rules.from_mapping(rules.changes() | {"seat": "second"})
    for _ in range(5):
        seeds = [pupil.fresh_seed() for _ in range(20)]
        assert best_seed(pupil.child, rules, seeds) == best_seed(pupil.child, from_across, seeds)

    # So a deal is as likely to be chosen with its piles exchanged. Counting both takes out most of
    # the noise, for which thousands of games would otherwise be needed.
    def share_won(seeds):
        deals = [Game.from_seed(seed, rules) for seed in seeds]
        exchanged = [Game(list(deal.computer), list(deal.you), rules, "") for deal in deals]
        return sum(game.finish().winner == "you" for game in deals + exchanged) / (2 * len(seeds))

    chosen = [pupil.tutors_seed() for _ in range(50)]
    assert share_won(chosen) == pytest.approx(share_won(range(500)), abs=0.03)


def test_a_game_keeps_enough_easy_flips():
    pupil = Pupil(1)
    hard = [(low, high) for low, high in KINDS["numbers"].facts if 0 < high - low <= 3]
    pupil.child = pupil.child._replace(confusions={f"{low} {high}": 3 for low, high in hard})
    shares = [
        share_with(hard, list(comparisons(pupil.tutors_seed(), pupil.rules))) for _ in "abcde"
    ]
    assert all(MOST_HARD - 0.1 < share <= MOST_HARD for share in shares), shares


def test_a_fact_once_learned_stops_being_drilled():
    fact, usual = [(6, 9)], share_with([(6, 9)], random_flips("numbers"))
    before, after = [], []
    for seed in range(3):
        pupil = Pupil(seed, weak=fact)
        pupil.child = pupil.child._replace(confusions={"6 9": 4})
        before += pupil.play_as_tutored(2)
        pupil.weak.clear()
        pupil.play_as_tutored(6)  # A long run of misses takes about seven right answers to undo.
        assert ["6", "9"] not in mixed_up(pupil)
        after += pupil.play_as_tutored(6)
    assert share_with(fact, before) > 3 * usual
    assert share_with(fact, after) < 1.5 * usual


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("child", [Guesser, OwnCardTapper, LowerCardTapper])
def test_a_habit_is_never_a_reason_to_move_up(child, kind):
    pupil = child(1, kind)
    ways = set()
    for _ in range(10):
        pupil.play_at_random(1)
        if step := pupil.progress()["step"]:
            ways.add(step["way"])
    assert ways == (set() if kind == "fives" else {"back"})


@pytest.mark.parametrize("kind", ["fives", "numbers", "sums"])
@pytest.mark.parametrize(
    ("child", "habit"), [(OwnCardTapper, "you"), (LowerCardTapper, "lower"), (Guesser, "guessing")]
)
def test_a_habit_is_told_as_one_and_not_as_facts_mixed_up(child, habit, kind):
    pupil, told = child(2, kind, gives_values=False), []
    for _ in range(8):
        pupil.play_at_random(1)
        told.append(pupil.progress()["habit"])
    assert told.count(habit) >= 5
    assert mixed_up(pupil) == []


def test_a_few_weak_facts_are_named_and_hold_a_child_back():
    found = []
    for seed in range(3):
        pupil = Pupil(seed, weak=WEAK["numbers"], slips=0)
        pupil.play_as_tutored(14)
        found += [tuple(map(int, fact)) for fact in mixed_up(pupil)]
        assert (pupil.progress()["habit"], pupil.progress()["step"]) == (None, None)
    # A guess is right half of the time, so a lucky run may hide one for a while.
    assert len(found) >= 5
    assert set(found) <= set(WEAK["numbers"])


def test_a_child_who_knows_it_all_is_led_through_every_step():
    pupil, path = Pupil(1, "fives", slips=0), ["fives"]
    for _ in range(30):
        pupil.play_at_random(1)
        if step := pupil.progress()["step"]:
            pupil.kind = step["kind"]
            path.append(pupil.kind)
    assert path == ["fives", "numbers", "sums", "differences", "products", "fractions"]


def test_court_cards_lead_on_to_sums_and_back_to_numbers():
    steps = []
    for slips in (0, 0.6):
        pupil = Pupil(1, "ranks", slips=slips)
        pupil.play_at_random(4)
        steps.append(pupil.progress()["step"])
    assert steps == [{"way": "up", "kind": "sums"}, {"way": "back", "kind": "numbers"}]


def test_most_games_of_fractions_have_an_equal_pair():
    def has_equal_pair(flips):
        return any(flip.right == "equal" and flip.yours != flip.theirs for flip in flips)

    pupil = Pupil(1, "fractions")
    assert sum(has_equal_pair(pupil.play_as_tutored(1)) for _ in range(10)) >= 9


def test_a_step_back_is_not_undone_by_what_was_known_before_it():
    pupil = Pupil(1, "numbers", slips=0)
    pupil.play_at_random(4)
    assert pupil.progress()["step"] == {"way": "up", "kind": "sums"}
    pupil.kind, pupil.slips = "sums", 0.5
    pupil.play_at_random(3)
    assert pupil.progress()["step"] == {"way": "back", "kind": "numbers"}
    pupil.kind = "numbers"
    assert pupil.progress()["step"] is None
