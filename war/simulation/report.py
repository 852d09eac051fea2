"""A tally as JSON, or as text for a person."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from war.engine.records import Reason, Side
from war.engine.rules import Rules
from war.simulation.shapes import Summary
from war.simulation.tally import Distribution, Record, Tally

PERCENTILES = (1, 10, 25, 75, 90, 99)
MOST_BARS = 20
BAR_WIDTH = 40


class Bar(NamedTuple):
    least: int
    most: int
    games: int


def as_json(tally: Tally, rules: Rules) -> Summary:
    return {
        "games": tally.games,
        "rules": rules.changes(),
        "wins": {side.value: tally.winners[side] for side in Side},
        "endings": {reason.value: tally.endings[reason] for reason in Reason},
        "level_at_limit": tally.level_at_limit,
        "loops": tally.loops,
        "level_loops": tally.level_loops,
        "mean_rounds": tally.rounds.mean,
        "mean_rounds_error": tally.rounds.standard_error,
        "median_rounds": tally.rounds.median,
        "percentile_rounds": {str(each): tally.rounds.percentile(each) for each in PERCENTILES},
        "mean_wars": tally.wars.mean,
        "mean_wars_error": tally.wars.standard_error,
        "median_wars": tally.wars.median,
        "histogram": [bar._asdict() for bar in histogram(tally.rounds)],
        "records": {
            name: {"seed": str(record.seed), unit: record.value, "command": _replay(record, rules)}
            for name, record, unit in _records(tally)
        },
    }


def as_lines(tally: Tally, rules: Rules) -> Iterator[str]:
    def share(label: str, games: int) -> str:
        return f"  {label:<28}{games:>11,} {games / tally.games:>7.1%}"

    yield "\nWinner"
    yield share("You", tally.winners[Side.YOU])
    yield share("The computer", tally.winners[Side.COMPUTER])
    yield "\nEnding"
    short = "Too few cards for a war" if rules.face_up == 1 else "Too few cards to go on"
    yield share(short, tally.endings[Reason.SHORT])
    yield share("Every card taken", tally.endings[Reason.ALL_CARDS])
    yield share("Round limit", tally.endings[Reason.LIMIT])
    yield share(
        f"  level, which you {'win' if rules.seat == 'first' else 'lose'}", tally.level_at_limit
    )
    if not rules.shuffles:
        yield share("  in a loop", tally.loops)
        yield share("  in a loop, and level", tally.level_loops)
    yield from _spread("Rounds", tally.rounds)
    yield from _spread("Wars", tally.wars)
    yield "\nGames by number of rounds"
    yield from _drawn(histogram(tally.rounds))
    yield "\nRecords"
    for name, record, unit in _records(tally):
        label = name.replace("_", " ").capitalize()
        size = f"{record.value:,} {unit.removesuffix('s') if record.value == 1 else unit}"
        yield f"  {label:<13}{size:>13}   {_replay(record, rules)}"


def histogram(lengths: Distribution) -> list[Bar]:
    """Bars of a round width (1, 2, 5, 10, 20...) from round 1 to the longest game."""
    longest = lengths.highest.value
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * MOST_BARS >= longest)
    bars = (range(least, least + width) for least in range(1, longest + 1, width))
    return [Bar(bar[0], bar[-1], sum(lengths.counts[rounds] for rounds in bar)) for bar in bars]


def _spread(title: str, measure: Distribution) -> Iterator[str]:
    error = measure.standard_error
    yield f"\n{title}"
    yield f"  Mean         {measure.mean:.2f}" + (
        "" if error is None else f" (standard error {error:.2f})"
    )
    yield f"  Median       {measure.median:g}"
    yield "  Percentiles  " + "   ".join(
        f"{one}%: {measure.percentile(one)}" for one in PERCENTILES
    )


def _drawn(bars: list[Bar]) -> Iterator[str]:
    tallest = max(bar.games for bar in bars)
    for least, most, games in bars:
        label = f"{least}-{most}" if least < most else str(least)
        length = math.ceil(BAR_WIDTH * games / tallest)
        yield f"  {label:>10} {games:>11,}  {'#' * length}".rstrip()


def _records(tally: Tally) -> list[tuple[str, Record, str]]:
    records = [
        ("shortest", tally.rounds.lowest, "rounds"),
        ("longest", tally.rounds.highest, "rounds"),
    ]
    if tally.wars.total:
        records.append(("biggest_war", tally.biggest_wars.highest, "cards"))
    return records


def _replay(record: Record, rules: Rules) -> str:
    flags = "".join(f" --{name} {value}" for name, value in rules.changes().items())
    return f"war play {record.seed}{flags}"
