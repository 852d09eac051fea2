"""Names of players and accounts: any script, nothing hidden, one owner however it is typed."""

import re
import unicodedata

from war.engine.errors import WarError

MAX_NAME_LENGTH = 24
MAX_STACKED_MARKS = 4

# Invisible, yet needed: Persian, Indic scripts and emoji put joiners between other characters,
# selectors pick a glyph, and tags spell the flags of England, Scotland and Wales.
_SHAPING = re.compile(
    r"(?<=[^\x00-\u052f\u200c\u200d])[\u200c\u200d](?![\x00-\u052f\u200c\u200d])"
    r"|(?<=[^A-Za-z \ufe00-\ufe0f])[\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
    r"|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{5}\U000e007f"
)
# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    r"\U0001d159\U000e0100-\U000e01ef]"
)
# Phones know newer emoji than this Python's Unicode tables do.
_EMOJI = re.compile(r"[\U0001f300-\U0001faff]")
_ACCENTS = re.compile(r"[\u0300-\u036f]")


def clean_name(text: str) -> str:
    """The name as it will be shown, with its spaces tidied."""
    # Checked before normalising too, which is slow on a long run of accents.
    if len(text) > 20 * MAX_NAME_LENGTH:
        raise _too_long()
    spaced = "".join(" " if unicodedata.category(letter) == "Zs" else letter for letter in text)
    name = unicodedata.normalize("NFC", re.sub(" +", " ", spaced.strip()))
    if not name:
        raise WarError("the name is empty", "name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise _too_long()
    _check_legible(_SHAPING.sub("", name))
    return name


def name_key(name: str) -> str:
    """What is equal for all spellings of a cleaned name: any case, any Unicode form."""
    plain = unicodedata.normalize("NFKD", _SHAPING.sub("", name))
    # Going through upper case, and dropping the dot, makes the four Turkish forms of i agree.
    folded = plain.upper().casefold().replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def is_same_name(one: str | None, other: str | None) -> bool:
    return one == other or bool(one and other and name_key(one) == name_key(other))


def bare_letters(name: str) -> str:
    """What blocked words are looked for in, so that "B.à.d" still holds "bad"."""
    unaccented = _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name)))
    return "".join(
        letter
        for letter in unaccented
        if letter.isalnum() or not (letter.isascii() or _kind(letter) in "PZC")
    )


def _check_legible(name: str) -> None:
    for letter in name:
        if letter != " " and (_kind(letter) in "CZ" or _BLANK.match(letter)):
            raise _invalid(f"has an invisible or control character (U+{ord(letter):04X})", "hidden")
    kinds = "".join(map(_kind, name))
    if not re.search("[LNS]", kinds):
        raise _invalid("has no letter, digit or emoji", "no_letter")
    if kinds.startswith("M") or "M" * (MAX_STACKED_MARKS + 1) in kinds:
        raise _invalid("has accents that are piled up or belong to no letter", "accents")


def _kind(letter: str) -> str:
    """Unicode's major class: Letter, Mark, Number, Punctuation, Symbol, Z (space) or Control."""
    return "S" if _EMOJI.match(letter) else unicodedata.category(letter)[0]


def _invalid(fault: str, reason: str) -> WarError:
    return WarError(f"the name {fault}", "name_invalid", reason=reason)


def _too_long() -> WarError:
    message = f"the name is too long: the most is {MAX_NAME_LENGTH} characters"
    return WarError(message, "name_long", most=MAX_NAME_LENGTH)
