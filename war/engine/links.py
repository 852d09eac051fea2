"""Deals as links: written one way, and read however people pass them on."""

import binascii
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote

from war.engine.errors import LinkError, WarError, excerpt
from war.engine.rules import ALLOWED, CLASSIC, Rules
from war.engine.seeds import clean_seed, plain

MAX_TEXT_LENGTH = 20_000
_MOST_LAYERS = 8
_MOST_LINES = 40
_MOST_LINKS = 10

# Patterns are compiled on first use, so that the page's start pays for few of them.
_KEYS = ("seed", "vs", "little", *ALLOWED)
_KEY = f"(?i:{'|'.join(_KEYS)})="
_SEED, _FRAGMENT = r"\b(?i:seed)=", rf"#\W{{0,3}}{_KEY}"
_OURS = f"{_SEED}|{_FRAGMENT}"  # Any site may have a "?limit=".
_ANY_LINK = r"(?i:https?(:/|%3a)|www\.)|\w\.[a-z]{2,20}(:\d+)?/|(localhost|\d(\.\d+){3})[:/]"
_LINK_IN_TEXT = rf"""(?x) (?: https?:// | [#?/%] | \b{_KEY} ) (?:
    (?! (?<!=) https?:// | (?<=%[89AB]\w) [^\0-~] )          # up to a link, an unescaped word
    [^\s<>"`|(){{}}\[\]“”„«»「」『』【】《》]                # or markup,
    | \([\w-]*\) | <\d | \|{_KEY}                            # which these are not;
    | [ ] (?= [\w' -]{{0,60}} \w & {_KEY} )                  # a seed typed with spaces;
    | \n (?= [\w%&=.,;+-]++ (?! [/#] | :[/\d] | \?{_KEY} ))  # a line that may be the rest
)*"""
# No doubt is left by a full stop, a seed that War made up, or a capital on the next line.
_SURE_END = r"[.!?]\n|=(?=\D{0,9}\d)[2-9a-z]{10}\n|\n[A-Z](?![0-9A-F])"
_GLUE = r"""(?x) (?<=[^_+-]) [^\w+\u0300-\u1dff-] | [+-] [!-/:-@] | _ [^0-9a-z]  # a mark,
    | (?<=[0-9A-Za-zÀ-ɏ]) [\u0370-\u1dff] | (?<=[^_+\u2e80-\uffff-]) [\u2e80-\uffff]  # a script,
    | (?<=[^A-Z_+-]) [A-Z][a-z]  # or a new sentence"""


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
    if not links and not re.search(_ANY_LINK, text):
        return Reading(clean_seed(text), None)
    reading = _read_lines(links[0] if links else "")
    if reading.rules is None and reading.little is None:
        raise LinkError("the link names no deal: it has no seed in it", "link_empty")
    for other in links[1:_MOST_LINKS]:
        # A label or a preview repeats the start of its link.
        if _count(_SEED, other) and other.partition("...")[0] not in links[0]:
            with suppress(WarError):
                reading = _offering(reading, _read_lines(other))
    return reading


def _links_in(message: str) -> list[str]:
    """Its links that have keys, the last first, with their line ends still in them."""
    text = "\n".join(line.lstrip("> \t").rstrip() for line in message.splitlines())
    text = re.sub(r"(?m)(limit=\d\d?) (000\b|\d{3}$)", r"\1\2", text)
    # A key or three digits just after a link may belong to it, as the next line may.
    text = re.sub(rf" (?=& ?{_KEY})|(?<==\d) (?=\d{{3}}\b)", "\n", text)
    text = re.sub(rf"(?:(?<=&)\s++|\s)(?={_KEY})", "\n,", text)
    found = re.findall(_LINK_IN_TEXT, text)
    links = [link for link in reversed(found) if _count(f"{_OURS}|[?&]{_KEY}", link)]
    # War writes its keys after a "#". Beside such a link, another site's "?seed=" is no deal.
    ours = {re.split("[?#%]", link)[0] for link in links if _count(_FRAGMENT, link)}
    links = [link for link in links if not ours or re.split("[?#%]", link)[0] in ours]
    return sorted(links, key=lambda link: (not _count(_SEED, link), "..." in link))


def _read_lines(link: str) -> Reading:
    """A line's end ends the link, unless a value is cut short or an "&key=" is still to come."""
    lines, keys = link.split("\n", _MOST_LINES), rf"{_OURS}|[&;]\W{{0,3}}{_KEY}"
    for taken in range(1, len(lines)):
        start, rest = "".join(lines[:taken]), "\n".join(lines[taken:]).replace("\n,", ",")
        with suppress(WarError):
            if _count(keys, start) == _count(keys, link) and "%" not in start[-2:]:
                reading = _read(start)
                if rest[0] == "," or not re.search(_SURE_END, f"{start}\n{rest[:2]}"):
                    with suppress(WarError):
                        return _offering(reading, _read(start + rest.partition("\n")[0]))
                return reading
    return _read(link.replace("\n", ""))


def _offering(reading: Reading, other: Reading) -> Reading:
    if reading.offer or other.rules is None or other[:2] == reading[:2]:
        return reading
    if other.seed is None:
        return reading._replace(ignored=(*reading.ignored, other.rules.summary))
    return reading._replace(offer=Deal(other.seed, other.rules))


def _read(link: str) -> Reading:
    for _ in range(_MOST_LAYERS):
        if not re.search(_OURS, link) and _count(_OURS, link):
            # The keys around a link that is encoded whole are its redirector's.
            values = re.findall(rf"[?&](?!{_KEY})[\w.-]+=([^&=?]++)(?!=)", link)
            link = _decoded(next((each for each in values if _count(_OURS, each)), link), 1)
    before, _, fragment = re.sub(rf"^[^?#]*?\b({_KEY})", r"#\1", link).partition("#")
    (in_query, _), (in_fragment, ignored) = _values(before.partition("?")[2]), _values(fragment)
    given = in_query | in_fragment
    ignored += [f"{key}={old}" for key, (old, _) in in_query.items() if old != given[key][0]]
    (seed, unglued), (sender, _), (little, _) = (given.pop(key, (None, "")) for key in _KEYS[:3])
    ignored += [glued for _, glued in given.values() if glued]
    ignored += re.findall(r"\.{3}$", link)  # A chat's preview may have cut the link short.
    if little not in (None, "yes", "value"):
        ignored, little = [*ignored, f"little={little}"], None
    rules = Rules.from_mapping({key: value for key, (value, _) in given.items()})
    unused = tuple(map(excerpt, dict.fromkeys(ignored)))
    offer = Deal(unglued, rules) if unglued not in ("", seed) else None
    return Reading(seed, rules if seed or given else None, unused, offer, sender or None, little)


def _values(text: str) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """What `_value` makes of each known key, and the other keys."""
    pairs, values = list(_pairs(text)), dict[str, tuple[str, str]]()
    for key, value in ((key, _value(key, written)) for key, written in pairs if key in _KEYS):
        if values.setdefault(key, value)[0] != value[0] and key != "vs":
            raise LinkError(f"the link gives two values for {key}", "link_conflict", key=key)
    return values, [key for key, _ in pairs if key and key not in _KEYS]


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    text = re.sub(rf"(=(?:(?!%20)[^\s+&=])++)(?:%20|[ +])+(?={_KEY})", r"\1&", text)
    # Trackers append "?utm_source=…" blindly, even after a fragment.
    for written in re.split(r"&|[?#;](?=[\w.-]+=)", text):
        if written.lower().startswith("vs="):  # A name stays text, even one that spells a rule.
            yield "vs", _decoded(written[3:].rstrip(".,;:!?)]}'*_~").replace("+", " "))
            continue
        whole = re.sub(r"^(?:\W|amp\b)*", "", _decoded(written))
        between = rf"[&?#](?=[\w.-]+=)|[&?#;,/|!:]\s{{0,2}}(?={_KEY})"
        for pair in re.split(between, whole) if re.match(_KEY, whole) else [whole]:
            key, _, value = pair.partition("=")
            yield key.lower().rstrip(" .,)"), value


def _value(key: str, text: str) -> tuple[str, str]:
    """A rule's value and the words glued to it, or a seed with and without what may be glued."""
    is_garbled = re.search("[\udc80-\udcff]", text)
    if key == "vs":  # No name is worth refusing a deal for.
        return "" if is_garbled else text.strip(), ""
    if is_garbled:
        raise LinkError(f"the link's {key} is cut off or garbled", "link_broken", key=key)
    if key == "seed":
        if re.search("[^a-z0-9-]", text):  # `_GLUE` is slow to compile, and most seeds are plain.
            with suppress(WarError):  # Mail may have left a "3D" before it.
                return clean_seed(text), clean_seed(re.split(_GLUE, text.removeprefix("3D"))[0])
        return clean_seed(text), ""
    text = plain(text[:100]).replace("+", " ").lower().lstrip(" \"'([{<«“„")
    # Marks between digits stay in: "1.5" and "1-2" must be refused, not read as 1.
    value = re.match(r"[a-z]+(?![a-z0-9])|\d++(?:[ ,.'’_/:-]\d+)*+(?![a-z])", text)
    glued = text[value.end() :].strip(" ,.;:!") if value else ""
    return value[0] if value else text, glued if any(map(str.isalnum, glued)) else ""


def _count(pattern: str, link: str) -> int:
    return len(re.findall(pattern, _decoded(link.replace("\n", ""))))


def _decoded(text: str, layers: int = _MOST_LAYERS) -> str:
    """Until nothing changes. Nothing encodes a letter or a digit, so "50%50" then stands."""
    once = unquote(text, errors="surrogateescape").replace("&amp;", "&")
    if once == text or layers == 1 or re.search(r"(?i)%(3\d|[46][1-9a-f]|[57][\da])", once):
        return once
    again = _decoded(once, layers - 1)
    return once if re.search("[\udc80-\udcff]", again) else again


def _unescaped(text: str) -> str:
    """Without the escapes of mail, JSON, shells and HTML. Percent signs stay."""
    if len(text) > MAX_TEXT_LENGTH:
        message = f"the text is too long: the most is {MAX_TEXT_LENGTH} characters"
        raise LinkError(message, "link_long", most=MAX_TEXT_LENGTH)
    # Quoted-printable mail. "seed=3D" alone proves nothing: the seed may be "3Dprinter".
    is_mail = "=3D" in text and re.search(r"(?<!seed)=3D|=\r?\n|=20|=0A|=[C-F].=[89AB]", text)
    if is_mail and not re.search(rf"{_KEY}(?!3D|\r?\n)", text):
        text = binascii.a2b_qp(text.encode(errors="replace")).decode(errors="surrogateescape")
    text = re.sub(r"\\u(00[0-9a-fA-F]{2})", lambda code: chr(int(code[1], 16)), text)
    text = re.sub(r"\\(?=[#&=?/%])|<wbr ?/?>", "", text)
    if ";" in text:
        from html import unescape  # Its table is large, and few links need it.

        # Whole entities only: HTML would also read the "&copy" of "&copy=1".
        text = re.sub(r"&(?:amp;)*(#?\w{1,12};)", lambda name: unescape(f"&{name[1]}"), text)
    return re.sub("[\u00a0\u00ad\u200b-\u206f\uff01-\uff5e]", lambda odd: plain(odd[0]), text)
