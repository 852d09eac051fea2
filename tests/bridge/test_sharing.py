"""Challenges, and the pictures of a game that are sent with its link."""

import pytest

from war import PRESETS, Game, WarError
from war.bridge.deals import address
from war.bridge.sharing import challenge, other_seat, pictures


@pytest.mark.parametrize("preset", PRESETS)
def test_a_challenge_is_one_game_from_two_chairs_and_has_one_winner(preset):
    mine = challenge(preset, "", "")
    theirs = address("#" + other_seat(mine["seed"], mine["rules"]))["deal"]
    assert (mine["inForce"]["seat"], theirs["inForce"]["seat"]) == ("first", "second")
    assert mine["preset"] == theirs["preset"] == preset
    assert other_seat(theirs["seed"], theirs["rules"]) == mine["link"]
    one, other = (Game.from_seed(each["seed"], each["rules"]).finish() for each in (mine, theirs))
    assert {one.winner, other.winner} == {"you", "computer"}, mine["seed"]
    assert one.rounds == other.rounds, mine["seed"]


def test_a_rematch_from_the_second_seat_is_a_new_deal_from_the_first():
    one, other = (challenge({"down": 1, "seat": "second"}, "", "") for _ in range(2))
    assert one["rules"] == {"down": 1}
    assert one["seed"] != other["seed"]


def test_names_are_optional_and_obey_the_name_rule():
    named = challenge({}, " Ada\u00a0 L ", " ")
    assert named["challenge"].items() > {"role": "sent", "sender": "Ada L", "friend": None}.items()
    for names in [("\u3164", ""), ("", "b" * 25)]:
        with pytest.raises(WarError, match="the name"):
            challenge({}, *names)


@pytest.mark.parametrize("name", ["Ada", "Zoë & Co.", "Маша", "🦊", "a+b", "x&down=1", "<b>!</b>"])
def test_the_friend_sees_the_senders_name_as_it_was_typed(name):
    mine = {"role": "sent", "friend": "Bob", "sender": name, "match": "0123abcd"}
    sent = address("#" + other_seat("tea", {}, mine))["deal"]
    assert sent["challenge"] == mine | {"role": "received", "friend": name}
    assert sent["link"] == "seed=tea&seat=second"


def test_a_match_that_is_cut_short_is_told_and_the_game_still_opens():
    reading = address("#seed=tea&seat=second&match=0123a")
    assert (reading["ignored"], "match" in reading["deal"]["challenge"]) == (
        ("match=0123a",),
        False,
    )


def test_no_name_goes_in_the_link_unless_it_is_given():
    mine = {"role": "sent", "friend": "Bob", "sender": None}
    assert other_seat("tea", {"down": 1}, mine) == "seed=tea&down=1&seat=second"


def test_the_picture_of_wars_is_the_same_for_the_winner_and_the_loser():
    drawn = set()
    for seed in map(str, range(30)):
        first, second = (pictures(seed, {"seat": seat}) for seat in ("first", "second"))
        assert first["wars"] == second["wars"]
        assert len(first["wars"]) == 10
        drawn.add(first["wars"])
    assert len(drawn) > 25


def test_a_short_game_has_a_square_for_each_round():
    # A double war in the first round, which the computer takes: 26 cards become 17.
    assert pictures("148", {"limit": 2}) == {"wars": "🟧🟩", "cards": "▅▃▃"}
