"""Seeds, rules and piles, as people really write them."""

import re
from datetime import date
from itertools import repeat

import pytest

import war
from tests.known_games import INPUTS
from war import (
    PRESETS,
    Card,
    CardError,
    Game,
    RuleError,
    Rules,
    SeedError,
    WarError,
    clean_seed,
    daily_seed,
    new_seed,
    parse_cards,
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no letter"), (" ?! ", "no letter"), ("a" * 65, "65 char"), ("a" + " " * 1000, "1001")],
)
def test_refused_seeds(text, cause):
    with pytest.raises(SeedError, match=cause):
        clean_seed(text)


def test_the_longest_seed_is_allowed():
    assert clean_seed("A" * 64 + "." * 936) == "a" * 64


def test_new_and_daily_seeds():
    seeds = {new_seed() for _ in range(50)}
    assert len(seeds) == 50
    assert all(re.fullmatch("[2-9a-hjkmnp-z]{10}", seed) for seed in seeds)
    assert daily_seed(date(2027, 1, 5)) == "daily-2027-01-05"


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"deck": 54}, "deck .* 52, 40, 36, 32 or 20"),
        ({"down": True}, "down .* 3, 2, 1 or 0"),
        ({"limit": 50.0}, "limit .* from 1 to 10000"),
        ({"limit": "9" * 5000}, "limit"),
        ({"upset": ["yes"]}, "upset .* no or yes"),
        ({"wild": 2}, 'no rule "wild"'),
    ],
)
def test_refused_rules(values, cause):
    with pytest.raises(RuleError, match=cause):
        Rules.from_mapping(values)


@pytest.mark.parametrize(
    "text",
    ["10000", "10,000", "10 000", "10.000", "10\u202f000", "10’000", " １００００ ", "١٠٠٠٠"],
)
def test_a_limit_is_read_as_people_write_it(text):
    assert Rules.from_mapping({"limit": text}).limit == 10_000


@pytest.mark.parametrize("text", ["", "1.5", "10,00", "0.500", "1,000.000", "-5", "1e3", "10,001"])
def test_what_is_no_allowed_number_is_refused(text):
    with pytest.raises(RuleError, match="whole number from 1 to 10000"):
        Rules.from_mapping({"limit": text})


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("example", INPUTS["piles"], ids=lambda example: example["text"])
def test_known_piles(example):
    for card, name in zip(parse_cards(example["text"]), example["cards"], strict=True):
        assert name in (str(card), str(card)[:-1])


@pytest.mark.parametrize(
    "pile",
    [
        *("as\r\n10h\t2c", "AS|10H/2C.", "AS-10H-2C", "ＡＳ、１０Ｈ，２Ｃ", '{"AS": "10H"} (2C)'),
        *("AsTh2c", "♠A♥10♣2", "A♤ T♡ 2♧", "A ♠ 10 ♥ 2 ♣", "♠ A, ♥ 10, ♣ 2", "1♠ 10❤️ 2"),
        "Ace of spades, 10 of hearts, 2c",
        ["AS", "10h", 2],
        (Card(14, "S"), "T♥ 2"),
    ],
)
def test_piles_are_read_as_people_write_them(pile):
    assert names(parse_cards(pile)) == "AS 10H 2C"


@pytest.mark.parametrize(
    ("pile", "cards"),
    [
        ("A-K", "AC KC"),
        ("2C - 9H", "2C 9H"),
        ("2 - 9 - 4", "2C 9C 4C"),
        ("- 2\n- 9", "2C 9C"),
        ("1 5 2 9", "AC 5C 2C 9C"),
        ("10 jack queen", "10C JC QC"),
    ],
)
def test_what_only_looks_like_a_span_or_a_count_is_read(pile, cards):
    assert names(parse_cards(pile)) == cards


def test_a_bare_rank_gets_a_suit_that_neither_pile_has():
    game = Game.from_piles("A 1 joker", [14, "AC", "XB"])
    assert (names(game.you), names(game.computer)) == ("AD AH XR", "AS AC XB")


@pytest.mark.parametrize(
    ("you", "cause"),
    [
        ("AS 11", '"11" is not a card'),
        ("A♠K", '"A♠K" is not a card'),
        ("A ♠ K", '"♠" is not a card'),
        ("2-9", '"2-9" is ambiguous'),
        *((span, f'"{span}" is ambiguous') for span in ("2 - 9", "2..9", "J–A", "2C-9C", "1.5")),
        *((count, f'"{count}" is ambiguous') for count in ("3 Aces", "Kings", "1 ace", "3 A's")),
        ("2 of hearts - 9 of hearts", "is ambiguous"),
        ("3 x A", '"3 x" is ambiguous'),
        ("1. AS\n2. QD", '"1. AS" is ambiguous'),
        ("(4) 7 (5) 9", '"(4) 7" is ambiguous'),
        ("1 7\n2 9", '"1 7" is ambiguous'),
        ("A" + " " * 20_000, "the most is 20000"),
        (repeat("AS"), "the most is 20000"),
        ([10**5000], '"a huge number" is not a card'),
        ([Card(10**5000, "S")], "is not a card"),
        ([Card(14, "spades")], "is not a card"),
        ("XS", '"XS" is not a card'),
        ("2R", '"2R" is not a card'),
        ("K K K K", "K appears 5 times"),
        ("kh", "KH appears 2 times"),
        (" , ", "your pile is empty"),
        ([15], '"15" is not a card'),
        ([2.0], '"2.0" is not a card'),
        ([["AS"]], "is not a card"),
        ([Card("A", "S")], "is not a card"),
        ({"AS", "2C"}, "a pile is text"),
        (b"AS", "a pile is text"),
        (None, "a pile is text"),
    ],
)
def test_a_bad_pile_names_the_card(you, cause):
    with pytest.raises(CardError, match=re.escape(cause)):
        Game.from_piles(you, "KH")


class NumPyInt:
    def __index__(self):
        return 1


@pytest.mark.parametrize("seed", [1, "1", NumPyInt()])
@pytest.mark.parametrize("rules", ["Quick", {"pickup": "winner", "limit": 50}, PRESETS["quick"]])
def test_a_game_takes_what_a_program_would_pass(seed, rules):
    game = Game.from_seed(seed, rules)
    assert (game.seed, game.rules.preset, game.finish().cards) == ("1", "quick", (48, 4, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(([seed], "text or a whole number") for seed in (None, 1.5, True, b"1", ["1"])),
        ([1, "fast"], 'no preset "fast"'),
        ([1, 52], 'no preset "52"'),
        ([1, {1: 2}], 'no rule "1"'),
    ],
)
def test_anything_else_is_a_war_error(arguments, cause):
    with pytest.raises(WarError, match=cause):
        Game.from_seed(*arguments)


HUGE = 10**5000


@pytest.mark.parametrize(
    "call",
    [
        war.Game.from_seed,
        lambda value: war.Game.from_seed(1, value),
        lambda value: war.Game.from_seed(1, {"limit": value}),
        lambda value: war.Game.from_seed(1, {HUGE: value}),
        lambda value: war.Rules(deck=value),
        war.Rules.from_mapping,
        war.clean_seed,
        war.parse_cards,
        war.daily_seed,
        war.simulate,
        lambda value: war.simulate(1, limit=value),
    ],
)
@pytest.mark.parametrize("value", [HUGE, -HUGE, [HUGE]], ids=["huge", "negative", "in a list"])
def test_a_number_too_long_to_write_is_refused_as_any_bad_input_is(call, value):
    with pytest.raises(war.WarError, match=r"huge number|too long"):
        call(value)


def test_a_number_is_a_seed_for_as_long_as_its_digits_are():
    assert war.Game.from_seed(10**64 - 1).seed == "9" * 64


def test_a_pile_of_one_card_is_refused_where_a_round_takes_two():
    with pytest.raises(war.CardError, match="each side needs two"):
        war.Game.from_piles("AS 2C", "KH", "sums")
