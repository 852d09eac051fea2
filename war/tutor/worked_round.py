"""A round to show a child before their first game, so that they can see what is asked."""

from itertools import islice, permutations
from math import gcd

from war.engine.chosen import Chosen
from war.engine.rules import Rules
from war.tutor.answers import Comparison, comparisons
from war.tutor.hints import Hand
from war.tutor.kinds import kind_of

# A long game is judged by its beginning.
_FLIPS = 15


def worked_round(seed: str, rules: Rules, chosen: Chosen | None = None) -> Comparison:
    """An easy round that the child's side wins, and that gives away no answer of the deal's.

    The first flip shares no number with it, so that nobody takes it for the game's own.
    """
    kind = kind_of(rules, chosen)
    flips = list(islice(comparisons(seed, rules, chosen), _FLIPS))
    dealt = {frozenset([flip.yours, flip.theirs]) for flip in flips}
    dealt_hands = {tuple(sorted(hand)) for pair in dealt for hand in pair}
    first_numbers = {number for flip in flips[:1] for number in flip.yours + flip.theirs}
    in_deck = set(map(rules.number, rules.cards))
    hands = [hand for hand in kind.hands if in_deck.issuperset(hand)] or kind.hands
    if chosen:
        hands = [(chosen.numbers[0], card) for card in sorted(in_deck)]
    value = kind.compare.value

    def awkwardness(pair: tuple[Hand, ...]) -> tuple[int, ...]:
        yours, theirs = pair
        numbers = yours + theirs
        return (
            frozenset(pair) in dealt,
            any(len(hand) > 1 and tuple(sorted(hand)) in dealt_hands for hand in pair),
            not first_numbers.isdisjoint(numbers),
            len(set(numbers)) < len(numbers),
            1 in numbers,
            rules.is_fraction and any(gcd(*hand) > 1 for hand in pair),
            value(yours) < 1.5 * value(theirs),
            sum(numbers),
        )

    # The lowest card may beat the highest, so the highest is left out.
    wins = (
        (yours, theirs)
        for yours, theirs in permutations(hands, 2)
        if value(yours) > value(theirs) and not (rules.upset == "yes" and max(in_deck) in yours)
    )
    yours, theirs = min(wins, key=awkwardness)
    return Comparison(yours, theirs, value(yours), value(theirs))
