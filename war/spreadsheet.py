"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from typing import TypedDict


class Moment(TypedDict):
    """Milliseconds since 1970, which a spreadsheet shows as the device's local date and time."""

    time: int


Cell = str | int | Moment | None

# A cell is a formula if it starts so. Where the separator is ";" or a tab, so is what follows one.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """A line for each row. None is an empty cell, and text stays text."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def as_download(text: str) -> str:
    """Excel takes a file for UTF-8 only if it starts with this mark."""
    return "\ufeff" + text


def _inert(cell: object) -> object:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
