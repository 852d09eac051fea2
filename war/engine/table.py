"""How a round is played. This is the only code that moves cards.

It speaks of the first and the second seat, since a game is the same whichever of them is yours.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from war.engine.cards import Card
from war.engine.records import Counts, Reason, Side
from war.engine.rules import Rules, rank_leads
from war.engine.seeds import shuffled

# What the first and the second seat laid in one war, face-up cards last.
War = tuple[list[Card], list[Card]]


class Hand:
    """A side's cards: the face-down deck, then the won pile, which becomes the next deck."""

    __slots__ = ("deck", "shuffle", "won")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.deck = deque(cards)
        self.won: deque[Card] = deque()
        self.shuffle: Callable[[Iterable[Card]], list[Card]] | None = None

    def __len__(self) -> int:
        return len(self.deck) + len(self.won)

    def __iter__(self) -> Iterator[Card]:
        return chain(self.deck, self.won)

    def draw(self) -> Card:
        if not self.deck:
            self.deck, self.won = self.won, self.deck
            if self.shuffle:
                self.deck = deque(self.shuffle(self.deck))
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
        self.seats = (self.you, self.computer)
        if rules.seat == "second":
            self.seats = (self.computer, self.you)
        self.rules = rules
        self.seed = seed
        self.total = len(you) + len(computer)
        self.rounds = 0
        self.wars = 0
        self.biggest_war = 0
        self.war_chain = 0
        self.your_counts = [len(you)]
        self.ending: Reason | None = None
        self.face_up = rules.face_up
        self._leads = rank_leads(rules.deck, rules.aces, rules.upset)
        if rules.turnover == "shuffle":
            for seat, hand in enumerate(self.seats, 1):
                hand.shuffle = partial(self._turned_over, seat)

    @property
    def counts(self) -> Counts:
        you, computer = len(self.you), len(self.computer)
        return Counts(you, computer, self.total - you - computer)

    @property
    def leader(self) -> Side:
        """The side with more cards, or the first seat if they are level. At the end, the winner."""
        return Side.YOU if max(self.seats, key=len) is self.you else Side.COMPUTER

    def play(self) -> Iterator[tuple[Hand | None, list[Card], Sequence[War]]]:
        """Play the remaining rounds, and yield three things for each.

        They are the hand that won it (None if a war couldn't be fought), its cards in the order in
        which they were laid, and its wars.
        """
        # A simulation runs this loop millions of times. So attributes are copied into local
        # variables here, and the common case of one card a side avoids function calls.
        first, second = self.seats
        you, leads, your_counts, up = self.you, self._leads, self.your_counts, self.face_up
        pickup, limit, most = self.rules.pickup, self.rules.limit, self.total - up
        while self.ending is None:
            self.rounds += 1
            if up == 1:
                one = first.deck.popleft() if first.deck else first.draw()
                other = second.deck.popleft() if second.deck else second.draw()
                cards = [one, other]
                lead: float = leads[one.rank][other.rank]
            else:
                cards = first.lay(up) + second.lay(up)
                lead = self._lead(cards)
            wars: Sequence[War] = ()
            if lead == 0:
                wars, lead = self._fight(cards)
                if self.ending:
                    your_counts.append(len(you))
                    yield None, cards, wars
                    return

            winner = first if lead > 0 else second
            if pickup == "table":
                winner.won.extend(cards)
            elif pickup == "shuffle":
                winner.won.extend(shuffled(cards, f"{self.seed}:{self.rounds}"))
            elif wars or up > 1:
                winner.won.extend(self._winner_first(cards, wars, winner))
            else:
                winner.won.extend(cards if winner is first else (other, one))

            your_count = len(you.deck) + len(you.won)
            your_counts.append(your_count)
            # The game ends if either side has too few cards left to start a round.
            if not up <= your_count <= most:
                self.ending = Reason.SHORT if first and second else Reason.ALL_CARDS
            elif self.rounds == limit:
                self.ending = Reason.LIMIT
            yield winner, cards, wars

    def _lead(self, cards: list[Card]) -> float:
        """Above 0 if the first seat wins with the last cards turned up, and 0 for a tie."""
        if self.face_up == 1:
            return self._leads[cards[-2].rank][cards[-1].rank]
        return self.rules.value(cards[-4:-2]) - self.rules.value(cards[-2:])

    def _fight(self, cards: list[Card]) -> tuple[list[War], float]:
        """Fight wars until a side wins one, or has too few cards for the next.

        The cards that are laid are added to `cards`. Returns the wars, and the last one's `_lead`.
        """
        first, second = self.seats
        up, needed = self.face_up, self.rules.war_needs
        full_lay = self.rules.down + up
        wars: list[War] = []
        lead: float = 0
        while lead == 0:
            self.wars += 1
            self.war_chain = max(self.war_chain, len(wars) + 1)
            if len(first) < needed or len(second) < needed:
                self.ending = Reason.SHORT
                break
            ones, others = first.lay(full_lay), second.lay(full_lay)
            cards += ones[:-up] + others[:-up] + ones[-up:] + others[-up:]
            wars.append((ones, others))
            lead = self._lead(cards)
        self.biggest_war = max(self.biggest_war, len(cards))
        return wars, lead

    def _winner_first(self, cards: list[Card], wars: Sequence[War], winner: Hand) -> list[Card]:
        up = self.face_up
        ones, others = cards[:up], cards[up : 2 * up]
        for one_laid, other_laid in wars:
            ones += one_laid
            others += other_laid
        return ones + others if winner is self.seats[0] else others + ones

    def _turned_over(self, seat: int, won: Iterable[Card]) -> list[Card]:
        return shuffled(won, f"{self.seed}:{self.rounds}:{seat}")
