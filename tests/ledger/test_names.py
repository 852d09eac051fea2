import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from war import WarError
from war.ledger.names import clean_name, name_key

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
PINK_HEART_OF_UNICODE_15 = "\U0001fa77"


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë O'Neil", "Маша", "さくら", "李", "محمد", "علی\u200cرضا", "שרה", "प्रिया", "น้ำผึ้ง"),
        *("Nguyễn", "x" * 24, "<b>&amp;</b>", "🦊", "❤\ufe0f", "1\ufe0f\u20e3", "👍🏽", "🇫🇷"),
        *(FAMILY, WALES, PINK_HEART_OF_UNICODE_15, "🏳\ufe0f\u200d🌈"),
    ],
)
def test_any_script_and_emoji_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("A\0da", "A\nda", "A\u200bda", "\u202eadA", "Ada\u2066", "A\u200dda", "Ada\ufe0f"),
        *("A\u00adda", "\u3164", "Ada\u2800", "\ud800", "\ue000", "Ada\U000e0061", "Ма\u200dша"),
        *("...", "\u0301a", "x" + "\u0301" * 9),
    ],
    ids=ascii,
)
def test_names_that_hide_something_are_refused(name):
    with pytest.raises(WarError) as refused:
        clean_name(name)
    assert refused.value.code == "name_invalid"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "aDA"),
        ("Ada", "Ａｄａ"),
        ("Ada", "𝐀𝐝𝐚"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Straße", "STRAẞE"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("Işık", "IŞIK"),
        ("ipek", "İPEK"),
        ("A B", "A\u00a0 B"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


def test_accents_tell_names_apart():
    assert name_key("Zoë") != name_key("Zoe")


@settings(derandomize=True)
@given(st.text(st.characters(), max_size=6))
def test_a_name_as_shown_can_be_typed_again(text):
    try:
        name = clean_name(text)
    except WarError:
        return
    assert clean_name(name) == name
    assert name_key(name)
