"""What a child is shown with a question: values to choose from, and a picture that explains."""

from itertools import islice
from typing import Literal, TypedDict

from war.engine.cards import RANK_NAMES
from war.engine.errors import WarError
from war.engine.rules import Rules
from war.engine.seeds import shuffled
from war.tutor.answers import Comparison, Hand, comparisons
from war.tutor.kinds import kind_of, numbers_in

CHOICES = 4


class Pips(TypedDict):
    """Two rows of pips to count, on a grid that is `longest` wide."""

    kind: Literal["pips"]
    longest: int
    you: int
    computer: int


class Ladder(TypedDict):
    """The ranks in force, rising, and the index of each side's."""

    kind: Literal["ladder"]
    ranks: list[str]
    you: int
    computer: int


class Line(TypedDict):
    """A number line from 0 to `end`, and where each side's two hops start and stop."""

    kind: Literal["line"]
    end: int
    you: list[int]
    computer: list[int]


class DotArray(TypedDict):
    rows: int
    columns: int
    total: int


class Dots(TypedDict):
    """Two arrays of dots. Each fits within these `rows` and `columns`."""

    kind: Literal["dots"]
    rows: int
    columns: int
    you: DotArray
    computer: DotArray


class Bar(TypedDict):
    filled: int
    parts: int


class Bars(TypedDict):
    """Two bars of one length, cut into parts."""

    kind: Literal["bars"]
    you: Bar
    computer: Bar


Picture = Pips | Ladder | Line | Dots | Bars


class FlipQuestion(TypedDict):
    """Where a value can be asked, the `choices` are the right one and three likely slips."""

    choices: list[int]
    picture: Picture


def question_at(seed: str, rules: Rules, position: int) -> FlipQuestion:
    flip = (
        next(islice(comparisons(seed, rules), position - 1, None), None) if position > 0 else None
    )
    if flip is None:
        raise WarError(f"this game has no flip at position {position}", "position")
    value = int(flip.your_value) if rules.has_value else None
    choices = [] if value is None else _choices(value, flip.yours, rules, f"{seed}:{position}")
    return {"choices": choices, "picture": _picture(flip, rules)}


def _choices(value: int, hand: Hand, rules: Rules, key: str) -> list[int]:
    """The likely slips: counting off by a little, or a neighbour in the times table."""
    steps = {*hand, 2 * hand[0], 2 * hand[1]} if rules.compare == "product" else set()
    if len(steps) < CHOICES - 1:
        steps |= set(range(1, CHOICES))
    rising = sorted({value} | {value + way * step for step in steps for way in (-1, 1)})
    least = 0 if rules.compare == "difference" else 1
    rising = [each for each in rising if each >= least]
    # The value may be the lowest choice, the highest or between, so its place gives nothing away.
    stretches = [rising[start : start + CHOICES] for start in range(len(rising) - CHOICES + 1)]
    return shuffled([each for each in stretches if value in each], key)[0]


def _picture(flip: Comparison, rules: Rules) -> Picture:
    yours, theirs, numbers = flip.yours, flip.theirs, numbers_in(rules)
    match kind_of(rules):
        case "fives" | "numbers":
            return Pips(kind="pips", longest=numbers[-1], you=yours[0], computer=theirs[0])
        case "ranks":
            ranks = [RANK_NAMES[rank] for rank in rules.ranks]
            you, computer = numbers.index(yours[0]), numbers.index(theirs[0])
            return Ladder(kind="ladder", ranks=ranks, you=you, computer=computer)
        case "products":
            rows, columns = max(yours[0], theirs[0]), max(yours[1], theirs[1])
            one, other = (DotArray(rows=a, columns=b, total=a * b) for a, b in (yours, theirs))
            return Dots(kind="dots", rows=rows, columns=columns, you=one, computer=other)
        case "fractions":
            bars = [Bar(filled=top, parts=bottom) for top, bottom in (yours, theirs)]
            return Bars(kind="bars", you=bars[0], computer=bars[1])
    hops = [0, yours[0], int(flip.your_value)], [0, theirs[0], int(flip.their_value)]
    end = next(end for end in (10, 15, 20, 30) if end >= max(hops[0] + hops[1]))
    return Line(kind="line", end=end, you=hops[0], computer=hops[1])
