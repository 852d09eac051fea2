"""`war.simulate`: the simulator for a notebook or a script."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import SupportsIndex

from war.engine.errors import WarError, excerpt
from war.engine.game import Game
from war.engine.numbers import whole_number
from war.engine.rules import CLASSIC, AnyRules, Rules, as_rules
from war.simulation.shapes import Row, Summary

MOST_GAMES = 1_000_000_000


@dataclass(frozen=True)
class Simulation:
    """A dict for each game in `rows`, and in `summary` what `war simulate --json` prints."""

    rows: list[Row] = field(repr=False)
    summary: Summary

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def simulate(
    games: SupportsIndex = 1000, rules: AnyRules = CLASSIC, **changes: int | str
) -> Simulation:
    """Play the seeds 1 to `games`. The result, or its `rows`, can go to `pandas.DataFrame`.

    `rules` is a `Rules`, a preset's name or a dict, and keywords change single rules. It all runs
    in the calling process, so a script needs no `__main__` guard.

    >>> played = simulate(100, "quick", jokers="yes")
    >>> played.summary["games"], played.rows[0]["seed"], played.rows[0]["rounds"]
    (100, 1, 50)
    """
    # Imported here because the page runs `import war` as it starts, and these would slow that.
    from war.simulation.report import as_json
    from war.simulation.rows import play_for_row
    from war.simulation.tally import Tally

    count = whole_number(games)
    if count is None or not 1 <= count <= MOST_GAMES:
        allowed = f"a whole number from 1 to {MOST_GAMES}"
        raise WarError(f"games must be {allowed}, not {excerpt(games, repr)}")
    in_force = Rules.from_mapping(as_rules(rules).as_dict() | changes)
    rows, tally = [], Tally()
    for seed in range(1, count + 1):
        game = Game.from_seed(seed, in_force)
        rows.append(play_for_row(game))
        tally.add(game, seed)
    return Simulation(rows, as_json(tally, in_force))
