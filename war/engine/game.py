"""A game, from the deal to the outcome."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from war.engine.cards import Card, ordered_deck, parse_cards
from war.engine.errors import CardError, GameOverError
from war.engine.loops import find_loop
from war.engine.records import Battle, Counts, Lay, Outcome, Round, Side
from war.engine.rules import CLASSIC, WIN_POINTS, Rules
from war.engine.seeds import clean_seed, shuffled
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
    def from_seed(cls, seed: str, rules: Rules = CLASSIC) -> "Game":
        seed = clean_seed(seed)
        cards = shuffled(ordered_deck(rules.deck), seed)
        return cls(cards[0::2], cards[1::2], rules, seed)

    @classmethod
    def from_piles(
        cls, you: str | Iterable[Card], computer: str | Iterable[Card], rules: Rules = CLASSIC
    ) -> "Game":
        """A game from two piles of distinct cards, top card first, such as "AD KC"."""
        yours, theirs = _pile(you, "your"), _pile(computer, "the computer's")
        card, copies = Counter(yours + theirs).most_common(1)[0]
        if copies > 1:
            raise CardError(f"{card} appears {copies} times: cards must differ", "card_repeated")
        return cls(yours, theirs, rules, seed="")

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
    def is_over(self) -> bool:
        return self._table.ending is not None

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self.finish() if self.is_over else None

    @property
    def points(self) -> int:
        """What this game is worth. Whoever keeps score awards it once per seed and preset."""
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
        taker, cards, wars = table.play_round()
        # Most rounds are this flip alone. Going through `_lays` for it would slow Skip to end.
        battles = [Battle(Lay((), cards[0], your_deck == 0), Lay((), cards[1], their_deck == 0))]
        if wars:
            your_lays = _lays([war[0] for war in wars], your_deck - 1)
            their_lays = _lays([war[1] for war in wars], their_deck - 1)
            battles += map(Battle, your_lays, their_lays)
        if taker is None:
            return Round(table.rounds, tuple(battles), None, (), table.counts)
        winner = Side.YOU if taker is table.you else Side.COMPUTER
        captured = tuple(islice(taker.won, len(taker.won) - len(cards), None))
        return Round(table.rounds, tuple(battles), winner, captured, table.counts)

    def finish(self) -> Outcome:
        """Play to the end. Much faster than iterating, as it describes no round."""
        table = self._table
        while table.ending is None:
            table.play_round()
        if self._outcome is None:
            loop = find_loop(table, self._deal)
            self._outcome = Outcome(
                self.seed, table.leader, table.ending, table.rounds, table.wars, table.counts, loop
            )
        return self._outcome


def _pile(cards: str | Iterable[Card], whose: str) -> list[Card]:
    pile = parse_cards(cards) if isinstance(cards, str) else list(cards)
    if not pile:
        raise CardError(f"{whose} pile is empty: each side needs a card", "pile_empty")
    return pile


def _lays(groups: list[list[Card]], left_in_deck: int) -> Iterator[Lay]:
    for cards in groups:
        yield Lay(tuple(cards[:-1]), cards[-1], turned_over=0 <= left_in_deck < len(cards))
        left_in_deck -= len(cards)
