"""A child's answers and goodnight, and who is a child."""

import copy
import json
from datetime import UTC, datetime

import pytest

from tests.ledger.device import ANIMALS, READS, Device, call, first_try, new_id, yes
from tests.released import fixtures_of
from war import PRESETS, WarError

SHORT = PRESETS["numbers"].changes() | {"limit": 4}
FLIPS = call("frames", seed="1", rules=SHORT, start=1, count=99)
BERLIN = 60


def answers(count, at, missed=()):
    """First tries at the first flips of the short game, a millisecond apart."""
    return [
        first_try(
            frame["position"], wrong(frame) if number in missed else right(frame), at + number
        )
        for number, frame in enumerate(FLIPS[:count])
    ]


def right(frame):
    return frame["right"]["side"]


def wrong(frame):
    return "you" if right(frame) != "you" else "computer"


def with_child(device, name="Mia"):
    device.current = device.ask("add_child", new_id=new_id(), name=name, animals=ANIMALS)["player"]
    return device


def begin(device, count, at=1000, missed=()):
    return device.begin("1", count, marks={"answers": answers(count, at, missed)}, **SHORT)


def finish(device, **options):
    return device.ask("finish", save=begin(device, len(FLIPS), **options), minutes_east=0)


def report(device, player=None):
    """How many first tries were right, and how many there were, as a parent is told."""
    pupil = device.ask("pupil", player=player or device.current)
    days = call("pupil_progress", pupil=pupil, today="2027-01-01")["days"]
    return sum(day["right"] for day in days), sum(day["asked"] for day in days)


def time_of(text):
    return int(datetime.fromisoformat(text).astimezone(UTC).timestamp() * 1000)


def test_answers_count_once_from_the_save_and_then_from_the_record(device):
    save = begin(with_child(device), 3, missed=[1])
    assert (report(device), "learning" in device.player) == ((2, 3), False)

    total = len(FLIPS)
    ended = save | {"position": total, "answers": answers(total, 1000, missed=[1])}
    for _ in range(2):
        finished = device.ask("finish", save=ended, minutes_east=0)
        assert finished["tally"] == {"right": total - 1, "asked": total}
    device.ask("remove_save", player=device.current, link=save["link"])
    assert report(device) == (total - 1, total)


def test_answers_are_deleted_with_their_save_and_with_their_child(device):
    save = begin(with_child(device), 3)
    device.ask("remove_save", player=device.current, link=save["link"])
    assert report(device) == (0, 0)
    begin(device, 3)
    device.ask("remove_player", player=device.current, guest_id=new_id())
    assert "answers" not in json.dumps(device.stores)


@pytest.mark.parametrize("count", [2, len(FLIPS)])
def test_an_unfinished_games_answers_travel_in_the_export(device, count):
    save = begin(with_child(device), count, missed=[0])
    other = Device()
    for _ in range(2):
        other.import_file(device.export())
    (arrived,) = other.under_way(device.current)
    assert (arrived["answers"], arrived["position"]) == (save["answers"], count)
    assert report(other, device.current) == (count - 1, count)


@pytest.mark.parametrize(("here", "there"), [(2, 3), (3, 2)])
@pytest.mark.parametrize(("began_there", "asked"), [(1000, 3), (5000, 5)])
def test_two_saves_of_a_deal_lose_no_answer_and_double_none(
    device, here, there, began_there, asked
):
    """They are one game if they began with the same answer, and otherwise two."""
    begin(with_child(device), here)
    other = Device(entries={"players": [[device.current, copy.deepcopy(device.player)]]})
    other.current = device.current
    begin(other, there, at=began_there)
    for _ in range(2):
        device.import_file(other.export(), yes)
        assert report(device) == (asked, asked)


@pytest.mark.parametrize(
    "damage",
    [{"position": 9}, {"given": "me"}, {"given": True}, {"day": "23/12/2026"}, {"at": "1"}],
)
def test_damaged_answers_refuse_a_file_and_set_a_save_aside(device, damage):
    save = begin(with_child(device), 2)
    file = json.loads(device.export())
    file["players"][-1]["saves"][0]["answers"][1] |= damage
    with pytest.raises(WarError, match=r"saves\[0\]\.answers"):
        Device().import_file(json.dumps(file).encode())
    save["answers"][1] |= damage
    assert device.ask("check_saves", player=device.current) == "save_damaged"


def test_the_decisions_of_play_read_one_player():
    for decision in ("finish", "pupil", "prefer", "daily_streak", "next_request", "set_last_game"):
        assert all("player" in read["by"] for read in READS[decision]), decision


@pytest.mark.parametrize(
    ("now", "until"),
    [
        ("2027-01-04T19:30+01:00", "2027-01-05T05:00+01:00"),
        ("2027-01-05T00:30+01:00", "2027-01-05T05:00+01:00"),
        ("2027-01-05T05:00+01:00", "2027-01-06T05:00+01:00"),
    ],
)
def test_a_goodnight_begins_when_the_game_ends_and_lasts_until_morning(device, now, until):
    def set_last(is_last):
        values = {"is_last": is_last, "now": time_of(now), "minutes_east": BERLIN}
        device.ask("set_last_game", player=device.current, **values)
        return device.player["goodnight"]

    begin(with_child(device), 1)
    assert set_last(True) == {"until": time_of(until), "hasBegun": False}
    finish(device)
    assert device.player["goodnight"] == {"until": time_of(until), "hasBegun": True}
    assert set_last(False) is None
    assert set_last(True)["hasBegun"]


def test_a_childs_name_finds_that_child_and_changes_no_grown_up(device):
    device.rename("Sam")
    sam = copy.deepcopy(device.player)
    with_child(device, "Cub").choose(little="value")
    found = [
        device.ask("add_child", new_id="new", name=name, animals=ANIMALS)
        for name in (" cub ", "SAM")
    ]
    assert found == [
        {"player": device.current, "isChild": True},
        {"player": sam["id"], "isChild": False},
    ]
    assert (device.player["little"], device.players[sam["id"]]) == ("value", sam)

    device.ask("make_child", player=sam["id"], guest_id="guest")
    assert [key for key, one in device.players.items() if not one.get("little")] == ["guest"]


@pytest.mark.parametrize("is_child_here", [False, True])
def test_an_imports_yes_leaves_a_grown_up_a_grown_up_and_a_child_a_child(device, is_child_here):
    other = Device()
    with_child(device if is_child_here else other, "Sam")
    (other if is_child_here else device).rename("Sam")
    other.play("1600")
    device.import_file(other.export(), yes)
    assert (bool(device.player.get("little")), len(device.games())) == (is_child_here, 1)


def test_a_device_that_was_left_with_children_alone_gains_a_guest(device):
    device.rename("Sam")
    device.choose(little=True)
    device.start()
    assert {one["name"]: one.get("little") for one in device.players.values()} == {
        "Sam": True,
        None: None,
    }


def test_a_guest_who_was_a_child_doesnt_take_the_place_of_the_only_grown_up(device):
    other = Device()
    other.choose(little=True)
    device.import_file(other.export())
    assert [one["name"] for one in device.players.values()] == [None, "Guest 2"]


def test_signing_in_to_a_childs_account_never_merges_the_child(device):
    parent = device.current
    device.play("1600")
    account = {"id": "a1", "name": "Cub"}
    with_child(device).player["account"] = account | {"signedIn": False, "cursor": 0}
    outcome = device.ask("sign_in", player=parent, account=account, new_id="new", animals=ANIMALS)
    assert outcome == {"player": device.current, "isInDoubt": False}
    device.ask("join_account", player=parent, owner=device.current)
    assert len(device.players) == 2


def test_answers_from_before_and_during_an_outage_all_go_to_the_child(device):
    finish(with_child(device), at=1000)
    blind = Device()
    blind.write("players", device.current, blind.player | {"id": device.current})
    blind.current = device.current
    finish(blind, at=5000)
    replaced = begin(blind, 2, at=3000, missed=[0, 1])
    device.ask("recover", stand_ins=[blind.player], saves=[replaced])
    assert report(device) == (2 * len(FLIPS), 2 * len(FLIPS) + 2)
    assert (device.player["name"], device.player["little"]) == ("Mia", True)


def test_the_lessons_of_712b5d0_move_into_their_saves():
    stored = json.loads((fixtures_of("712b5d0") / "device.json").read_bytes())
    lessons = json.loads(stored["localStorage"]["war:/:lessons"])["games"]
    stores = stored["indexedDB"]["stores"]
    device = Device(entries={name: stores[name]["entries"] for name in stores}, lessons=lessons)
    ids = {player["name"]: key for key, player in device.players.items()}
    once = copy.deepcopy(device.stores)
    device.start([*lessons, None, {"tries": 3}])
    assert device.stores == once

    (mias,), (leos,) = device.under_way(ids["Mia"]), device.under_way(ids["Leo"])
    open_ones = [
        (each["position"], each["given"]) for each in mias["answers"] if not each["isSolved"]
    ]
    assert (len(mias["answers"]), open_ones) == (10, [(5, "computer")])
    assert [each["isSolved"] for each in leos["answers"]] == [True] * 4
    assert (report(device, ids["Mia"]), report(device, ids["Leo"])) == ((37, 42), (3, 4))
    morning = time_of("2026-12-30T05:00Z")
    assert device.players[ids["Leo"]]["goodnight"] == {"until": morning, "hasBegun": False}
    assert "goodnight" not in device.players[ids["Mia"]]


def test_a_player_keeps_the_numbers_of_their_latest_lesson_of_a_kind(device):
    def last(kind):
        return device.ask("last_chosen", player=device.current, kind=kind)

    products = PRESETS["products"].changes()
    device.begin("1", marks={"origin": "tutor", "chosen": "times=3,8"}, **SHORT)
    device.begin("2", marks={"origin": "tutor", "chosen": "plus=9"}, **SHORT)
    device.begin("3", marks={"origin": "link"}, **products)
    assert [last(kind) for kind in ("products", "sums", "numbers")] == ["times=3,8", "plus=9", None]
    device.begin("4", marks={"origin": "tutor"}, **products)
    assert (last("products"), last("sums")) == (None, "plus=9")
