"""What a child earns, and that it stays."""

import copy
import re
from pathlib import Path

import pytest

from tests.ledger.device import Device, call, first_try, learning, yes
from tests.ledger.test_children import with_child
from war.engine.chosen import USUAL_RULES
from war.tutor.kinds import KINDS

RULES = USUAL_RULES.changes()


def begin(device, seed, chosen="times=7", off_by=0, flips=99):
    page = call("frames", seed=str(seed), rules=RULES, chosen=chosen, start=1, count=flips)
    answers = [
        first_try(each["position"], each["right"]["value"] + off_by, 1000 * seed + each["position"])
        for each in page
    ]
    return device.begin(str(seed), len(page), marks={"answers": answers, "chosen": chosen}, **RULES)


def play(device, seed, **options):
    return device.ask("finish", save=begin(device, seed, **options), minutes_east=0)["earned"]


def album(device, kind="products"):
    return call("pupil_album", pupil=device.player, kind=kind)


def states(square):
    return {tuple(card["fact"]): card["state"] for row in square["rows"] for card in row}


def turned(device):
    cards = states(album(device)["squares"][0])
    return {fact: state for fact, state in cards.items() if state != "faceDown"}


def test_the_first_game_brings_an_animal_however_it_went(device):
    with_child(device)
    assert album(device)["animals"] == 0
    assert play(device, 1, off_by=1) == {"cards": [], "animals": [0]}
    assert play(device, 2, off_by=1) == {"cards": [], "animals": []}


def test_each_ending_shows_what_has_just_turned_and_every_ten_bring_an_animal(device):
    with_child(device)
    shown, animals = {}, []
    for seed in range(1, 7):
        earned = play(device, seed, chosen="times=7,8,9")
        for card in earned["cards"]:
            assert shown.get(tuple(card["fact"])) not in ("gold", card["state"])
            shown[tuple(card["fact"])] = card["state"]
        animals += earned["animals"]
        assert shown == turned(device)
        assert animals == list(range(1 + len(shown) // 10))
    assert len(animals) == album(device)["animals"] == 3
    assert "gold" in shown.values()


def test_a_second_tab_shows_the_same_ending(device):
    save = begin(with_child(device), 1)
    first, second = (device.ask("finish", save=save, minutes_east=0) for _ in range(2))
    assert first["earned"]["cards"]
    assert second == first


def test_what_was_earned_outlasts_the_record_but_the_report_is_of_today(device):
    with_child(device)
    for seed in range(1, 5):
        play(device, seed)
    earned = turned(device)
    assert list(earned.values()) == ["gold"] * 10

    def report():
        (topic,) = call("pupil_progress", pupil=device.player, today="2027-01-01")["topics"]
        return states(topic)

    assert report()["7", "8"] == "known"
    for seed in range(5, 25):
        play(device, seed, chosen="times=3", off_by=1)
    assert turned(device) == earned
    assert (report()["7", "8"], report()["3", "8"]) == ("notSeen", "mixedUp")


def test_an_album_travels_in_the_export_and_counts_once(device):
    play(with_child(device), 1)
    other = Device()
    other.import_file(device.export())
    other.current = device.current
    assert album(other) == album(device)

    play(device, 2, chosen="times=3")
    play(other, 3, chosen="times=4")
    both = turned(device).keys() | turned(other).keys()
    other.import_file(device.export(), yes)
    once = copy.deepcopy(other.stores)
    other.import_file(device.export())
    assert (turned(other).keys(), other.stores) == (both, once)
    assert album(other)["animals"] == 1 + len(both) // 10


def test_answers_from_before_there_were_albums_fill_one():
    pages = call("pupil_album", pupil={"learning": learning(at=1)}, kind="sums")
    assert [square["kind"] for square in pages["squares"]] == ["sums", "fives"]
    assert (states(pages["squares"][1])["2", "5"], pages["animals"]) == ("silver", 1)


def test_a_game_that_is_given_up_leaves_its_answers(device):
    save = begin(with_child(device), 1, flips=1)
    device.ask("give_up", player=device.current, link=save["link"])
    assert (device.under_way(), list(turned(device).values())) == ([], ["silver"])


@pytest.mark.parametrize("kind", KINDS)
def test_a_square_has_every_fact_and_each_card_is_true(kind):
    (square,) = call("pupil_album", pupil={}, kind=kind)["squares"]
    assert len(states(square)) == len(KINDS[kind].facts)
    works_out = {"sums": int.__add__, "differences": int.__sub__, "products": int.__mul__}
    if kind in works_out:
        for head, row in zip(square["heads"], square["rows"], strict=True):
            made = [works_out[kind](int(head), int(each)) for each in square["heads"][: len(row)]]
            assert [int(card["shows"][0]) for card in row] == made


def test_the_page_has_an_animal_for_every_ten_cards_that_there_are():
    source = (Path(__file__).parents[2] / "web/src/ui/avatars.js").read_text(encoding="utf-8")
    animals = re.search(r"EARNED_AVATARS =\s*`([^`]*)`", source)[1].split()
    assert len(set(animals)) == 1 + sum(len(kind.facts) for kind in KINDS.values()) // 10
