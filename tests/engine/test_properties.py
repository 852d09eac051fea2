"""What holds for every seed under every mix of rules."""

from collections import Counter, deque
from dataclasses import replace
from fractions import Fraction

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from war import Card, Deal, Game, Rules, SeedError, Side, clean_seed
from war.engine.cards import JOKER
from war.engine.flips import flips
from war.engine.links import read_address
from war.engine.rules import ALLOWED

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 10**6).map(str)
all_rules = st.builds(
    Rules,
    **{name: st.sampled_from(values) for name, values in ALLOWED.items() if name != "limit"},
    limit=st.integers(1, 1200),
)


def ranks(cards):
    return tuple(card.rank for card in cards)


@quick
@given(seeds, all_rules)
def test_no_card_is_lost_or_doubled(seed, rules):
    game = Game.from_seed(seed, rules)
    deck = Counter([*game.you, *game.computer])
    assert len(deck) == rules.deck + 2 * (rules.jokers == "yes")
    for played in game:
        laid = [card for battle in played.battles for lay in battle for card in lay.cards]
        left_on_table = [] if played.winner else laid
        assert Counter([*game.you, *game.computer, *left_on_table]) == deck


@quick
@given(seeds, all_rules, st.randoms(use_true_random=False))
def test_suits_never_matter(seed, rules, random):
    dealt = Game.from_seed(seed, rules)
    suits = {
        rank: dict(zip("CDHS", random.sample("CDHS", 4), strict=True)) for rank in range(2, 15)
    }
    piles = [list(dealt.you), list(dealt.computer)]
    suits[JOKER] = {"B": "R", "R": "B"}
    repainted = [[Card(card.rank, suits[card.rank][card.suit]) for card in pile] for pile in piles]
    assert Game.from_piles(*repainted, rules).finish() == Game.from_piles(*piles, rules).finish()


@quick
@given(seeds, all_rules)
def test_deck_and_won_pile_are_one_queue(seed, rules):
    game = Game.from_seed(seed, replace(rules, turnover="keep"))
    queues = {Side.YOU: deque(game.you), Side.COMPUTER: deque(game.computer)}
    for played in game:
        for battle in played.battles:
            for side, lay in zip(Side, battle, strict=True):
                assert lay.cards == tuple(queues[side].popleft() for _ in lay.cards)
        if played.winner:
            queues[played.winner].extend(played.captured)
        assert [list(game.you), list(game.computer)] == [list(queue) for queue in queues.values()]


@quick
@given(seeds, all_rules, st.integers(2, 8))
def test_loops_agree_with_remembering_every_position(seed, rules, size):
    dealt = Game.from_seed(seed, rules)
    # Small piles loop often.
    game = Game.from_piles(list(dealt.you)[:size], list(dealt.computer)[:size], rules)
    seen = {(ranks(game.you), ranks(game.computer)): 0}
    expected = None
    for played in game:
        since = seen.setdefault((ranks(game.you), ranks(game.computer)), played.number)
        if since < played.number and expected is None and not rules.shuffles:
            expected = (since, played.number - since)
    assert game.outcome.loop == expected


@quick
@given(seeds, all_rules)
def test_every_flip_shows_the_real_piles(seed, rules):
    game = Game.from_seed(seed, rules)
    for flip in flips(game):
        stake = sum(len(lay.cards) for battle in flip.battles for lay in battle)
        assert sum(flip.you) + sum(flip.computer) + stake == len(rules.cards)
        if flip.winner:
            assert (flip.you.deck, flip.computer.deck) == (
                len(game.you.deck),
                len(game.computer.deck),
            )
    assert (flip.round, flip.wars) == (game.rounds, game.wars)


@quick
@given(seeds, all_rules)
def test_the_second_seat_sees_the_same_game_from_the_other_side(seed, rules):
    first, second = (Game.from_seed(seed, replace(rules, seat=seat)) for seat in ALLOWED["seat"])
    for one, other in zip(first, second, strict=True):
        assert one.battles == tuple(battle[::-1] for battle in other.battles)
        assert one.captured == other.captured
    assert first.outcome.winner != second.outcome.winner
    assert first.outcome.loop == second.outcome.loop
    assert first.story[1:] == second.story[1:]
    assert second.points == 0


@quick
@given(seeds, all_rules)
def test_beats_is_how_one_card_rounds_are_decided(seed, rules):
    rules = replace(rules, compare="rank")
    for played in Game.from_seed(seed, rules):
        yours, theirs = (lay.up for lay in played.battles[-1])
        assert rules.beats(yours, theirs) == (played.winner is Side.YOU)
        assert rules.beats(theirs, yours) == (played.winner is Side.COMPUTER)


@quick
@given(seeds, all_rules, st.sampled_from(["sum", "difference", "product", "fraction"]))
def test_exact_arithmetic_is_how_two_card_battles_are_decided(seed, rules, compare):
    def worth(lay):
        low, high = sorted(
            1 if (card.rank, rules.aces) == (14, "low") else card.rank for card in lay.face_up
        )
        values = {"sum": low + high, "difference": high - low, "product": low * high}
        return values.get(compare, Fraction(low, high))

    rules = replace(rules, compare=compare)
    for played in Game.from_seed(seed, rules):
        *ties, (yours, theirs) = ([worth(lay) for lay in battle] for battle in played.battles)
        assert all(one == other for one, other in ties)
        assert (yours > theirs, theirs > yours) == tuple(played.winner is side for side in Side)
        assert rules.value_text(played.battles[-1].you.face_up) == str(yours)


@settings(quick, max_examples=500)
@given(st.text(max_size=20), all_rules)
def test_cleaning_twice_is_cleaning_once_and_links_round_trip(text, rules):
    try:
        seed = clean_seed(text)
    except SeedError:
        reject()
    assert clean_seed(seed) == seed
    assert read_address("#" + Deal(seed, rules).link)[:3] == (seed, rules, ())
