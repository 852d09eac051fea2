"""A kind of game's facts, laid out as cards. A child's album and a parent's report both use it."""

from collections.abc import Callable
from typing import Literal, TypedDict

from war.tutor.fraction_pairs import EXAMPLES
from war.tutor.kinds import Fact, Kind
from war.tutor.recap import ranks_of

# The first three are an album's, and the rest a report's.
State = Literal["faceDown", "silver", "gold", "known", "mixedUp", "unsure", "notSeen"]


class FactCard(TypedDict):
    """`fact` is two ranks as they are read, or the name of a kind of pair.

    The card `shows` what the ranks make, or the higher of them, or a pair of that kind.
    """

    fact: list[str]
    shows: list[str]
    state: State


class Square(TypedDict):
    """In a table, the `heads` name both the rows and the columns. Other looks have one row."""

    kind: str
    heads: list[str]
    rows: list[list[FactCard]]


def square(kind: Kind, state_of: Callable[[Fact], State]) -> Square:
    """Where 7 x 8 is also 8 x 7, it lies in both places. Any other table is a staircase."""

    def card(fact: Fact) -> FactCard:
        return fact_card(fact, kind, state_of(fact))

    if kind.looks == "names":
        return {"kind": kind.name, "heads": [], "rows": [list(map(card, EXAMPLES))]}
    numbers = sorted({number for hand in kind.hands for number in hand})
    is_whole = kind.rules.has_value and not kind.compare.first
    rows = [
        [
            card((min(row, column), max(row, column)))
            for column in numbers
            if is_whole or column <= row
        ]
        for row in numbers
    ]
    if kind.looks == "pips":
        return {"kind": kind.name, "heads": [], "rows": [[each for row in rows for each in row]]}
    return {"kind": kind.name, "heads": [_rank(number, kind) for number in numbers], "rows": rows}


def fact_card(fact: Fact, kind: Kind, state: State) -> FactCard:
    if isinstance(fact, str):
        pair = [f"{top}/{bottom}" for top, bottom in EXAMPLES[fact]]
        return {"fact": [fact], "shows": pair, "state": state}
    as_read = fact[::-1] if kind.compare.first == "larger" else fact
    made = int(kind.compare.value(as_read)) if kind.rules.has_value else max(fact)
    ranks = [_rank(number, kind) for number in as_read]
    return {"fact": ranks, "shows": [_rank(made, kind)], "state": state}


def _rank(number: int, kind: Kind) -> str:
    return str(number) if kind.rules.has_value else ranks_of((number,))[0]
