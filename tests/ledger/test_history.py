"""What a game earns, and what a history adds up to."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ledger.device import Device, new_id
from war import WarError

QUICK = {"pickup": "winner", "limit": 50}


def test_each_ending_has_its_award(device):
    assert device.play("1600") == {"points": 30, "reason": "won"}
    assert device.play("1600") == {"points": 0, "reason": "replay"}
    assert device.play("46") == {"points": 0, "reason": "lost"}
    assert device.play("46", seat="second") == {"points": 0, "reason": "seat"}
    assert device.play("1", pickup="shuffle") == {"points": 0, "reason": "custom"}
    assert device.play("1", **QUICK)["points"] == device.play("1", pickup="winner")["points"] == 30
    assert device.points == {None: 90}


def test_totals_and_records(device):
    for seed in ("1600", "12", "46", "646"):
        device.play(seed)
    expected = {"games": 4, "wins": 3, "points": 90, "streak": 1, "bestStreak": 2, "wars": 22}
    expected |= {"quickestWin": 24, "longestGame": 192}
    assert device.player["totals"].items() >= expected.items()


@pytest.mark.parametrize("again", ["1600", "46"])
def test_a_replay_goes_into_history_and_moves_nothing_else(device, again):
    for seed in ("46", "1600"):
        device.play(seed)
    before = device.player["totals"]
    device.play(again)
    assert device.player["totals"] == before | {"games": 3}
    assert len(device.games()) == 3


def test_two_tabs_that_end_one_game_record_it_once(device):
    save = device.begin("1600")
    awards = [device.ask("finish", save=save | {"updatedAt": time}) for time in (1, 2)]
    assert awards == [{"points": 30, "reason": "won"}] * 2
    assert (len(device.games()), device.points) == (1, {None: 30})


def test_finishing_leaves_a_later_playing_of_the_deal_alone(device):
    first, second = device.begin("1600"), device.begin("1600", position=5)
    device.ask("finish", save=first)
    assert device.records("saves") == [second]


def test_finishing_asks_once_and_doesnt_read_the_history(device):
    device.play("12")
    device.consulted.clear()
    device.play("1600")
    assert device.consulted == [("finish", ["players", "plays", "saves"])]


PLAYS = st.tuples(st.sampled_from(["1600", "46", "646", "388"]), st.integers(1, 6))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(PLAYS, unique=True, max_size=7), st.randoms(use_true_random=False))
def test_totals_dont_depend_on_the_order_in_which_games_arrive(plays, random):
    in_order, shuffled = Device(), Device()
    for seed, time in sorted(plays, key=lambda play: play[::-1]):
        in_order.play(seed, at=time)
    for seed, time in random.sample(plays, len(plays)):
        shuffled.play(seed, at=time)
    assert shuffled.player["totals"] == in_order.player["totals"]


def test_a_history_downloads_as_a_spreadsheet(device):
    device.play("1600", at=0)
    device.play("1600", at=4 * 10**15)
    text = device.ask("write_history", player=device.current, root="https://example.org/")
    first, again = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    expected = {"finished_utc": "1970-01-01 00:00:00", "winner": "you", "rounds": "24"}
    assert first.items() >= (expected | {"link": "https://example.org/#seed=1600"}).items()
    assert [(row["points"], row["replay"]) for row in (first, again)] == [
        ("30", "no"),
        ("0", "yes"),
    ]


@pytest.mark.parametrize(
    ("name", "code"),
    [("ipek", "name_taken"), (" ", "name_empty"), ("x" * 25, "name_long")]
    + [(blank, "name_invalid") for blank in "\u3164\u2800\u200b"],
)
def test_the_device_holds_names_to_the_servers_rule(device, name, code):
    device.add("İpek")
    with pytest.raises(WarError) as refused:
        device.add(name)
    assert refused.value.code == code


def test_the_board_shares_ranks_and_the_last_player_leaves_a_guest(device):
    for name, seed in (("Zed", "12"), ("ada", "1600")):
        device.add(name)
        device.play(seed)
    board = [
        (one["rank"], device.players[one["player"]]["name"]) for one in device.ask("device_board")
    ]
    assert board == [(1, "ada"), (1, "Zed"), (3, None)]
    for player in device.players:
        device.ask("remove_player", player=player, guest_id=new_id())
    assert (device.points, device.stores["results"], device.stores["saves"]) == ({None: 0}, {}, {})


def test_totals_are_not_counted_afresh_from_a_history_that_is_out_of_reach():
    device = Device()
    device.play("1600")
    device.stores["results"].clear()
    device.ask("recount")
    assert device.points == {None: 30}


def test_a_sender_is_known_by_their_own_side_of_the_challenge_alone(device):
    def begin(seed, **marks):
        save = device.begin(seed, 0) | marks
        device.write("saves", [device.current, save["link"]], save)
        return save

    own = begin("tea", vs="Bob", origin="fresh")
    begin("milk", vs="Bob", origin="link")
    begin("sugar", origin="fresh")
    seeds = ("tea", "milk", "sugar", "lemon")
    found = [device.ask("challenge_sent", player=device.current, seed=seed) for seed in seeds]
    assert found == [own, None, None, None]
