"""What a simulation gives: a row for each game, and a summary of all."""

from typing import TypedDict


class Row(TypedDict):
    """docs/rules.md explains each column."""

    seed: int
    rules: str
    winner: str
    reason: str
    rounds: int
    wars: int
    your_cards: int
    computer_cards: int
    your_aces: int
    biggest_war: int
    war_chain: int
    lead_changes: int
    comeback: int
    loop_since: int | None
    loop_period: int | None


class Summary(TypedDict):
    """docs/rules.md explains each key."""

    games: int
    rules: dict[str, int | str]
    wins: dict[str, int]
    endings: dict[str, int]
    level_at_limit: int
    loops: int
    level_loops: int
    mean_rounds: float
    mean_rounds_error: float | None
    median_rounds: float
    percentile_rounds: dict[str, int]
    mean_wars: float
    mean_wars_error: float | None
    median_wars: float
    histogram: list[dict[str, int]]
    records: dict[str, dict[str, int | str]]
