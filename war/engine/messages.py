"""Finding a link in a message: out of its markup, and in one piece again."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from war.engine.escapes import either_way
from war.engine.numbers import read_number
from war.engine.rules import ALLOWED
from war.engine.seeds import NEW_SEED_ALPHABET, NEW_SEED_LENGTH

KEYS = ("seed", *ALLOWED, "vs")
KEY = f"(?:{'|'.join(KEYS)})"
EQUALS = either_way("=")
SEPARATORS = "&#?;,/|!:\n"
# A known key with its "=", at the start or after any separator, however they are encoded.
NAMED_KEY = f"(?i)(?:^|{either_way(SEPARATORS)})({KEY}){EQUALS}"
NAMED_SEED = NAMED_KEY.replace(KEY, "seed")

_MOST_PIECES = 40
_SCHEME = r"(?i:https?://)"
# What stands before a link, and what then ends it, with the label that may follow.
_ENCLOSURES = (
    ('"', '"', r"(?:[^<>]{0,500}>[^<]{0,500}</a>)?"),
    ("'", r"'(?!\w)", r"(?:[^<>]{0,500}>[^<]{0,500}</a>)?"),
    ("href=", ">", r"(?:[^<]{0,500}</a>)?"),
    (r"\[url=", r"\]", r"(?:[^\[]{0,500}\[/url\])?"),
    ("<", r"(?:\|[^<>]{0,500})?>", ""),
    (r"\[", r"(?:\|[^\[\]]{0,500})?\]", ""),
    (r"\(", r"\)", ""),
    (r"\{", r"\}", ""),
    ("`", "`", ""),
    ("[“„«「『【《]", "[”“»」』】》]", ""),
)
_PAIRS_TO_THE_LINE_END = rf"(?i)(?:{KEY}=\S++ *)+\n"
# A line that breaks at a hyphen, or in or before an escape.
_BROKEN_SEAM = r"-\n[a-z0-9]|\n-[a-z0-9]|%\n[0-9A-F]{2}|%[0-9A-F]\n[0-9A-F]|\n\S*%[0-9A-F]{2}"
_OUR_OWN_SEED = (
    rf"seed=(?:(?=\D*\d)[{NEW_SEED_ALPHABET}]{{{NEW_SEED_LENGTH}}}|daily-\d{{4}}-\d\d-\d\d)$"
)


class Found(NamedTuple):
    """`next_line` is a lone word below the link, which may or may not be the rest of it."""

    link: str
    next_line: str


def find_link(text: str) -> Found | None:
    """The last link that names a key, unless an earlier one is more of a link than it."""

    def worth(found: Found) -> tuple[bool, ...]:
        link = found.link
        return _has(NAMED_SEED, link), not link.endswith("..."), _has(_SCHEME, link)

    if "=" not in text and "%" not in text:
        return None
    links = [each for each in _words(_without_markup(text)) if _has(NAMED_KEY, each.link)]
    return max(reversed(links), key=worth, default=None)


def _without_markup(text: str) -> str:
    def bare(found: re.Match[str]) -> str:
        return f" {found['link']} " if _has(NAMED_KEY, found["link"]) else found[0]

    # Mail puts a link in angle brackets just so that it can be broken anywhere.
    text = re.sub(rf"<{_SCHEME}(?:[^\s<>]|\n *)+>", lambda found: "".join(found[0].split()), text)
    link = r"(?P<link>(?:https?://|[\w.-]{1,99}\.\w+/|[#?/])[^\s<]{1,4000}?)"
    for opening, closing, label in _ENCLOSURES:
        if _has(f"(?i){opening}", text):
            text = re.sub(f"(?i){opening}{link}{closing}{label}", bare, text)
    return text


def _words(text: str) -> Iterator[Found]:
    """Each word, with the following ones joined on where they are the rest of a link."""
    words = re.findall(r"\S+\s*", text + "\n")
    at = 0
    while at < len(words):
        link, pieces = words[at].rstrip(), 1
        ahead = words[at : at + _MOST_PIECES]
        if _has(r"[/#?=%]", link) and _has(f"(?i){KEY}{EQUALS}", "".join(map(str.strip, ahead))):
            link, pieces = _rejoined(ahead)
        at += pieces
        below = re.fullmatch(r"\S+ *\n *([a-z0-9-]+) *\n\s*", "".join(words[at - 1 : at + 1]))
        yield Found(link, below[1] if below else "")


def _rejoined(words: list[str]) -> tuple[str, int]:
    """The link that the first word begins, and how many of the words it takes.

    A word that shows no sign of belonging is joined on trial, since a key further on may prove it.
    """
    link = trial = words[0].rstrip()
    pieces, gaps = 1, set()
    for at in range(1, len(words)):
        word, breaks, is_next = words[at].rstrip(), words[at - 1].count("\n"), at == pieces
        gaps.add(breaks)
        if breaks > 1 or len(gaps) > 1 or _starts_a_link(word, after=trial):
            break
        if is_next and re.match(_PAIRS_TO_THE_LINE_END, "".join(words[at:])):
            word = "&" + word
        elif word.startswith("&") and not (is_next or breaks):
            break  # As in "try it with &limit=5".
        belongs = _adds_a_key(trial, word) or (is_next and _is_the_rest(trial, words[at], breaks))
        # A line break was put into the link, but a space in a seed or a name was typed there.
        is_typed = not breaks and word[0] not in "&%" and _has(r"(?i)(seed|vs)=[^&%]+$", trial)
        trial += " " * is_typed + word
        if belongs:
            link, pieces, gaps = trial, at + 1, set()
    return link, pieces


def _starts_a_link(word: str, after: str) -> bool:
    is_like_one = _has(NAMED_SEED, word) or _has(r"\w/|[#?]\w+=", word)
    return _has(_SCHEME, word) or (is_like_one and _has(NAMED_SEED, after))


def _adds_a_key(link: str, word: str) -> bool:
    """Whether a key lies in the word, or across the break."""
    separator = either_way("&;" if _has(NAMED_SEED, link) else SEPARATORS)
    keys = re.finditer(f"(?i){separator}{KEY}{EQUALS}", link + word)
    return any(key.end() > len(link) for key in keys)


def _is_the_rest(link: str, word: str, breaks: int) -> bool:
    """Whether the link stops short of a whole value, and this word goes on with it."""
    if _has(f"(?i){KEY}{EQUALS}$", link):
        return not link.lower().endswith("vs=")
    if rule := re.search(rf"({'|'.join(ALLOWED)})=(\w+)$", link):
        return _completes(rule[1], rule[2], word, breaks)
    seam = f"{link}\n{word}"
    return breaks > 0 and (_has(_BROKEN_SEAM, seam) or _has(_OUR_OWN_SEED, link + word.rstrip()))


def _completes(rule: str, start: str, word: str, breaks: int) -> bool:
    rest = re.split(r"\W", word)[0]
    if not start.isdecimal():
        return bool(rest) and start + rest in ALLOWED[rule]
    # Other digits must stand alone to be part of a number: "limit=5 100 points" isn't 5,100.
    stands_alone = "\n" in word and (breaks > 0 or len(rest) == 3)
    return rest == "000" or (
        bool(rest) and stands_alone and read_number(start + rest) in ALLOWED[rule]
    )


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None
