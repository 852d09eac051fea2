"""What the page is told of an address, a pasted text and a date."""

import json
from pathlib import Path

import pytest

from war import WarError
from war.bridge.deals import address, daily, deal, pasted

INPUTS = json.loads((Path(__file__).parents[1] / "inputs.json").read_bytes())


def name_of(described):
    return described and {key: described[key] for key in ("seed", "rules")}


def code_of(function, *values):
    with pytest.raises(WarError) as refusal:
        function(*values)
    return refusal.value.code


@pytest.mark.parametrize("case", [case for case in INPUTS["links"] if case["deal"]])
def test_a_pasted_link_gives_its_deal_and_any_second_reading(case):
    reading = pasted(case["text"], {"deck": 32})
    assert name_of(reading["deal"]) == case["deal"]
    assert "offer" not in case or name_of(reading["offer"]) == case["offer"]


def test_a_teachers_link_asks_for_little_player_with_or_without_a_deal():
    assert address("#little=yes")["deal"]["preset"] == "numbers"
    reading = pasted("#little=value&compare=sum", {"deck": 32})
    assert (reading["little"], reading["deal"]["rules"]) == ("value", {"compare": "sum"})
    assert address("#seed=tea&little=yes")["deal"] == deal({}, "tea")


def test_a_word_is_played_by_the_rules_given():
    reading = pasted(" Aunt Zoë\n", {"down": 1})
    assert name_of(reading["deal"]) == {"seed": "aunt-zoë", "rules": {"down": 1}}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "nothing_typed"),
        (" \n\u3000", "nothing_typed"),
        ("???", "seed_empty"),
        ("example.org/war/", "link_empty"),
        ("https://example.org/war/#seed=", "link_empty"),
    ],
)
def test_text_with_no_deal_names_its_cause(text, code):
    assert code_of(pasted, text, {}) == code


def test_an_address_that_is_cut_off_before_its_seed_says_so():
    assert code_of(address, "#seed=") == "link_empty"


def test_a_plain_link_gets_a_plain_reading():
    assert address("#seed=tea") == {"deal": deal({}, "tea"), "ignored": ()}


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Ada", "Ada"),
        ("%20Zoe%CC%88+%20B%2E", "Zoë B."),
        ("%3Cb%3EAda%3C%2Fb%3E", "<b>Ada</b>"),
        ("", None),
        ("%E3%85%A4", None),
        ("A%E2%80%AEda", None),
        ("%F0%9F", None),
        ("a" * 25, None),
    ],
)
def test_a_senders_name_obeys_the_name_rule_and_never_changes_the_deal(written, name):
    reading = address(f"#seed=tea&seat=second&vs={written}")
    challenge = {"role": "received", "friend": name, "sender": name}
    assert reading["deal"] == deal({"seat": "second"}, "tea") | {"challenge": challenge}


def test_only_the_daily_deal_itself_has_a_day():
    assert daily(2028, 2, 29)["day"] == "2028-02-29"
    today = daily(2028, 2, 29)
    assert today["preset"] == "quick"
    assert address("#seed=Daily 2028/02/29&pickup=winner&limit=50")["deal"] == today
    # Earlier releases dealt it under Classic, and their links live on.
    assert address("#seed=daily-2028-02-29")["deal"]["day"] == today["day"]
    others = ["2028-02-29", "daily-20280229", "daily-2027-02-29", "daily-2028-02-29&down=1"]
    assert [seed for seed in others if "day" in address(f"#seed={seed}")["deal"]] == []


@pytest.mark.parametrize(
    ("rules", "war_needs", "is_short"),
    [
        ({}, 4, False),
        ({"down": 1, "limit": 50}, 2, True),
        ({"short": "last", "limit": 51}, 1, False),
    ],
)
def test_a_deal_says_what_a_war_needs_and_whether_it_suits_a_little_player(
    rules, war_needs, is_short
):
    dealt = deal(rules)
    assert (dealt["warNeeds"], dealt["isShort"]) == (war_needs, is_short)
