"""What the page is told of the table: frames, skips and verdicts."""

from dataclasses import replace

import pytest
from hypothesis import given

from tests.engine.test_properties import all_rules, quick, seeds
from war import PRESETS, Game, WarError
from war.bridge import table
from war.bridge.deals import deal


def frames_of(seed, **rules):
    return table.frames(str(seed), rules, 0, 99_999)


@quick
@given(seeds, all_rules)
def test_the_frames_tell_the_engines_game_and_only_the_last_has_an_ending(seed, rules):
    *earlier, last = frames = frames_of(seed, **rules.changes())
    game = Game.from_seed(seed, rules)
    winners = [played.winner for played in game if played.winner]
    assert [frame["winner"] for frame in frames if frame["winner"]] == winners
    assert not any(frame["ending"] for frame in earlier)
    assert (last["ending"]["winner"], last["round"]) == (game.outcome.winner, game.rounds)
    assert (last["you"]["count"], last["computer"]["count"]) == game.outcome.cards[:2]


@quick
@given(seeds, all_rules)
def test_the_answer_that_a_little_player_is_held_to_is_the_one_on_the_ladder(seed, rules):
    rules = replace(rules, compare="rank")
    ladder = deal(rules.changes(), seed)["ranks"]
    for frame in frames_of(seed, **rules.changes())[1:]:
        yours, theirs = (
            ladder.index(frame[side]["laid"][-1]["card"][:-1]) for side in ("you", "computer")
        )
        assert frame["tie"] == (yours == theirs)
        if frame["upset"]:
            assert rules.upset == "yes"
            assert (frame["winner"] == "you") == (yours < theirs)
        elif frame["winner"]:
            assert (frame["winner"] == "you") == (yours > theirs)


@pytest.mark.parametrize("seed", ["4", "388", "1600", "4231"])
def test_next_war_visits_each_war_and_stops_short_of_the_end(seed):
    frames = frames_of(seed)
    stops = [0]
    while stops[-1] < len(frames) - 2:
        stops.append(table.seek(seed, {}, stops[-1], "war"))
    wars = [each["position"] for each in frames[:-2] if each["tie"] and each["battles"] == 1]
    assert stops == [0, *wars, len(frames) - 2]
    assert table.seek(seed, {}, stops[-1], "war") == stops[-1]


def test_a_look_back_lands_on_the_rounds_last_flip():
    assert [table.seek("148", {}, 0, number) for number in (0, 1, 2)] == [0, 3, 4]


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        (1600, {"winner": "you", "cause": "all_cards", "level": False}),
        (388, {"winner": "computer", "cause": "short", "needed": 4}),
        (7, {"winner": "computer", "cause": "limit", "loop": None}),
        (4, {"winner": "you", "cause": "loop", "loop": 429, "level": True}),
    ],
)
def test_a_verdict_has_what_it_takes_to_explain_it(seed, expected):
    assert frames_of(seed)[-1]["ending"].items() >= expected.items()


@pytest.mark.parametrize(
    ("preset", "seed", "position", "cards", "numbers", "value"),
    [
        ("classic", 1, 1, "QD", [12], "12"),
        ("sums", 8, 1, "3C 6C", [3, 6], "9"),
        ("differences", 8, 1, "6C 3C", [6, 3], "3"),
        ("products", 1, 1, "10C 4C", [10, 4], "40"),
        ("fractions", 1, 1, "4C 10C", [4, 10], "2/5"),
        ("fractions", 1, 0, "", [], ""),
    ],
)
def test_a_seat_gives_its_cards_as_they_are_read(preset, seed, position, cards, numbers, value):
    you = frames_of(seed, **PRESETS[preset].changes())[position]["you"]
    assert [laid["card"] for laid in you["laid"]] == cards.split()
    assert (you["numbers"], you["value"]) == (numbers, value)


def test_a_side_left_with_one_card_has_its_own_ending():
    last = frames_of(17, **PRESETS["sums"].changes())[-1]
    assert (last["ending"]["cause"], last["tie"]) == ("one_card", False)


def test_a_loop_shows_only_once_it_has_come_round():
    assert next(frame["round"] for frame in frames_of(4) if frame["looping"]) == 429 + 52


def test_a_position_past_the_end_is_refused():
    with pytest.raises(WarError, match="no position 30"):
        table.frames("1600", {}, 30, 1)


def test_the_best_buried_card_is_named_once_the_war_is_won():
    # Seed 148 buries three kings, and the computer wins: the one that it gains is your KC.
    *undecided, won, after = frames_of(148)[:5]
    assert [frame.get("best") for frame in (*undecided, after)] == [None] * 4
    assert won["best"] == "KC"
    assert not any("best" in frame for frame in frames_of(148, down=0))


def test_the_rounds_left_are_counted_only_near_the_limit():
    assert [frame["roundsLeft"] for frame in frames_of(1600, limit=3)] == [3, 2, 1, 0]
    assert next(frame["round"] for frame in frames_of(7) if "roundsLeft" in frame) == 950
