"""Deals as links: written one way, and read however people pass them on."""

import binascii
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import NamedTuple
from urllib.parse import quote, unquote

from war.engine.errors import LinkError, WarError, excerpt
from war.engine.rules import ALLOWED, CLASSIC, Rules
from war.engine.seeds import clean_seed, plain

MAX_TEXT_LENGTH = 20_000
_MOST_LAYERS = 8
_MOST_LINES = 40
_KEYS = ("seed", "vs", "little", *ALLOWED)

# Patterns stay text until they are used, so that the page's start compiles few of them.
_KEY = f"(?i:{'|'.join(_KEYS)})="
_DEAL = rf"\b(?i:seed)=|#{_KEY}"  # What marks a deal's link. Any site may have a "?limit=".
_HASH_LOST = rf"^[^?#]*?\b({_KEY})"  # A key that comes before any "#" or "?".
_JOINED_KEY = rf"(?:^|[&#?;]\W?){_KEY}."  # A key that is surely part of a link, with a value.
_BEFORE_ANY_KEY = r"[&#?;](?=\w+=)"  # Trackers append "?utm_source=" even after a "#".
_SEPARATOR = rf"{_BEFORE_ANY_KEY}|[,/|](?={_KEY})"
_GARBLED = "[\udc80-\udcff]"  # What `unquote` makes of bytes that aren't UTF-8.
_ESCAPED_LETTER = r"(?i)%(3\d|[46][1-9a-f]|[57][\da])"  # Encoders never escape a-z or 0-9.
_VALUE = r"[a-z0-9]+(?:[\W_]\d+)*"  # Marks between digits stay in: "1.5" must not become 1.
_MAIL = rf"[&;]{_KEY}3D|=\r?\n"  # Quoted-printable. A lone "seed=3D" may be "3Dprinter".
_ESCAPE = r"\\(?=\W)|<wbr ?/?>"  # A shell's or JSON's backslash, and HTML's place to break.
_ENTITY = r"&(?:amp;)*(#?\w+;)"  # Whole ones only: HTML would also read the "&copy" of "&copy=1".
_ANY_SITE = r"(?i:https?(:/|%3a)|www\.)|\w\.[a-z]{2,20}(:\d+)?/|(localhost|\d(\.\d+){3})[:/]"
# Space after which a link may go on: before a key, the rest of a number, or of a seed with spaces.
_GAP = rf"(?<![\s|])[\s|]+(?=&? ?{_KEY})| (?=\d{{3}}\b|[\w ]{{0,60}}\w&{_KEY})"
_LETTER = r"""[^\s<>"`|){}\[\]“”«»「」]"""  # Spaces and markup end a link.
_NEXT_LINE = r"\n(?![A-Z][a-z]|[\w.-]*[/#:])"  # Unless it starts a sentence, address or time.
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

    def link_from(self, sender: str) -> str:
        """The link, with the name that its reader will see for their opponent."""
        # Chat apps take a final "." or "_" for the end of the sentence.
        name = re.sub(r"[._~-]$", lambda last: f"%{ord(last[0]):X}", quote(sender, safe=""))
        return f"{self.link}&vs={name}" if name else self.link


class Reading(NamedTuple):
    """What a link asks for (None where it is silent), and the parts that were not used."""

    seed: str | None
    rules: Rules | None
    ignored: tuple[str, ...] = ()
    offer: Deal | None = None  # The deal that may have been meant instead.
    vs: str | None = None  # The sender's name, unchecked.
    little: str | None = None  # How Little player is to ask: "yes" or "value".


def read_address(address: str) -> Reading:
    """Read the keys of a whole address. The fragment outranks the query."""
    return _read(_unescaped(address))


def read_pasted(text: str) -> Reading:
    """Read a word, a name, or a link with or without a message around it."""
    links = _links_in(_unescaped(text))
    if not links and not re.search(_ANY_SITE, text):
        return Reading(clean_seed(text), None)
    reading, *others = _readings(links.pop() if links else "")
    if reading.rules is None and reading.little is None:
        raise LinkError("the link names no deal: it has no seed in it", "link_empty")
    for earlier in reversed(links):
        with suppress(WarError):
            others += _readings(earlier)
    rival = next((other for other in others if other[:2] != reading[:2]), None)
    if reading.offer or not rival or not rival.rules:
        return reading
    if rival.seed is None:
        return reading._replace(ignored=(*reading.ignored, rival.rules.summary))
    return reading._replace(offer=Deal(rival.seed, rival.rules))


def _links_in(message: str) -> list[str]:
    """The links that have our keys, line ends and all. Those cut short by "…" come first."""
    text = "\n".join(line.strip("> \t") for line in message.splitlines())
    # A gap becomes a line's end, with a comma that parts the two sides if they are joined.
    text = re.sub(_GAP, "\n,", text.replace(" 000", ",000"))
    links = [link for link in re.findall(_LINK, text) if _has(f"{_DEAL}|[?&]{_KEY}", link)]
    # War writes its keys after a "#". Beside such a link, a "?seed=" is some other site's.
    ours = [link for link in links if _has(f"#,?{_KEY}", link)]
    return sorted(ours or links, key=lambda link: not link.endswith("..."))


def _readings(link: str) -> list[Reading]:
    """The link as read up to each line's end, from the first by which it has all its keys."""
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
    seed, sender, little = given.pop("seed", None), given.pop("vs", None), given.pop("little", None)
    rules = Rules.from_mapping(given)
    unused, offer = tuple(map(excerpt, dict.fromkeys(ignored))), None
    with suppress(WarError):  # Mail may have left a "3D" before the seed.
        other_seed = clean_seed(_first_word(written.get("seed", "").removeprefix("3D")))
        offer = None if other_seed == seed else Deal(other_seed, rules)
    return Reading(seed, rules if seed or given else None, unused, offer, sender or None, little)


def _unwrapped(link: str) -> str:
    """Decoded until its keys show, and out of any redirector that has encoded it whole."""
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
        value = clean_seed(text) if key == "seed" else _parted(text)[0]
        if values.setdefault(key, value) != value:
            raise LinkError(f"the link gives two values for {key}", "link_conflict", key=key)
    return values


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Not `parse_qsl`: a name must stay whole, but "seed=tea%26down=1" is two pairs."""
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
    """Up to a mark, an emoji, another script or a capital, where text may have been glued on."""
    for at, (before, after) in enumerate(pairwise(seed), start=1):
        names = [unicodedata.name(each, "").replace("DIGIT", "LATIN") for each in (before, after)]
        is_seam = names[0][:4] != names[1][:4] or (after.isupper() and not before.isupper())
        if is_seam and not {before, after} & {"-", "+"}:
            return seed[:at]
    return seed


def _has(pattern: str, link: str) -> bool:
    return re.search(pattern, _decoded(link.replace("\n", ""))) is not None


def _decoded(text: str) -> str:
    """Until nothing changes, or a "%" is plainly meant as it stands, as in "100%beef"."""
    text = unquote(text, errors="surrogateescape")
    for _ in range(_MOST_LAYERS):
        again = unquote(text, errors="surrogateescape").replace("&amp;", "&")
        if again == text or re.search(_GARBLED, again) or re.search(_ESCAPED_LETTER, text):
            break
        text = again
    return text


def _unescaped(text: str) -> str:
    """Without the escapes of mail, JSON, shells and HTML. Percent signs stay."""
    if len(text) > MAX_TEXT_LENGTH:
        message = f"the text is too long: the most is {MAX_TEXT_LENGTH} characters"
        raise LinkError(message, "link_long", most=MAX_TEXT_LENGTH)
    if "=3D" in text and re.search(_MAIL, text):
        text = binascii.a2b_qp(text.encode(errors="replace")).decode(errors="surrogateescape")
    text = re.sub(_ESCAPE, "", text.replace(r"\u0026", "&").replace(r"\u003d", "="))
    if ";" in text:
        from html import unescape  # Its table is large, and few links need it.

        text = re.sub(_ENTITY, lambda entity: unescape(f"&{entity[1]}"), text)
    return "".join(map(plain, text))  # All at once, a run of accents would take quadratic time.
