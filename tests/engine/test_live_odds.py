"""What the rules panel is told."""

import csv

from war import simulate
from war.bridge.odds import MOST_GAMES, odds, odds_csv
from war.bridge.rules import rulebook


def test_the_odds_are_the_simulators_and_grow_a_little_at_each_call():
    rules = {"pickup": "winner", "limit": "2,000", "jokers": "yes"}
    first, second = odds(rules), odds(rules)
    assert 0 < first["games"] < second["games"] < 100
    played = simulate(second["games"], rules)
    assert second["rounds"] == round(played.summary["median_rounds"])
    assert second["wars"] == played.summary["mean_wars"]
    band = next(band for band in second["bands"] if band["most"] == 200)
    assert band["share"] == sum(100 < row["rounds"] <= 200 for row in played) / len(played)
    assert (second["preset"], second["bands"][-1]["most"]) == (None, 10_000)


def test_the_odds_come_to_an_end():
    while not (latest := odds({"limit": 1}))["final"]:
        assert latest["games"] < MOST_GAMES
    assert odds({"limit": 1}) == latest
    assert latest["atLimit"] == 1


def test_the_download_has_the_games_shown_even_after_a_restart():
    text = odds_csv({"limit": 7}, 40)
    rows = list(csv.DictReader(text.encode().decode("utf-8-sig").splitlines()))
    assert text.startswith("\ufeff")
    assert [(int(row["seed"]), row["winner"]) for row in rows] == [
        (row["seed"], row["winner"]) for row in simulate(40, limit=7)
    ]
    assert odds_csv({"limit": 7}, 3).count("\n") == 4


def test_the_panel_is_offered_every_rule_but_the_seat():
    book = rulebook()
    assert book["presets"]["classic"]["inForce"].keys() - book["allowed"].keys() == {"seat"}
    rounds = [preset["rounds"] for preset in book["presets"].values()]
    assert rounds == [400, 140, 50, 68, 98, 30, 15, 15, 15, 15, 15]
