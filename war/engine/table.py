"""How a round is played. This is the only code that compares ranks or moves cards."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from war.engine.cards import ACE, Card, ordered_deck
from war.engine.records import Counts, Reason, Side
from war.engine.rules import Rules
from war.engine.seeds import shuffled

# What you and the computer laid in one war, each face-up card last.
War = tuple[list[Card], list[Card]]


class Hand:
    """A side's cards: the face-down deck, then the won pile. Together they are one queue."""

    __slots__ = ("deck", "won")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.deck = deque(cards)
        self.won: deque[Card] = deque()

    def __len__(self) -> int:
        return len(self.deck) + len(self.won)

    def __iter__(self) -> Iterator[Card]:
        return chain(self.deck, self.won)

    def draw(self) -> Card:
        if not self.deck:
            self.deck, self.won = self.won, self.deck
        return self.deck.popleft()

    def lay(self, count: int) -> list[Card]:
        """That many cards, or all there are."""
        return [self.draw() for _ in range(min(count, len(self)))]


class Table:
    """Two hands under one set of rules, and the tally of their game."""

    def __init__(
        self, you: Sequence[Card], computer: Sequence[Card], rules: Rules, seed: str
    ) -> None:
        self.you = Hand(you)
        self.computer = Hand(computer)
        self.rules = rules
        self.seed = seed
        self.total = len(you) + len(computer)
        self.rounds = 0
        self.wars = 0
        self.biggest_war = 0
        self.your_counts = [len(you)]
        self.ending: Reason | None = None
        lowest = ordered_deck(rules.deck)[0].rank
        self._upset = {lowest, ACE} if rules.upset == "yes" else None

    @property
    def counts(self) -> Counts:
        you, computer = len(self.you), len(self.computer)
        return Counts(you, computer, self.total - you - computer)

    @property
    def leader(self) -> Side:
        """Every ending goes to the side with more cards, and level goes to you."""
        return Side.YOU if len(self.you) >= len(self.computer) else Side.COMPUTER

    def play_round(self) -> tuple[Hand | None, list[Card], list[War]]:
        """Returns the hand that took the table, the cards in table order, and the wars fought."""
        you, computer = self.you, self.computer
        self.rounds += 1
        # A simulation runs these lines millions of times, so they skip the call when they can.
        yours = you.deck.popleft() if you.deck else you.draw()
        theirs = computer.deck.popleft() if computer.deck else computer.draw()
        cards = [yours, theirs]
        wars: list[War] = []

        while yours.rank == theirs.rank:
            self.wars += 1
            if self._someone_is_short():
                self.biggest_war = max(self.biggest_war, len(cards))
                self.your_counts.append(len(you))
                self.ending = Reason.SHORT
                return None, cards, wars
            war = you.lay(self.rules.down + 1), computer.lay(self.rules.down + 1)
            (*your_down, yours), (*their_down, theirs) = war
            cards += [*your_down, *their_down, yours, theirs]
            wars.append(war)
            self.biggest_war = max(self.biggest_war, len(cards))

        you_win = yours.rank > theirs.rank
        if self._upset and self._upset == {yours.rank, theirs.rank}:
            you_win = not you_win
        winner = you if you_win else computer
        winner.won += cards if self.rules.pickup == "table" else self._sorted(cards, wars, you_win)

        your_count = len(you.deck) + len(you.won)
        self.your_counts.append(your_count)
        if not 0 < your_count < self.total:
            self.ending = Reason.ALL_CARDS
        elif self.rounds == self.rules.limit:
            self.ending = Reason.LIMIT
        return winner, cards, wars

    def _someone_is_short(self) -> bool:
        needed = 1 if self.rules.short == "last" else self.rules.down + 1
        return min(len(self.you), len(self.computer)) < needed

    def _sorted(self, cards: list[Card], wars: list[War], you_win: bool) -> list[Card]:
        """The table's cards in the order that a house rule picks them up."""
        if self.rules.pickup == "shuffle":
            return shuffled(cards, f"{self.seed}:{self.rounds}")
        yours, theirs = [cards[0]], [cards[1]]
        for your_lay, their_lay in wars:
            yours += your_lay
            theirs += their_lay
        return yours + theirs if you_win else theirs + yours
