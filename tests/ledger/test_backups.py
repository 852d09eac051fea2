"""The export file: writing it, reading it and merging it."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ledger.device import Device, no, yes
from tests.released import FIXTURES
from war import WarError
from war.engine import rules as house_rules

BACKUP = Path(__file__).with_name("backup_version_1.json").read_text(encoding="utf-8")
NOTHING = {"games": 0, "saves": 0, "unknown": 0, "players": 0}


def contents(device):
    """Everything but what only this device needs to know."""
    return {
        player["name"]: (
            player["totals"],
            device.games(key),
            {
                (save["link"], save["position"], save["round"])
                for save in device.records("saves", key)
                if save["position"] and not save["finished"]
            },
            [player.get(choice) for choice in ("avatar", "little", "confusions", "unknown")],
            player["account"] and player["account"]["id"],
        )
        for key, player in device.players.items()
    }


def released_device():
    stores = json.loads((FIXTURES / "device.json").read_bytes())["indexedDB"]["stores"]
    entries = {name: store["entries"] for name, store in stores.items() if name != "lookAhead"}
    return Device(entries=copy.deepcopy(entries)), entries


def test_the_last_releases_records_open_whole_with_replays_counted_out():
    device, entries = released_device()
    for store in ("results", "saves", "setAside"):
        assert list(device.stores[store].values()) == [record for _, record in entries[store]]
    for key, stored in entries["players"]:
        corrected = {"wins": 3, "streak": 2, "bestStreak": 2, "wars": 23}
        totals = stored["totals"] | (corrected if stored["name"] == "Otter" else {})
        assert device.players[key].items() >= (stored | {"totals": totals}).items()
        assert device.ask("check_saves", player=key) is None
        device.ask("rename_player", player=key, name=stored["name"] or "Named")


def test_the_last_releases_export_opens_whole(device):
    added = device.import_file((FIXTURES / "export.json").read_bytes())
    assert added == {"games": 9, "saves": 3, "unknown": 0, "players": 3}
    original, _ = released_device()
    assert contents(device) == contents(original)
    assert list(device.stores["setAside"].values()) == list(original.stores["setAside"].values())
    assert original.import_file((FIXTURES / "export.json").read_bytes()) == NOTHING
    assert len(original.stores["setAside"]) == 1


@st.composite
def devices(draw):
    device = Device()
    seeds = st.lists(st.sampled_from(["1600", "46", "646", "388"]), max_size=3)
    for name in [None, *draw(st.sets(st.sampled_from(["Anna", "Ben", "Ёжик"])))]:
        if name:
            device.add(name)
        for seed in draw(seeds):
            device.play(seed)
        for seed in draw(seeds):
            device.begin(seed, draw(st.integers(1, 9)))
        if draw(st.booleans()):
            device.ask("prefer", player=device.current, choices={"avatar": "fox", "little": True})
            device.ask("note_mistake", player=device.current, ranks=["6", "9"])
    return device


@settings(derandomize=True, max_examples=25, deadline=None)
@given(devices())
def test_an_export_gives_an_empty_device_the_same_players_totals_and_saves(device):
    empty = Device()
    empty.import_file(device.export())
    expected = contents(device)
    if expected[None] == contents(Device())[None] and len(expected) > 1:
        del expected[None]  # A guest who has never played isn't worth a place.
    assert contents(empty) == expected


@settings(derandomize=True, max_examples=25, deadline=None)
@given(devices(), devices(), st.sampled_from([yes, no]))
def test_merging_twice_equals_merging_once(device, other, answer):
    device.import_file(other.export(), answer)
    once = copy.deepcopy(device.stores)
    assert device.import_file(other.export()) == NOTHING
    assert device.stores == once


def test_two_guests_merged_once_and_then_named_apart_stay_apart(device):
    other = Device()
    device.play("1600")
    other.play("12")
    asked = []
    device.import_file(other.export(), lambda question: not asked.append(question))
    assert asked == [{"giver": None, "taker": None, "games": 1}]
    device.rename("Anna")
    other.rename("Ben")
    other.play("646")
    device.import_file(other.export())
    assert device.points == {"Anna": 60, "Ben": 60}


def test_no_keeps_namesakes_apart(device):
    other = Device()
    for each, seed in ((device, "1600"), (other, "12")):
        each.play(seed)
        each.add("Anna")
        each.play(seed)
    assert device.import_file(other.export(), no)["players"] == 2
    assert device.points == {None: 30, "Anna": 30, "Guest 2": 30, "Anna 2": 30}


def test_a_save_arrives_unless_it_is_behind_or_was_finished_since(device):
    device.rename("Anna")
    for seed in ("12", "46", "646"):
        device.begin(seed, 5)
    file = device.export()
    device.begin("12", 9)
    device.begin("46", 1)
    device.play("646")
    assert device.import_file(file) == NOTHING | {"saves": 1}
    under_way = {save["seed"]: save["position"] for save in device.records("saves")}
    assert under_way.items() >= {"12": 9, "46": 5}.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_reads_the_same_however_it_was_saved(device, encoding):
    device.import_file(BACKUP.encode())
    assert device.points == {"Ёжик": 60}
    edited = json.dumps(json.loads(BACKUP), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    edited = edited.replace("1798000000000", "1.798e12")
    assert device.import_file(edited.encode(encoding)) == NOTHING


@pytest.mark.parametrize(
    ("file", "code", "where"),
    [
        (b"", "file_wrong", None),
        (b'{"players": []}', "file_wrong", None),
        (b"\x89PNG\r\n\x1a\n", "file_wrong", None),
        (b"[" * 100_000, "file_wrong", None),
        (BACKUP[:-40].encode(), "file_cut", None),
        (BACKUP.encode("utf-16")[:-41], "file_cut", None),
        (BACKUP.replace('"slow"', "NaN").encode(), "file_cut", None),
        (BACKUP.encode("cp1251"), "file_encoding", None),
        (BACKUP.encode().ljust(20_000_001), "file_large", None),
        (BACKUP.replace('"version": 1', '"version": 2').encode(), "file_newer", None),
        (BACKUP.replace("1798000000000", '"noon"').encode(), "file_damaged", "players[0].games[0]"),
        (BACKUP.replace('"Ёжик"', "7").encode(), "file_damaged", "players[0].name"),
        (BACKUP.replace('"46"', '"!!!"').encode(), "file_refused", "players"),
        (BACKUP.replace('"position": 2', '"position": 9999').encode(), "file_refused", "players"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_file_is_refused_with_its_cause(device, file, code, where):
    before = copy.deepcopy(device.stores)
    with pytest.raises(WarError) as refused:
        device.import_file(file)
    assert (refused.value.code, refused.value.details.get("where")) == (code, where)
    assert device.stores == before


def test_games_under_unknown_rules_are_kept_exported_and_taken_up_once_known(device, monkeypatch):
    newer = Device()
    newer.play("1600")
    newer.play("12", jokers="yes")
    newer.begin("46", jokers="yes")
    file, expected = newer.export(), contents(newer)
    with monkeypatch.context() as older:
        older.delitem(house_rules.ALLOWED, "jokers")
        assert device.import_file(file) == NOTHING | {"games": 1, "unknown": 2}
        assert device.import_file(file) == NOTHING
        passed_on = device.export()
    device.ask("open_ledger")
    third = Device()
    third.import_file(passed_on)
    assert contents(third) == expected
    assert contents(device)[None][:3] == expected[None][:3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"position": "three"}, "save_damaged"),
        ({"position": 9999}, "save_damaged"),
        ({"seed": "other"}, "save_damaged"),
        ({"version": 2}, "save_newer"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_doesnt_spoil_an_export(device, change, cause):
    spoiled = device.begin("12") | change
    device.write("saves", [device.current, "seed=12"], spoiled)
    other = Device()
    other.import_file(device.export())
    assert device.ask("check_saves", player=device.current) == cause
    for each in (device, other):
        assert [kept["record"] for kept in each.stores["setAside"].values()] == [spoiled]
        assert each.stores["saves"] == {}


def test_a_challenge_that_was_sent_but_not_begun_is_carried_over():
    phone, tablet = Device(), Device()
    phone.begin("dealt-only", position=0)
    sent = phone.begin("sent", position=0) | {"vs": "Bob"}
    phone.write("saves", [phone.current, sent["link"]], sent)
    tablet.import_file(phone.export())
    assert [(save["seed"], save["vs"]) for save in tablet.records("saves")] == [("sent", "Bob")]
