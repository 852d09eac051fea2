"""The cells of a spreadsheet, for the page to write as an Excel file."""

from typing import TypedDict


class Moment(TypedDict):
    """Milliseconds since 1970, which a spreadsheet shows as the device's local date and time."""

    time: int


Cell = str | int | Moment | None
