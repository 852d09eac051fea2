"""Deals as links: written one way, and read however people pass them on."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from war.engine.errors import LinkError, excerpt
from war.engine.rules import ALLOWED, CLASSIC, Rules
from war.engine.seeds import clean_seed, is_separator

_KEYS = ("seed", *ALLOWED)
# Trackers append "?utm_source=…" blindly, even after a fragment, and mailers escape "&".
_BETWEEN_PAIRS = re.compile(r"&(?:amp;)*|[?#](?=[\w.-]+=)", re.IGNORECASE)
_NAMES_A_KEY = re.compile(rf"[#?&]({'|'.join(_KEYS)})(=|%3d)", re.IGNORECASE)
_LOOKS_LIKE_LINK = re.compile(r"https?://|www\.", re.IGNORECASE)


class Deal(NamedTuple):
    """A cleaned seed and the rules to play it by."""

    seed: str
    rules: Rules = CLASSIC

    @property
    def link(self) -> str:
        """What follows the "#" in this deal's address."""
        changes = (f"&{name}={value}" for name, value in self.rules.changes().items())
        return f"seed={quote(self.seed)}{''.join(changes)}"


class Reading(NamedTuple):
    """What a link asks for (None where it is silent), and the parts that were not used."""

    seed: str | None
    rules: Rules | None
    ignored: tuple[str, ...] = ()


def read_address(address: str) -> Reading:
    """Read the keys of a whole address. The fragment outranks the query."""
    before, _, fragment = address.partition("#")
    in_query, _ = _read_pairs(before.partition("?")[2])
    in_fragment, ignored = _read_pairs(fragment)
    values = in_query | in_fragment
    ignored += [f"{key}={value}" for key, value in in_query.items() if value != values[key]]
    seed = values.pop("seed", None)
    rules = Rules.from_mapping(values) if values or seed else None
    return Reading(seed, rules, tuple(map(excerpt, ignored)))


def read_pasted(text: str) -> Reading:
    """Read a word, a name, or a link with or without a message around it."""
    links = [word for word in text.split() if _NAMES_A_KEY.search("#" + word)]
    if links:
        link = links[-1]
        return read_address(link if re.search("[#?][^=]*(=|%3[dD])", link) else "#" + link)
    if _LOOKS_LIKE_LINK.search(text):
        raise LinkError("the link names no deal: it has no seed in it", "link_empty")
    return Reading(clean_seed(text), None)


def _read_pairs(text: str) -> tuple[dict[str, str], list[str]]:
    """The known keys with their tidied values, and the names of the other keys."""
    if "=" not in text:
        text = re.sub("(?i)%3d", "=", text).replace("%26", "&")
    values: dict[str, str] = {}
    unknown = []
    for pair in _BETWEEN_PAIRS.split(text):
        raw_key, _, raw_value = pair.partition("=")
        key = _trimmed(unquote(raw_key)).lstrip("/!").lower()
        if key not in _KEYS:
            unknown += [key] if key else []
            continue
        decoded = _decoded(key, raw_value)
        value = clean_seed(decoded) if key == "seed" else _trimmed(decoded).lower()
        if values.setdefault(key, value) != value:
            raise LinkError(f"the link gives two values for {key}", "link_conflict", key=key)
    return values, unknown


def _decoded(key: str, value: str) -> str:
    try:
        return unquote(value, errors="strict")
    except UnicodeDecodeError:
        raise LinkError(f"the link's {key} is cut off or garbled", "link_broken", key=key) from None


def _trimmed(text: str) -> str:
    """Without glued punctuation. A leading "-" or "." stays: "-5" and ".5" are not 5."""
    end = len(text)
    while end and is_separator(text[end - 1]):
        end -= 1
    return text[:end].lstrip(" \"'([{<«“„")
