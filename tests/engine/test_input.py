"""Seeds, rules and links, as people really write them."""

import re
from datetime import date

import pytest

from war import CLASSIC, RuleError, Rules, SeedError, WarError, clean_seed, daily_seed, new_seed
from war.engine.links import read_address, read_pasted

ONE_DOWN = Rules(down=1)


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
        ({"deck": 54}, "deck .* 52, 40, 36 or 32"),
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
    ("address", "reading"),
    [
        ("/", (None, None, ())),
        ("/?utm_source=chat&fbclid=%FF", (None, None, ())),
        ("#seed=Tea", ("tea", CLASSIC, ())),
        ("?SEED=TEA&Down=1", ("tea", ONE_DOWN, ())),
        ("?fbclid=1#seed=tea&down=1).", ("tea", ONE_DOWN, ())),
        ("#seed=tea&amp;down=1%E2%80%9D", ("tea", ONE_DOWN, ())),
        ("#seed%3Dtea%26down%3D1", ("tea", ONE_DOWN, ())),
        ("#?seed=tea?", ("tea", CLASSIC, ())),
        ("#/seed=tea+time", ("tea-time", CLASSIC, ())),
        ("#seed=tea&pickup=WINNER!", ("tea", Rules(pickup="winner"), ())),
        ("#seed=tea?utm_source=chat", ("tea", CLASSIC, ("utm_source",))),
        ("#seed=tea&donw=1", ("tea", CLASSIC, ("donw",))),
        ("?seed=old#seed=new", ("new", CLASSIC, ("seed=old",))),
        ("#down=1", (None, ONE_DOWN, ())),
    ],
)
def test_addresses(address, reading):
    assert read_address(address) == reading


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("#seed=", "seed_empty"),
        ("#seed=a&seed=b", "link_conflict"),
        ("#seed=%F0%9F%8E", "link_broken"),
        ("#seed=a&limit=-5", "rule_range"),
        ("#seed=a&limit=.5", "rule_range"),
        ("#seed=a&limit=1,00", "rule_range"),
        ("#seed=a&down=", "rule_value"),
    ],
)
def test_a_bad_address_never_becomes_another_game(address, code):
    with pytest.raises(WarError) as refusal:
        read_address(address)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("text", "seed", "rules"),
    [
        ("Grandma's 80th!", "grandma-s-80th", None),
        ("seed=tea&down=1", "tea", ONE_DOWN),
        ("seed=tea?", "tea", CLASSIC),
        ("example.org/war/#seed=tea", "tea", CLASSIC),
        ("Can you win? ▁▃█\n(https://example.org/?seed=tea&down=1). Love, Gran", "tea", ONE_DOWN),
    ],
)
def test_pasted_text(text, seed, rules):
    assert read_pasted(text) == (seed, rules, ())


def test_a_pasted_link_without_a_deal_is_not_taken_for_a_seed():
    with pytest.raises(WarError, match="names no deal"):
        read_pasted("https://example.org/war/")
