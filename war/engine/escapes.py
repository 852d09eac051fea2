"""Undoing the escapes that mailers, forums and redirectors add to a link."""

import binascii
import re
from collections.abc import Callable
from urllib.parse import unquote

from war.engine.seeds import plain

# How many times over a link may have been encoded.
MOST_LAYERS = 8


def either_way(characters: str) -> str:
    """A pattern for any of these characters, as it is or percent-encoded any number of times."""
    codes = "|".join(f"{ord(character):02X}" for character in characters)
    return f"(?:[{re.escape(characters)}]|%(?:25){{0,{MOST_LAYERS}}}(?:{codes}))"


def unescaped(text: str) -> str:
    """Without the escapes of mail, HTML, JSON, Markdown and shells. Percent signs stay."""
    text = re.sub(r"(?m)^[ \t]*>[> \t]*", "", text.replace("\r\n", "\n"))
    # "seed=3D" alone proves nothing: the seed may be "3Dprinter".
    if "=3D" in text and re.search(r"(?<!seed)=3D|=\n|=(?:20|0A|[C-F][0-9A-F]=[89AB])", text):
        octets = binascii.a2b_qp(text.encode(errors="surrogatepass"))
        text = octets.decode(errors="surrogateescape")
    text = re.sub(r"\\u(00[0-9a-fA-F]{2})", lambda found: chr(int(found[1], 16)), text)
    text = re.sub(r"\\(?=[#&=?/%])|<wbr ?/?>", "", text)
    # Proofpoint, which guards many offices' mail, has two alphabets of its own.
    text = re.sub(r"(?<=\?u=)https?-3A__[\w.-]+", _respelled({"-": "%", "_": "/"}), text)
    text = re.sub(r"(?<=/v3/__)(\S+?)__;\S*", _respelled({"*seed": "#seed", "*": "%"}), text)
    return plain(without_entities(text))


def without_entities(text: str) -> str:
    # Only whole entities: HTML would also read the "&copy" of "&copy=1".
    for _ in range(MOST_LAYERS):
        text = re.sub(r"&#?\w{1,12};", _entity, text)
    return text


def one_layer_off(text: str) -> str:
    """Decode a link's punctuation once. Other escapes wait until it is known whose they are."""
    return without_entities(re.sub("%[0-7][0-9a-fA-F]", lambda found: unquote(found[0]), text))


def decoded(value: str) -> str | None:
    """A value's text, however often it was encoded, or None if it is cut off or garbled."""
    text = unquote(value, errors="surrogateescape")
    for _ in range(MOST_LAYERS):
        # Nothing encodes a letter or a digit, so "50%50" and "100%beef" are meant as they stand.
        escapes = re.findall("%[0-9a-fA-F]{2}", text)
        again = unquote(text, errors="surrogateescape")
        if _is_garbled(again) or any(unquote(escape).isalnum() for escape in escapes):
            break
        text = again
    return None if _is_garbled(text) else text


def _is_garbled(text: str) -> bool:
    return re.search("[\udc80-\udcff]", text) is not None


def _entity(found: re.Match[str]) -> str:
    from html import unescape  # Its table is large, and few links need it.

    text = unescape(found[0])
    return text if len(text) == 1 else found[0]


def _respelled(spellings: dict[str, str]) -> Callable[[re.Match[str]], str]:
    def respell(found: re.Match[str]) -> str:
        text = found[found.lastindex or 0]
        for theirs, ours in spellings.items():
            text = text.replace(theirs, ours)
        return text

    return respell
