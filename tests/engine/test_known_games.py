import copy
from itertools import combinations

import pytest

from tests.known_games import KNOWN_GAMES
from war import PRESETS, Deal, Game, GameOverError, Rules, Side, parse_cards

each_known_game = pytest.mark.parametrize("row", KNOWN_GAMES, ids=lambda row: row["note"])


def start(row):
    rules = Rules.from_mapping(row["rules"])
    if row["seed"]:
        return Game.from_seed(row["seed"], rules)
    return Game.from_piles(row["you"], row["computer"], rules)


@each_known_game
def test_deal_and_result(row):
    game = start(row)
    assert list(game.you) == parse_cards(row["you"])
    assert list(game.computer) == parse_cards(row["computer"])
    assert game.outcome is None
    assert game.finish().as_json() == row["result"]


@each_known_game
def test_stepping_tells_the_same_game(row):
    game = start(row)
    rounds = list(game)
    assert game.outcome.as_json() == row["result"]
    assert len(rounds) == row["result"]["rounds"]
    assert sum(played.wars for played in rounds) == row["result"]["wars"]
    with pytest.raises(GameOverError):
        game.step()


@pytest.mark.parametrize(
    ("pickup", "captured"),
    [("table", "9C 9H 2C 3C 4C 2H 3H 4H KC AH"), ("winner", "9H 2H 3H 4H AH 9C 2C 3C 4C KC")],
)
def test_a_war_is_captured_in_order(pickup, captured):
    played = Game.from_piles("9C 2C 3C 4C KC", "9H 2H 3H 4H AH", Rules(pickup=pickup)).step()
    assert played.winner is Side.COMPUTER
    assert list(played.captured) == parse_cards(captured)
    assert list(played.battles[1].you.down) == parse_cards("2C 3C 4C")


def test_a_round_says_when_a_won_pile_turns_over():
    game = Game.from_piles("AC", "2H 3H 4H")
    turned = [
        (each.battles[0].you.turned_over, each.battles[0].computer.turned_over) for each in game
    ]
    assert turned[:3] == [(False, False), (True, False), (False, False)]


def test_only_a_seeded_win_under_a_preset_earns_points():
    def points(game):
        assert game.points == 0
        game.finish()
        return game.points

    assert points(Game.from_seed("1600")) == 30
    assert points(Game.from_seed("1", PRESETS["quick"])) == 30
    assert points(Game.from_seed("46")) == 0
    assert points(Game.from_seed("1600", Rules(limit=999))) == 0
    assert points(Game.from_piles("AC", "2C")) == 0


@pytest.mark.parametrize("preset", ["fives", "sums", "differences", "products", "fractions"])
def test_a_maths_game_scores_for_a_win_alone(preset):
    games = [Game.from_seed(seed, preset) for seed in range(10)]
    assert {(game.finish().winner, game.points) for game in games} == {("you", 30), ("computer", 0)}


def test_the_story_of_a_comeback():
    game = Game.from_piles("2C AC KC", "3H 4H 5H", Rules(limit=3))
    game.finish()
    assert game.story == ((3, 2, 3, 4), 0, 1, 2)


def test_the_biggest_war_counts_the_cards_on_the_table():
    game = Game.from_seed("2579")
    game.step()
    assert game.story.biggest_war == 26
    assert game.war_chain == 3


@pytest.mark.parametrize(
    ("changes", "rising", "upset"),
    [
        ({"deck": 32}, "7 8 9 10 J Q K A", []),
        ({"deck": 40, "aces": "low"}, "A 2 3 4 5 6 7 8 9 10", []),
        ({"deck": 32, "upset": "yes", "jokers": "yes"}, "7 8 9 10 J Q K A X", ["7", "A"]),
        ({"deck": 36, "upset": "yes", "aces": "low"}, "A 6 7 8 9 10 J Q K", ["A", "K"]),
    ],
)
def test_the_ranks_in_force(changes, rising, upset):
    rules = Rules(**changes)
    cards = parse_cards(rising)
    assert rules.ranks == tuple(card.rank for card in cards)
    upsets = [[low, high] for low, high in combinations(cards, 2) if rules.beats(low, high)]
    assert upsets == ([parse_cards(upset)] if upset else [])


def test_the_second_seat_keeps_a_presets_name_but_not_its_points():
    game = Game.from_seed("46", Rules(seat="second"))
    assert (game.finish().winner, game.points) == (Side.YOU, 0)
    assert (game.rules.name, game.rules.preset) == ("classic", None)


def test_a_link_lists_the_rules_in_one_order():
    link = "seed=1&deck=40&down=0&short=last&pickup=winner&upset=yes&limit=5"
    link += "&jokers=yes&aces=low&turnover=shuffle&seat=second&compare=sum"
    changes = dict(pair.split("=") for pair in reversed(link.split("&")[1:]))
    assert Deal("1", Rules(**changes)).link == link


def test_a_copied_game_goes_on_by_itself():
    game = Game.from_seed("1", Rules(turnover="shuffle"))
    game.step()
    copied = copy.deepcopy(game)
    assert (copied.finish().rounds, game.rounds) == (78, 1)
