"""What a game earns, and what a history adds up to."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ledger.device import Device, new_id, sent
from tests.web.catalogues import CATALOGUES
from war import WarError
from war.ledger import claims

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
    awards = [
        device.ask("finish", save=save | {"updatedAt": time}, minutes_east=0)["award"]
        for time in (1, 2)
    ]
    assert awards == [{"points": 30, "reason": "won"}] * 2
    assert (len(device.games()), device.points) == (1, {None: 30})


def test_finishing_leaves_a_later_playing_of_the_deal_alone(device):
    first, second = device.begin("1600"), device.begin("1600", position=5)
    device.ask("finish", save=first, minutes_east=0)
    assert device.records("saves") == [second]


@pytest.mark.parametrize(
    ("seed", "marks"), [("1600", None), ("1600", sent("Fox")), ("daily-2026-12-23", None)]
)
def test_finishing_is_one_question_and_one_replay_and_reads_no_history(
    device, monkeypatch, seed, marks
):
    device.play("12")
    device.consulted.clear()
    replays, ending_of = [], claims.ending_of
    monkeypatch.setattr(claims, "ending_of", lambda game: replays.append(game) or ending_of(game))
    device.play(seed, marks=marks)
    assert (device.consulted, len(replays)) == ([("finish", ["players", "plays", "saves"])], 1)


PLAYS = st.tuples(st.sampled_from(["1600", "46", "646", "388"]), st.integers(1, 6))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(PLAYS, unique=True, max_size=7), st.randoms(use_true_random=False))
def test_totals_dont_depend_on_the_order_in_which_games_arrive(plays, random):
    in_order, shuffled = Device(), Device()
    for seed, time in sorted(plays, key=lambda play: play[::-1]):
        in_order.play(seed, at=time)
    for seed, time in random.sample(plays, len(plays)):
        shuffled.play(seed, at=time)
    assert shuffled.player | {"id": 0} == in_order.player | {"id": 0}


def test_a_history_is_rows_for_a_spreadsheet(device):
    device.play("1600", at=0)
    device.play("46", marks=sent("Fox"))
    device.choose(little=True)
    device.play("388")
    device.play("1600", at=4 * 10**15)
    heading, *rows = device.ask("write_history", player=device.current, root="https://example.org/")
    column = dict(zip(heading, zip(*rows, strict=True), strict=True))
    assert column["winner"] == ("you", "friend", None, None)
    assert column["friend"] == (None, "Fox", None, None)
    assert column["finished"][::3] == ({"time": 0}, None)
    assert (column["points"], column["replay"]) == ((30, 0, 0, 0), ("no", "no", "no", "yes"))
    assert (column["link"][0], column["rounds"][0]) == ("https://example.org/#seed=1600", 24)


def test_each_new_player_gets_the_animal_that_fewest_have(device):
    for name in "ABCDE":
        device.add(name)
    animals = [player.get("avatar") for player in device.players.values()]
    assert animals == [None, "cat", "dog", "panda", "fox", "cat"]


def test_back_finds_a_finished_game_whose_save_has_gone(device):
    def ending(save):
        return device.ask("finished_game", player=device.current, link=link, save_id=save["id"])

    first = device.begin("1600")
    link = first["link"]
    assert ending(first) is None
    finished = device.ask("finish", save=first | {"position": 29, "round": 24}, minutes_east=0)
    assert ending(first) == ending({"id": "another tab's"}) == finished

    again = device.begin("1600")
    assert (ending(first), ending({"id": "another tab's"})) == (finished, None)
    device.ask("finish", save=again, minutes_east=0)
    assert [ending(each)["award"]["reason"] for each in (first, again)] == ["won", "replay"]


def test_a_damaged_player_or_result_locks_nothing(device):
    device.add("Anna")
    device.play("1600")
    device.play("12")
    device.player["totals"] = None
    device.records("results")[0]["ending"] = "lost"
    device.start()
    device.play("646")
    assert device.points == {None: 0, "Anna": 60}
    other = Device()
    assert other.import_file(device.export())["games"] == 2
    assert len(other.stores["setAside"]) == 2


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
    board = [(one["rank"], one["name"]) for one in device.ask("device_board")]
    assert board == [(1, "ada"), (1, "Zed"), (3, None)]
    for player in device.players:
        device.ask("remove_player", player=player, guest_id=new_id())
    assert (device.points, device.stores["results"], device.stores["saves"]) == ({None: 0}, {}, {})


def test_a_child_always_has_a_grown_up_to_hand_the_device_back_to(device):
    parent, tablet = device.current, Device()
    device.ask("add_child", new_id=new_id(), name="Mia", animals=["fox", "cat"])
    tablet.import_file(device.export())
    device.ask("remove_player", player=parent, guest_id=new_id())
    assert device.points == tablet.points == {None: 0, "Mia": 0}


def test_totals_are_not_counted_afresh_from_a_history_that_is_out_of_reach():
    device = Device()
    device.play("1600")
    device.stores["results"].clear()
    device.ask("recover", stand_ins=[], saves=[])
    assert device.points == {None: 30}


def test_the_count_says_which_games_were_replays(device):
    for at, seed in enumerate(["1600", "46", "1600"], 1):
        device.play(seed, at=at)
    assert device.player["counted"]["replays"] == [[3, "seed=1600"]]


@pytest.mark.parametrize("language", CATALOGUES)
def test_nobody_can_take_the_guests_name(device, language):
    device.add("Anna")
    for name_someone in (device.add, device.rename):
        with pytest.raises(WarError) as refusal:
            name_someone(CATALOGUES[language]["players.guest"].upper())
        assert refusal.value.code == "name_guest"
