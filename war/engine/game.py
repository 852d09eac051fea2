"""A game, from the deal to the outcome."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import SupportsIndex

from war.engine.cards import Card
from war.engine.errors import CardError, GameOverError, SeedError, excerpt
from war.engine.loops import find_loop
from war.engine.numbers import whole_number
from war.engine.piles import Pile, read_piles
from war.engine.records import Battle, Counts, Lay, Outcome, Round, Side
from war.engine.rules import CLASSIC, WIN_POINTS, AnyRules, Rules, as_rules
from war.engine.seeds import MAX_SEED_LENGTH, clean_seed, shuffled
from war.engine.story import Story, tell_story
from war.engine.table import Hand, Table


class Game:
    """Start one with `from_seed` or `from_piles`; then `step`, iterate or `finish`."""

    def __init__(self, you: list[Card], computer: list[Card], rules: Rules, seed: str) -> None:
        self.seed = seed
        self.rules = rules
        self._deal = partial(Table, you, computer, rules, seed)
        self._table = self._deal()
        self._outcome: Outcome | None = None

    @classmethod
    def from_seed(cls, seed: str | SupportsIndex, rules: AnyRules = CLASSIC) -> "Game":
        """The game that any text or whole number names."""
        seed, rules = clean_seed(_as_text(seed)), as_rules(rules)
        cards = shuffled(rules.cards, seed)
        first, second = cards[0::2], cards[1::2]
        you, computer = (first, second) if rules.seat == "first" else (second, first)
        return cls(you, computer, rules, seed)

    @classmethod
    def from_piles(cls, you: Pile, computer: Pile, rules: AnyRules = CLASSIC) -> "Game":
        """A game from two piles of distinct cards, top card first: "AD KC" or ["A", 10]."""
        piles, rules = read_piles(you, computer), as_rules(rules)
        if min(map(len, piles)) < rules.face_up:
            message = f"a pile has one card: with compare={rules.compare}, each side needs two"
            raise CardError(message, "pile_short")
        return cls(*piles, rules, seed="")

    @property
    def you(self) -> Hand:
        return self._table.you

    @property
    def computer(self) -> Hand:
        return self._table.computer

    @property
    def cards(self) -> Counts:
        return self._table.counts

    @property
    def rounds(self) -> int:
        return self._table.rounds

    @property
    def wars(self) -> int:
        return self._table.wars

    @property
    def biggest_war(self) -> int:
        """The most cards that have lain on the table in one war."""
        return self._table.biggest_war

    @property
    def war_chain(self) -> int:
        """The most ties in one round: 3 once there has been a triple war."""
        return self._table.war_chain

    @property
    def is_over(self) -> bool:
        return self._table.ending is not None

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self.finish() if self.is_over else None

    @property
    def points(self) -> int:
        """What this game is worth.

        A player earns it only once for each seed and preset. That is for the caller to enforce.
        """
        won = self.is_over and self._table.leader is Side.YOU
        return WIN_POINTS if won and self.seed and self.rules.preset else 0

    @property
    def story(self) -> Story:
        return tell_story(self._table)

    def __iter__(self) -> Iterator[Round]:
        """Play the remaining rounds, one at a time."""
        while not self.is_over:
            yield self.step()

    def step(self) -> Round:
        """Play one round, with all its wars."""
        if self.is_over:
            raise GameOverError("the game is over", "game_over")
        table = self._table
        your_deck, their_deck = len(table.you.deck), len(table.computer.deck)
        taker, cards, wars = next(table.play())
        up = table.face_up
        yours, theirs = (0, 1) if table.seats[0] is table.you else (1, 0)
        turned = tuple(cards[:up]), tuple(cards[up : 2 * up])
        # Most rounds have no war, and so only this opening battle. It is built by hand because
        # calling `_lays` for it would slow down the page's "Skip to end".
        battles = [
            Battle(Lay((), turned[yours], your_deck < up), Lay((), turned[theirs], their_deck < up))
        ]
        if wars:
            your_lays = _lays([war[yours] for war in wars], up, your_deck - up)
            their_lays = _lays([war[theirs] for war in wars], up, their_deck - up)
            battles += map(Battle, your_lays, their_lays)
        if taker is None:
            return Round(table.rounds, tuple(battles), None, (), table.counts)
        winner = Side.YOU if taker is table.you else Side.COMPUTER
        captured = tuple(islice(taker.won, len(taker.won) - len(cards), None))
        return Round(table.rounds, tuple(battles), winner, captured, table.counts)

    def finish(self) -> Outcome:
        """Play to the end. Much faster than iterating, as it describes no round."""
        table = self._table
        for _ in table.play():
            pass
        assert table.ending is not None
        if self._outcome is None:
            loop = find_loop(table, self._deal)
            self._outcome = Outcome(
                self.seed, table.leader, table.ending, table.rounds, table.wars, table.counts, loop
            )
        return self._outcome


def _as_text(seed: object) -> str:
    if isinstance(seed, str):
        return seed
    if (number := whole_number(seed)) is None:
        raise SeedError(f"a seed is text or a whole number, not {excerpt(seed, repr)}", "not_text")
    if abs(number) >= 10**MAX_SEED_LENGTH:
        message = f"the seed is too long: a number may have {MAX_SEED_LENGTH} digits"
        raise SeedError(message, "too_many_digits")
    return str(number)


def _lays(groups: list[list[Card]], up: int, left_in_deck: int) -> Iterator[Lay]:
    """One side's lay in each war of a round, from the cards that it laid in each.

    A side turns its won pile over in the war for which its deck has too few cards left.
    """
    for cards in groups:
        yield Lay(
            tuple(cards[:-up]), tuple(cards[-up:]), turned_over=0 <= left_in_deck < len(cards)
        )
        left_in_deck -= len(cards)
