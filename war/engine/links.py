"""Writing a deal as a link, and reading a deal from one.

A link looks like "#seed=tea&down=1", where "seed" and "down" are its keys. It is always written the
same way. But chat apps, mail and redirectors damage links in many ways, and most of this module
undoes that damage. docs/interfaces.md#links has an example of each kind.
"""

import binascii
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import NamedTuple
from urllib.parse import quote, unquote

from war.engine.chosen import CHOOSABLE, USUAL_RULES, Chosen, read_chosen
from war.engine.errors import LinkError, WarError, excerpt
from war.engine.rules import ALLOWED, CLASSIC, Rules
from war.engine.seeds import clean_seed, plain

MAX_TEXT_LENGTH = 20_000
# How many layers of percent-encoding are undone.
_MOST_LAYERS = 8
_MOST_LINES = 40
MATCH_ID = "[0-9a-f]{8}"
_KEYS = ("seed", "vs", "match", "little", *CHOOSABLE, *ALLOWED)

# These patterns are strings, which `re` compiles when they are first used. Compiling them all on
# import would slow the page's start.

_KEY = f"(?i:{'|'.join(_KEYS)})="
# A link to a deal has "seed=", or one of our keys right after its "#". Another key elsewhere is not
# enough, since any site may have a "?limit=".
_DEAL = rf"\b(?i:seed)=|#{_KEY}"
# A key that comes before any "#" or "?", as when the link has lost its "#".
_HASH_LOST = rf"^[^?#]*?\b({_KEY})"
# A key with a value, at the start or after a separator, and so surely part of the link.
_JOINED_KEY = rf"(?:^|[&#?;]\W?){_KEY}."
# A rule with an "&" on either side, which makes it part of a link and not of a sentence.
_LOOSE_RULE = rf"(?:(?<=&)|\b(?=\w+=\w+&))({'|'.join(ALLOWED)})=([a-z]+|[1-9]\d*|0)"
# A separator before any key, ours or not. Trackers append "?utm_source=" even after a "#".
_BEFORE_ANY_KEY = r"[&#?;](?=\w+=)"
_SEPARATOR = rf"{_BEFORE_ANY_KEY}|[,/|](?={_KEY})"
_GARBLED = "[\udc80-\udcff]"  # What `unquote` makes of bytes that aren't UTF-8.
# What looks like an escaped letter or digit. No encoder writes those, so its "%" is a real one.
_ESCAPED_LETTER = r"(?i)%(3\d|[46][1-9a-f]|[57][\da])"
# A rule's value. It includes punctuation between digits, so "1.5" is refused and not read as 1.
_VALUE = r"[a-z0-9]+(?:[\W_]\d+)*"
# Signs of mail's quoted-printable encoding, which writes "=" as "=3D" and ends a broken line with
# "=". A lone "seed=3D" is not such a sign, because the seed may be "3Dprinter".
_MAIL = rf"[&;]{_KEY}3D|=\r?\n"
# A backslash that a shell or JSON has added, or HTML's mark for where a line may break.
_ESCAPE = r"\\(?=\W)|<wbr ?/?>"
# An HTML entity. Its ";" is required, or `unescape` would turn "&copy=1" into "©=1".
_ENTITY = r"&(?:amp;)*(#?\w+;)"
_ANY_SITE = r"(?i:https?(:/|%3a)|www\.)|\w\.[a-z]{2,20}(:\d+)?/|(localhost|\d(\.\d+){3})[:/]"
# A space that may lie inside a link. What follows it is one of our keys, or three more digits of a
# number such as "1 500", or the rest of a seed that has spaces in it.
_GAP = rf"(?<![\s|])[\s|]+(?=&? ?{_KEY})| (?=\d{{3}}\b|[\w ]{{0,60}}\w&{_KEY})"
# A list of chosen numbers, which people type with a space after each comma.
_SPACED_LIST = rf"(?i:{'|'.join(CHOOSABLE)})=\d+(?:, ?\d+)+"
# A character that can be part of a link. Spaces and markup end one.
_LETTER = r"""[^\s<>"`|){}\[\]“”«»「」]"""
# A line break that may lie inside a link: the next line doesn't start like a sentence, an address
# or a time of day.
_NEXT_LINE = r"\n(?![A-Z][a-z]|[\w.-]*[/#:])"
_LINK = rf"(?:[#?/%]|\b{_KEY})(?:{_LETTER}|{_NEXT_LINE}(?={_LETTER}))*"


class Deal(NamedTuple):
    """A cleaned seed and the rules to play it by."""

    seed: str
    rules: Rules = CLASSIC

    @property
    def link(self) -> str:
        """What follows the "#" in this deal's address."""
        changes = (f"&{name}={value}" for name, value in self.rules.changes().items())
        return f"seed={quote(self.seed)}{''.join(changes)}"

    def link_from(self, sender: str, match: str | None = None) -> str:
        """The link, with its match and the name that its reader will see for their opponent."""
        link = f"{self.link}&match={match}" if match else self.link
        # Chat apps take a final "." or "_" for the end of the sentence.
        name = re.sub(r"[._~-]$", lambda last: f"%{ord(last[0]):X}", quote(sender, safe=""))
        return f"{link}&vs={name}" if name else link


class Reading(NamedTuple):
    """What a link asks for, and which of its parts were not used.

    A field is None if the link says nothing about it.
    """

    seed: str | None
    rules: Rules | None
    ignored: tuple[str, ...] = ()
    # Another deal that the link may have meant, where it can be read in two ways.
    offer: Deal | None = None
    vs: str | None = None  # The sender's name, unchecked.
    little: str | None = None  # How Little player is to ask: "yes" or "value".
    chosen: Chosen | None = None  # The numbers to practise.
    match: str | None = None


def read_address(address: str) -> Reading:
    """Read a whole web address. If a key is in both query and fragment, the fragment's counts."""
    return _read(_unescaped(address))


def read_pasted(text: str) -> Reading:
    """Read a link, with or without a message around it. Text with no link is taken as a seed."""
    message = _unescaped(text)
    links = _links_in(message)
    if not links and not re.search(_ANY_SITE, text):
        return Reading(clean_seed(text), None)
    reading, *others = _readings(links.pop() if links else "")
    if reading.rules is None and reading.little is None:
        raise LinkError("the link names no deal: it has no seed in it", "link_empty")
    reading = reading._replace(ignored=(*reading.ignored, *_left_over(message, reading)))
    for earlier in reversed(links):
        with suppress(WarError):
            others += _readings(earlier)
    # The text may also name a different seed or rules, in an earlier link or if this link goes on
    # in the next line. That reading is offered to the player, or reported as ignored if it has no
    # seed.
    rival = next((other for other in others if other[:2] != reading[:2]), None)
    if reading.offer or not rival or not rival.rules:
        return reading
    if rival.seed is None:
        return reading._replace(ignored=(*reading.ignored, rival.rules.summary))
    return reading._replace(offer=Deal(rival.seed, rival.rules))


def _left_over(message: str, reading: Reading) -> list[str]:
    """Rules after the last seed that the reading lacks. They show that the link came apart."""
    *_, after_seed = re.split(_DEAL, re.sub(r"(?i)\bvs=[^\s&]*", "", message))
    words = (word for word in after_seed.split() if not re.search(_ANY_SITE, word))
    used = {name: str(value) for name, value in (reading.rules or CLASSIC).as_dict().items()}
    pairs = (pair for word in words for pair in re.findall(_LOOSE_RULE, word.lower()))
    return [excerpt(f"{key}={value}") for key, value in pairs if not used[key].startswith(value)]


def _links_in(message: str) -> list[str]:
    """The links in a message that have our keys, with any line breaks still in them.

    Links that end in "..." may have been cut short. They come first, because the caller prefers the
    last link.
    """
    text = "\n".join(line.strip("> \t") for line in message.splitlines())
    text = re.sub(_SPACED_LIST, lambda listed: listed[0].replace(" ", ""), text)
    # A space that may lie inside a link becomes a line break, so that `_readings` tries the link
    # both with and without what follows. The comma keeps the two parts apart when they are joined.
    text = re.sub(_GAP, "\n,", text.replace(" 000", ",000"))
    links = [link for link in re.findall(_LINK, text) if _has(f"{_DEAL}|[?&]{_KEY}", link)]
    # War writes its keys after a "#". Beside such a link, a "?seed=" is some other site's.
    ours = [link for link in links if _has(f"#,?{_KEY}", link)]
    return sorted(ours or links, key=lambda link: not link.endswith("..."))


def _readings(link: str) -> list[Reading]:
    """The ways to read a link that runs over several lines, shortest first.

    The link may end at any line break, so it is read up to each in turn. Readings that would leave
    out one of its keys are skipped.
    """
    spellings = list(accumulate(link.split("\n", _MOST_LINES)))
    keys = [len(re.findall(_JOINED_KEY, _decoded(spelling))) for spelling in spellings]
    whole = spellings[keys.index(max(keys)) :]
    readings = []
    for spelling in whole:
        with suppress(WarError):  # A value that is cut short may go on in the next line.
            readings.append(_read(spelling))
    return readings or [_read(whole[0])]


def _read(link: str) -> Reading:
    address, _, fragment = re.sub(_HASH_LOST, r"#\1", _unwrapped(link)).partition("#")
    in_query, in_fragment = list(_pairs(address.partition("?")[2])), list(_pairs(fragment))
    given = _values(in_query) | _values(in_fragment)
    ignored = [key for key, _ in in_fragment if key not in _KEYS]
    ignored += [f"{key}={old}" for key, old in _values(in_query).items() if old != given[key]]
    written = dict(in_query + in_fragment)
    ignored += [glued for key in given if key in ALLOWED and (glued := _parted(written[key])[1])]
    if link.endswith("..."):  # A chat's preview may have cut it short.
        ignored.append("...")
    if given.get("little") not in (None, "yes", "value"):
        ignored.append(f"little={given.pop('little')}")
    if "match" in given and not re.fullmatch(MATCH_ID, given["match"]):
        ignored.append(f"match={given.pop('match')}")
    match = given.pop("match", None)
    seed, sender, little = given.pop("seed", None), given.pop("vs", None), given.pop("little", None)
    lists = [f"{key}={given.pop(key)}" for key in CHOOSABLE if key in given]
    rules = USUAL_RULES if lists and not given else Rules.from_mapping(given)
    if len(lists) > 1:
        raise LinkError("the link has both times and plus: it can have one", "link_numbers_both")
    chosen = read_chosen(lists[0], rules) if lists else None
    unused, offer = tuple(map(excerpt, dict.fromkeys(ignored))), None
    # The seed may have words glued on after it, or mail's "3D" before it. If so, the seed without
    # them is offered as well.
    with suppress(WarError):
        other_seed = clean_seed(_first_word(written.get("seed", "").removeprefix("3D")))
        offer = None if other_seed == seed else Deal(other_seed, rules)
    return Reading(
        seed,
        rules if seed or given or chosen else None,
        unused,
        offer,
        vs=sender or None,
        little="value" if chosen else little,
        chosen=chosen,
        match=match,
    )


def _unwrapped(link: str) -> str:
    """Undo percent-encoding until the link's keys can be seen.

    A redirector carries the whole link, encoded, as one of its own values. In that case only that
    value is kept.
    """
    for _ in range(_MOST_LAYERS):
        if re.search(_DEAL, link) or not _has(_DEAL, link):
            break
        values = [pair.partition("=")[2] for pair in link.split("&")]
        inside = [each for each in values if "=" not in each and _has(_DEAL, each)]
        link = unquote(inside[0] if inside else link, errors="surrogateescape")
    return link


def _values(pairs: list[tuple[str, str]]) -> dict[str, str]:
    values = {key: name for key, name in pairs if key == "vs"}
    for key, text in (pair for pair in pairs if pair[0] in _KEYS and pair[0] != "vs"):
        if re.search(_GARBLED, text):
            raise LinkError(f"the link's {key} is cut off or garbled", "link_broken", key=key)
        value = _value_of(key, text)
        if values.setdefault(key, value) != value:
            raise LinkError(f"the link gives two values for {key}", "link_conflict", key=key)
    return values


def _value_of(key: str, text: str) -> str:
    if key == "seed":
        return clean_seed(text)
    return plain(text[:100]) if key in CHOOSABLE else _parted(text)[0]


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """The keys and values of a query or a fragment.

    `parse_qsl` won't do, because an encoded "&" has two meanings here. In the sender's name it is
    part of the name, but "seed=tea%26down=1" is two pairs.
    """
    for written in re.split(f"&|{_BEFORE_ANY_KEY}", text):
        pair = _decoded(written).lstrip("#?/,\r\n ")
        if pair.lower().startswith("vs="):
            name = _decoded(written.rstrip(".,;:!?)'*_").replace("+", " ")).partition("=")[2]
            yield "vs", "" if re.search(_GARBLED, name) else name
        elif any(map(str.isalnum, pair)):
            for part in re.split(_SEPARATOR, pair) if re.match(_KEY, pair) else [pair]:
                key, _, value = part.partition("=")
                yield key.lower(), value


def _parted(text: str) -> tuple[str, str]:
    """A rule's value, and any words glued on after it."""
    text = plain(text[:100]).lower().replace("+", " ")
    value = re.match(_VALUE, text)
    rest = text[value.end() :].strip(" ,.;:!") if value else ""
    return value[0] if value else text, rest if any(map(str.isalnum, rest)) else ""


def _first_word(seed: str) -> str:
    """The seed up to the first place where other text may have been glued on.

    That is at punctuation, an emoji, a change of script, or a capital after something that isn't
    one. A character's script is told by the start of its Unicode name, such as "LATIN".
    """
    for at, (before, after) in enumerate(pairwise(seed), start=1):
        names = [unicodedata.name(each, "").replace("DIGIT", "LATIN") for each in (before, after)]
        is_seam = names[0][:4] != names[1][:4] or (after.isupper() and not before.isupper())
        if is_seam and not {before, after} & {"-", "+"}:
            return seed[:at]
    return seed


def _has(pattern: str, link: str) -> bool:
    return re.search(pattern, _decoded(link.replace("\n", ""))) is not None


def _decoded(text: str) -> str:
    """Undo percent-encoding, again and again until nothing changes.

    It stops early if a "%" is plainly a real percent sign, as in "100%beef".
    """
    text = unquote(text, errors="surrogateescape")
    for _ in range(_MOST_LAYERS):
        again = unquote(text, errors="surrogateescape").replace("&amp;", "&")
        if again == text or re.search(_GARBLED, again) or re.search(_ESCAPED_LETTER, text):
            break
        text = again
    return text


def _unescaped(text: str) -> str:
    """Undo the escapes of mail, JSON, shells and HTML. Percent-encoding is left as it is."""
    if len(text) > MAX_TEXT_LENGTH:
        message = f"the text is too long: the most is {MAX_TEXT_LENGTH} characters"
        raise LinkError(message, "link_long", most=MAX_TEXT_LENGTH)
    if "=3D" in text and re.search(_MAIL, text):
        text = binascii.a2b_qp(text.encode(errors="replace")).decode(errors="surrogateescape")
    text = re.sub(_ESCAPE, "", text.replace(r"\u0026", "&").replace(r"\u003d", "="))
    if ";" in text:
        from html import unescape  # Its table is large, and few links need it.

        text = re.sub(_ENTITY, lambda entity: unescape(f"&{entity[1]}"), text)
    # One character at a time: normalising a long run of accents at once takes quadratic time.
    return "".join(map(plain, text))
