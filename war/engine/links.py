"""Deals as links: written one way, and read however people pass them on.

Reading has three steps. escapes.py undoes what carried the link, messages.py finds it among other
text, and this file reads its keys. Patterns are compiled on first use, to keep start-up short.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import ucd_3_2_0 as unicode
from urllib.parse import quote, unquote

from war.engine.errors import LinkError, SeedError, excerpt
from war.engine.escapes import MOST_LAYERS, decoded, either_way, one_layer_off, unescaped
from war.engine.messages import EQUALS, KEY, KEYS, NAMED_KEY, NAMED_SEED, SEPARATORS, find_link
from war.engine.rules import CLASSIC, Rules
from war.engine.seeds import clean_seed, is_separator, plain

# Trackers append "?utm_source=…" blindly, even after a fragment.
_BETWEEN_PAIRS = r"&|[?#;](?=[\w.-]+=)"
_BEFORE_OUR_KEY = rf"(?i)[{SEPARATORS}](?={KEY}=)"
# Only after one word: after several, it is a message that mentions a rule.
_SPACE_BEFORE_OUR_KEY = rf"(?i)^((?:(?!%20)[^\s+])+)(?:[\s+]|%20)+(?={KEY}=)"
_ENCODED_PAIR = f"(?i)(?:amp|{either_way(SEPARATORS)})*+{KEY}{EQUALS}"
_MOST_STEPS = MOST_LAYERS + len(KEYS)
# The end of some markup, or the start of another link, left hanging on a value.
_MARKUP = (
    r"""(?i)(?<=.)(?:</\w+(?:>|$)|<(?:br|p|div|span)\b|\]\(|(?:\][^\[]{0,500})?\[/\w+(?:\]|$)|["']>|"\s+\w+="""
    r"|\|[^|]{0,500}>|:~:|https?://)"
)
_LOOKS_LIKE_LINK = (
    r"(?i:https?(?::/|%3a)|www\.)|\w\.[a-z]{2,20}(?::\d+)?/|(?:localhost|\d\.\d+\.\d+\.\d+)[:/]"
)


class Deal(NamedTuple):
    """A cleaned seed and the rules to play it by."""

    seed: str
    rules: Rules = CLASSIC

    @property
    def link(self) -> str:
        """What follows the "#" in this deal's address."""
        changes = (f"&{name}={value}" for name, value in self.rules.changes().items())
        return f"seed={quote(self.seed)}{''.join(changes)}"

    def link_from(self, sender: str) -> str:
        """The link, with the name that its reader will see for their opponent."""
        # Chat apps take a final "." or "_" for the end of the sentence.
        name = re.sub(r"[._~-]$", lambda last: f"%{ord(last[0]):X}", quote(sender, safe=""))
        return f"{self.link}&vs={name}" if name else self.link


class Reading(NamedTuple):
    """What a link asks for (None where it is silent), and the parts that were not used.

    `offer` is the deal that may have been meant instead. `vs` is the sender's name, unchecked.
    """

    seed: str | None
    rules: Rules | None
    ignored: tuple[str, ...] = ()
    offer: Deal | None = None
    vs: str | None = None


def read_address(address: str) -> Reading:
    """Read the keys of a whole address. The fragment outranks the query."""
    return _read(unescaped(address))


def read_pasted(text: str) -> Reading:
    """Read a word, a name, or a link with or without a message around it."""
    found = find_link(unescaped(text))
    if found is None and not is_link(text):
        return Reading(clean_seed(text), None)
    reading = _read(_as_address(found.link)) if found else Reading(None, None)
    if reading.rules is None:
        raise LinkError("the link names no deal: it has no seed in it", "link_empty")
    if found and found.next_line and found.link.lower().endswith(f"={reading.seed}"):
        return reading._replace(offer=_deal(f"{reading.seed}{found.next_line}", reading.rules))
    return reading


def is_link(text: str) -> bool:
    """Whether text is meant as a link, good or bad, rather than as a seed."""
    found = find_link(unescaped(text))
    if found and (re.search(NAMED_SEED, found.link) or re.search("[#?]", found.link)):
        return True
    return re.search(_LOOKS_LIKE_LINK, text) is not None


def _as_address(link: str) -> str:
    return "#" + link if re.match(rf"(?i){KEY}{EQUALS}", link) else link


def _read(link: str) -> Reading:
    in_query, in_fragment, ignored = _parts(link)
    for _ in range(MOST_LAYERS):
        if "seed" in in_query | in_fragment or not (link := _link_inside(link)):
            break
        in_query, in_fragment, ignored = _parts(link)
    given = in_query | in_fragment
    sender = given.pop("vs", _Value("")).used or None
    overruled = (key for key in given if in_query.get(key, given[key]).used != given[key].used)
    ignored += [f"{key}={in_query[key].used}" for key in overruled]
    seed = given.pop("seed", None)
    ignored += [each.rest for each in given.values() if each.rest]
    unused = tuple(map(excerpt, dict.fromkeys(ignored)))
    rules = Rules.from_mapping({key: each.used for key, each in given.items()})
    if seed is None:
        return Reading(None, rules if given else None, unused, vs=sender)
    return Reading(seed.used, rules, unused, _other_reading(seed, rules), sender)


def _link_inside(link: str) -> str:
    """The link in a redirector's query, or the keys in a path that has lost its "#"."""
    for pair in re.split("[&?#]", link):
        name, is_pair, value = pair.partition("=")
        if name.lower() == "vs" or not (seed := re.search(NAMED_SEED, pair)):
            continue
        if is_pair and seed.start() >= len(name) and not seed[0].endswith("="):
            # Encoded whole, so the keys around it are the redirector's own.
            return _as_address(one_layer_off(value))
        first = re.search(NAMED_KEY, link)
        return "#" + link[first.start(1) :] if first else ""
    return ""


class _Value(NamedTuple):
    """A seed's `rest` is its text as written, and a rule's is what was glued on after it."""

    used: str
    rest: str = ""


def _parts(link: str) -> tuple[dict[str, _Value], dict[str, _Value], list[str]]:
    """The known keys of the query and of the fragment, and the fragment's other keys."""
    before, _, fragment = link.partition("#")
    in_query, _ = _values(before.partition("?")[2])
    return in_query, *_values(fragment)


def _values(text: str) -> tuple[dict[str, _Value], list[str]]:
    values: dict[str, _Value] = {}
    unknown = []
    for key, written in _pairs(text):
        if key == "vs":
            values.setdefault(key, _Value(_name(written)))
        elif key in KEYS:
            value = _value(key, written)
            if values.setdefault(key, value).used != value.used:
                raise LinkError(f"the link gives two values for {key}", "link_conflict", key=key)
        elif key and key != "amp":
            unknown.append(key)
    return values, unknown


def _pairs(text: str, steps: int = _MOST_STEPS) -> Iterator[tuple[str, str]]:
    """Each key with its value. A pair that hides more of our keys is opened and split again."""
    for pair in re.split(_BETWEEN_PAIRS, text):
        name, _, value = pair.partition("=")
        key = _trimmed(plain(unquote(name))).lstrip("/!?#>\r\n\t ").lower()
        if steps and (opened := _opened(pair, key)) != pair:
            yield from _pairs(opened, steps - 1)
        else:
            yield key, value


def _opened(pair: str, key: str) -> str:
    if key not in KEYS:
        return one_layer_off(pair) if re.match(_ENCODED_PAIR, pair) else pair
    parted = re.sub(_BEFORE_OUR_KEY, "&", re.sub(_SPACE_BEFORE_OUR_KEY, r"\1&", pair))
    # A name stays text, even one that spells out a rule.
    if parted == pair and key != "vs" and re.search(NAMED_KEY, pair[1:]):
        return one_layer_off(pair)
    return parted


def _value(key: str, written: str) -> _Value:
    text = decoded(written)
    if text is None:
        raise LinkError(f"the link's {key} is cut off or garbled", "link_broken", key=key)
    text = _before_markup(text)
    if key == "seed":
        return _Value(clean_seed(text), text)
    text = _trimmed(plain(text).replace("+", " ")).lower()
    # Marks between digits stay in: "1.5" and "1-2" must be refused, not read as 1.
    value = re.match(r"[a-z]+(?![a-z0-9])|\d++(?:[ ,.'’_/:-]\d+)*+(?![a-z])", text)
    if value is None:
        return _Value(text)
    rest = text[value.end() :]
    return _Value(value[0], rest.strip(" ,.;:!") if any(map(str.isalnum, rest)) else "")


def _name(written: str) -> str:
    """The empty name if it is garbled, since no name is worth refusing a deal for."""
    return _before_markup(decoded(_trimmed(written).replace("+", " ")) or "").strip()


def _before_markup(text: str) -> str:
    """Markup that also opens within the text, as in "<b>tea</b>", was written as part of it."""
    before = re.split(_MARKUP, text, maxsplit=1)[0]
    return before if _trimmed(before) and not re.search(r"[<\[].", before) else text


def _other_reading(seed: _Value, rules: Rules) -> Deal | None:
    """The seed without what may have been glued on, or left over from quoted-printable mail."""
    text = _trimmed(seed.rest)
    glued = (at for at in range(1, len(text)) if _may_be_glued(text[at - 1], text[at]))
    other = _deal(text[: next(glued, None)].removeprefix("3D"), rules)
    return None if other and other.seed == seed.used else other


def _may_be_glued(before: str, letter: str) -> bool:
    if is_separator(letter):
        return letter not in "-_+'’"
    # An emoji, or a script that puts no spaces between words.
    is_apart = unicode.category(letter) in ("So", "Cn") or "\u2e80" <= letter <= "\ud7ff"
    return is_apart and before.isalnum() and before < "\u2e80"


def _deal(text: str, rules: Rules) -> Deal | None:
    try:
        return Deal(clean_seed(text), rules)
    except SeedError:
        return None


def _trimmed(text: str) -> str:
    """Without glued punctuation. A leading "-" or "." stays: "-5" and ".5" are not 5."""
    end = len(text)
    while end and is_separator(text[end - 1]):
        end -= 1
    return text[:end].lstrip(" \"'([{<«“„")
