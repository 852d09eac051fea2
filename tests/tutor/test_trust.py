"""The report says no more than the answers show, even of children whom the model doesn't expect.

The groups here are small, to be quick. tests/bench/tutor.py measures the same with larger ones.
"""

import pytest

from tests.tutor.children import (
    LISTED_SHORTCUTS,
    UNHEARD_OF_SHORTCUTS,
    VALUES,
    Guesser,
    HastyTapper,
    PartLearner,
    Pupil,
    ShortcutUser,
    higher,
)
from tests.tutor.groups import told_of
from tests.web.catalogues import CATALOGUES
from war.tutor.kinds import KINDS


@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
def test_what_is_called_known_is_known(share):
    children = [PartLearner(seed, kind, share) for seed, kind in enumerate([*KINDS, *KINDS])]
    told = told_of(children, games=7)
    assert told.called_known > 0
    assert told.share_truly_known >= 0.95
    assert told.pinned() == 0
    assert told.moved_up() == 0 or share == 0.9


@pytest.mark.parametrize("kind", ["numbers", "sums", "products"])
def test_a_child_who_knows_it_all_is_told_so_by_the_sixth_game(kind):
    told = told_of([Pupil(seed, kind) for seed in range(3)], games=6)
    assert min(told.known_at_last) >= 25
    assert (told.moved_up(), told.pinned()) == (3, 0)


@pytest.mark.parametrize(("kind", "name"), LISTED_SHORTCUTS)
def test_a_listed_shortcut_is_named_with_a_round_that_shows_it(kind, name):
    shortcut = LISTED_SHORTCUTS[kind, name]
    children = [
        ShortcutUser(0, kind, shortcut),
        ShortcutUser(1, kind, shortcut, gives_values=False),
    ]
    told = told_of(children, games=4)
    assert (told.named(name, by_game=4), told.pinned(name)) == (2, 0)
    assert (told.called_known, told.moved_up()) == (0, 0)
    assert {f"shortcut.{name}", f"shortcut.{name}.try"} <= CATALOGUES["en"].keys()

    for child in children:
        shown = child.progress()["shortcut"]
        ranks = {"J": 11, "Q": 12, "K": 13, "A": 14}
        yours, theirs = (
            shortcut(*(ranks.get(rank) or int(rank) for rank in shown[side]))
            for side in ("you", "computer")
        )
        assert shown["given"] in (yours, higher(yours, theirs))
        assert shown["given"] != shown["right"]


def test_the_children_take_every_shortcut_that_the_tutor_lists():
    listed = {(name, shortcut) for name, kind in KINDS.items() for shortcut in kind.shortcuts}
    assert listed == LISTED_SHORTCUTS.keys()


@pytest.mark.parametrize(("kind", "name"), UNHEARD_OF_SHORTCUTS)
def test_a_shortcut_that_nobody_listed_earns_no_fact_and_no_step_up(kind, name):
    told = told_of([ShortcutUser(0, kind, UNHEARD_OF_SHORTCUTS[kind, name])], games=6)
    assert (told.called_known, told.moved_up()) == (0, 0)


def test_a_guesser_knows_nothing_and_takes_no_shortcut():
    told = told_of([Guesser(0, kind) for kind in KINDS], games=5)
    assert (told.called_known, told.moved_up(), told.pinned()) == (0, 0, 0)


def test_right_values_show_their_facts_but_a_shortcut_to_the_side_holds_a_child_back():
    told = told_of([HastyTapper(0, "products", LISTED_SHORTCUTS["products", "adding"])], games=6)
    assert told.known_at_last[0] >= 25
    assert (told.named("adding", by_game=4), told.moved_up()) == (1, 0)


@pytest.mark.parametrize("kind", VALUES)
def test_where_cards_make_a_value_no_number_of_right_taps_shows_a_fact(kind):
    pupil = Pupil(0, kind, slips=0, gives_values=False)
    pupil.play_at_random(12)
    report = pupil.progress()
    (topic,) = report["topics"]
    assert {card["state"] for row in topic["rows"] for card in row} <= {"unsure", "notSeen"}
    assert (topic["known"], report["step"], report["hasOnlyTaps"]) == (0, None, True)


def test_a_child_who_gives_up_a_shortcut_is_soon_believed():
    before = ShortcutUser(0, "products", LISTED_SHORTCUTS["products", "adding"])
    before.play_at_random(8)
    after = Pupil(0, "products")
    after.child, after.clock = before.child, before.clock
    after.play_as_tutored(4)
    assert before.progress()["shortcut"]["name"] == "adding"
    assert after.progress()["shortcut"] is None
    assert len(after.called_known()) > 20
