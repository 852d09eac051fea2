"""What the rules panel is told."""

from war import PRESETS, Rules, simulate
from war.bridge.odds import MOST_GAMES, odds, odds_rows
from war.bridge.rules import rulebook, ruleset


def test_the_odds_are_the_simulators_and_grow_a_little_at_each_call():
    rules = {"pickup": "winner", "limit": "2,000", "jokers": "yes"}
    first, second = odds(rules), odds(rules)
    assert 0 < first["games"] < second["games"] < 100
    played = simulate(second["games"], rules)
    assert second["rounds"] == round(played.summary["median_rounds"])
    assert second["wars"] == round(played.summary["mean_wars"], 1)
    band = next(band for band in second["bands"] if (band["least"], band["most"]) == (101, 200))
    assert band["share"] == sum(100 < row["rounds"] <= 200 for row in played) / len(played)
    assert (second["preset"], second["bands"][-1]["most"]) == (None, 2000)


def test_the_odds_come_to_an_end():
    while not (latest := odds({"limit": 1}))["final"]:
        assert latest["games"] < MOST_GAMES
    assert odds({"limit": 1}) == latest
    assert latest["atLimit"] == 1


def test_the_wins_by_aces_are_those_of_the_games_played():
    rules = PRESETS["numbers"].changes()
    while (latest := odds(rules))["games"] < 500:
        assert sum(chance["games"] for chance in latest["aces"]) == latest["games"]
    played = simulate(latest["games"], rules)
    for aces, chance in enumerate(latest["aces"]):
        games = [row for row in played if row["your_aces"] == aces]
        assert chance == {
            "games": len(games),
            "wins": sum(row["winner"] == "you" for row in games) / len(games),
            "level": sum(row["your_cards"] == row["computer_cards"] for row in games) / len(games),
        }
    assert latest["level"] * len(played) >= played.summary["level_at_limit"] > 0


def test_the_download_has_the_games_shown_even_after_a_restart():
    names, *rows = odds_rows({"limit": 7}, 40)
    assert [dict(zip(names, row, strict=True)) for row in rows] == simulate(40, limit=7).rows
    assert odds_rows({"limit": 7}, 3) == [names, *rows[:3]]


def test_the_panel_is_offered_every_preset_and_every_rule_but_the_seat():
    book = rulebook()
    assert {name for group in book["groups"].values() for name in group} == PRESETS.keys()
    assert book["presets"]["classic"]["inForce"].keys() - book["allowed"].keys() == {"seat"}


def test_a_game_by_hand_takes_longer_where_a_child_has_to_think():
    presets = rulebook()["presets"]
    lengths = {name: (preset["rounds"], preset["minutes"]) for name, preset in presets.items()}
    expected = {"classic": (400, 14), "quick": (50, 2), "numbers": (30, 4), "sums": (15, 4)}
    assert lengths.items() >= expected.items()


def test_only_a_mix_that_is_no_preset_and_can_be_played_is_the_familys_own():
    assert rulebook({"down": 1, "seat": "second"})["own"] == ruleset(Rules(down=1))
    assert [rulebook(own)["own"] for own in ({}, {"pickup": "winner"}, {"wild": 2})] == [None] * 3


def test_the_house_rules_leave_the_seat_out():
    told = ruleset(Rules(down=1, seat="second"))
    assert (told["rules"], told["houseRules"]) == ({"down": 1, "seat": "second"}, {"down": 1})
