"""The export file: writing it, reading it and merging it."""

import copy
import json
import re
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ledger.device import Device, call, first_try, learning, no, received, sent, yes
from tests.released import RELEASES, fixtures_of
from war import WarError
from war.engine import rules as house_rules
from war.ledger.claims import challenge_of
from war.ledger.records import Account, Player, Result, Save

BACKUP = Path(__file__).with_name("backup_version_1.json").read_text(encoding="utf-8")
NOTHING = {"games": 0, "saves": 0, "unknown": 0, "players": 0, "damaged": 0, "joined": []}
# What only this device needs: its session and its place in a sync, which tab played a game, the way
# back from it, tonight's goodnight, and the award and the tally, which an unfinished game lacks.
STAYS_BEHIND = {
    Player: {"goodnight", "onlyTaps"},
    Account: {"signedIn", "cursor", "check", "caughtUp", "wasEnded", "standing"},
    Result: {"uploaded", "saveId"},
    Save: {"id", "left", "isPutAway", "award", "tally", "recap", "earned"},
}


def travelling(shape, record):
    return {name: record[name] for name in record.keys() - STAYS_BEHIND[shape]}


def contents(device):
    """Every stored field but those that stay behind."""
    return {
        key: {
            Player: [player | {"account": None, "unknown": player.get("unknown", [])}],
            Account: [travelling(Account, link) for link in [player["account"]] if link],
            Result: [travelling(Result, result) for result in device.records("results", key)],
            Save: [travelling(Save, save) for save in device.under_way(key)],
        }
        for key, player in device.players.items()
    }


def with_challenge(record):
    """Release 1's way of marking a save as a challenge is the one thing that changes."""
    challenge = "position" in record and challenge_of(record)
    rest = {name: value for name, value in record.items() if name != "vs"}
    return rest | {"challenge": challenge} if challenge else rest


def released_device(release):
    stores = json.loads((fixtures_of(release) / "device.json").read_bytes())["indexedDB"]["stores"]
    entries = {name: store["entries"] for name, store in stores.items() if name != "lookAhead"}
    return Device(entries=copy.deepcopy(entries)), entries


@pytest.mark.parametrize("release", RELEASES)
def test_an_earlier_releases_records_open_whole(release):
    device, entries = released_device(release)
    for store in ("results", "saves", "setAside"):
        stored = [record for _, record in entries[store]]
        assert list(device.stores[store].values()) == list(map(with_challenge, stored))
    for key, stored in entries["players"]:
        if (release, stored["name"]) == ("892e7b2", "Otter"):  # It counted a replay as a win.
            stored["totals"] |= {"wins": 3, "streak": 2, "bestStreak": 2, "wars": 23}
        assert device.players[key] | {"counted": None} == stored | {"counted": None}
        assert device.ask("check_saves", player=key) is None
        device.ask("rename_player", player=key, name=stored["name"] or "Named")


@pytest.mark.parametrize("release", RELEASES)
def test_an_earlier_releases_export_opens_whole(device, release):
    file = (fixtures_of(release) / "export.json").read_bytes()
    original, _ = released_device(release)
    device.import_file(file)
    assert device.players.keys() == original.players.keys()
    for key, player in original.players.items():
        assert device.games(key) == original.games(key)
        assert contents(device)[key][Player] == contents(original)[key][Player]
        assert (device.players[key]["account"] or {}).get("id") == (player["account"] or {}).get(
            "id"
        )
        saves = [
            [(save["link"], save["position"], challenge_of(save)) for save in each.under_way(key)]
            for each in (device, original)
        ]
        assert saves[0] == saves[1]
    assert list(device.stores["setAside"].values()) == list(original.stores["setAside"].values())
    assert original.import_file(file) == NOTHING
    assert len(original.stores["setAside"]) == 1


def test_the_last_releases_challenge_and_daily_deal_still_count():
    device, _ = released_device("79b0fc9")
    sides = (device.own_side("u98y2bcyjy", key) for key in device.players)
    (own,) = filter(None, sides)
    assert own["challenge"] == sent("Badger")["challenge"]
    assert device.ask("daily_streak", player=own["player"], day="2026-12-30", link="")["days"] == 1


SEEDS = st.lists(st.sampled_from(["1600", "46", "646", "daily-2026-12-23"]), max_size=3)
TIMES = count(1000)
FRIENDS = st.sampled_from([None, "Fox", "Ёж"])
MARKS = st.builds(
    lambda challenge, origin: challenge | origin,
    st.just({"challenge": sent()["challenge"] | {"match": "0123abcd", "at": 5}})
    | st.just({})
    | st.builds(sent, FRIENDS, FRIENDS)
    | st.builds(received, FRIENDS),
    st.sampled_from([{}, {"origin": "fresh"}, {"origin": "link"}, {"origin": "tutor"}]),
)
TRAITS = {
    "avatar": st.sampled_from(["fox", "panda"]),
    "little": st.sampled_from([True, False, "value"]),
    "voice": st.booleans(),
    "confusions": st.builds(lambda times: {"6 9": times}, st.integers(1, 3)),
    "learning": st.builds(learning, st.integers(1, 3)),
    "album": st.just({"version": 1, "kinds": {"sums": {"7 8": "gold", "1 2": "silver"}}}),
    "aliases": st.just(["once"]),
    "unknown": st.just([{"seed": "x", "rules": {"to_come": 1}, "finishedAt": 1, **sent("Fox")}]),
}


@st.composite
def devices(draw):
    device = Device()
    for name in [None, *draw(st.sets(st.sampled_from(["Anna", "Ben", "Ёжик"])))]:
        if name:
            device.add(name)
        device.player.update(draw(st.fixed_dictionaries({}, optional=TRAITS)))
        if not name:
            device.player.pop("little", None)
        if name and draw(st.booleans()):
            account = {"id": device.current.encode().hex(), "name": name}
            device.player["account"] = account | {"signedIn": True, "cursor": 3}
        for seed in draw(SEEDS):
            device.play(seed, marks=draw(MARKS), minutes_east=draw(st.sampled_from([-480, 780])))
        for seed in draw(SEEDS) or ["tea"]:
            answers = {"answers": [first_try(1, "you", at=next(TIMES))]} if name else {}
            chosen = draw(st.sampled_from([{}, {"chosen": "times=3,4"}]))
            device.begin(seed, draw(st.integers(1, 9)), marks=draw(MARKS) | answers | chosen)
    return device


def test_every_stored_field_survives_export_and_import():
    met = {shape: set(fields) for shape, fields in STAYS_BEHIND.items()}

    @settings(derandomize=True, max_examples=25, deadline=None)
    @given(devices())
    def round_trip(device):
        empty = Device()
        empty.import_file(device.export())
        assert contents(empty) == contents(device)
        for records in contents(device).values():
            for shape in met:
                met[shape].update(*records[shape])

    round_trip()
    # So a new field fails here until it either travels or is said to stay behind.
    assert met == {shape: set(shape.__annotations__) for shape in met}


def test_an_export_is_one_question_however_many_players_there_are(device):
    for number in range(30):
        device.add(f"Pupil {number}")
    device.consulted.clear()
    device.export()
    assert len(device.consulted) == 1


@settings(derandomize=True, max_examples=25, deadline=None)
@given(devices(), devices(), st.sampled_from([yes, no]))
def test_merging_twice_equals_merging_once(device, other, answer):
    device.import_file(other.export(), answer)
    once = copy.deepcopy(device.stores)
    assert device.import_file(other.export()) == NOTHING
    assert device.stores == once


def test_the_question_says_who_is_a_child_and_the_summary_who_was_joined(device):
    other = Device()
    device.rename("Mia")
    other.rename("MIA")
    other.ask("prefer", player=other.current, choices={"little": True})
    asked = []
    added = device.import_file(other.export(), lambda doubt: not asked.append(doubt))
    [doubt] = asked
    assert (doubt["giver"]["isChild"], doubt["taker"]["isChild"]) == (True, False)
    assert (doubt["stays"], doubt["leaves"], doubt["staysChild"]) == ("Mia", "MIA", False)
    assert (added["joined"], device.player.get("little")) == (["Mia"], None)


def test_two_guests_merged_once_and_then_named_apart_stay_apart(device):
    other = Device()
    device.play("1600")
    other.play("12")
    asked = []
    device.import_file(other.export(), lambda doubt: not asked.append(doubt))
    assert [(each["giver"]["id"], each["taker"]["id"]) for each in asked] == [
        (other.current, device.current)
    ]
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


def link(device, account):
    device.player["account"] = {"id": account, "name": "Fox", "signedIn": False, "cursor": 0}


@pytest.mark.parametrize("name", ["Anna", None])
@pytest.mark.parametrize(
    "leave_a_trace",
    [
        lambda device: device.choose(little=True),
        lambda device: device.choose(avatar="panda"),
        lambda device: device.begin("12"),
        lambda device: link(device, "a1"),
    ],
    ids=["little", "an animal", "a save", "an account"],
)
def test_a_namesake_with_no_games_is_still_asked_about(device, name, leave_a_trace):
    other = Device()
    for each in (device, other) if name else ():
        each.rename(name)
    device.play("1600")
    leave_a_trace(other)
    before, asked = contents(device), []
    device.import_file(other.export(), asked.append)
    assert (len(asked), len(device.players)) == (1, 2)
    assert contents(device)[device.current] == before[device.current]


def test_yes_brings_the_settings_and_the_account_and_joins_what_was_learned(device):
    other = Device()
    for each, at in ((device, 1), (other, 2)):
        each.add("Anna")
        each.learn(at)
    other.choose(voice=False, avatar="panda")
    link(other, "a1")
    device.import_file(other.export(), yes)
    anna = device.player
    assert (anna["voice"], anna["avatar"], anna["account"]["id"]) == (False, "panda", "a1")
    assert [game["at"] for game in anna["learning"]["kinds"]["fives"]] == [1, 2]


def test_two_accounts_are_two_people(device):
    other = Device()
    for each, account in ((device, "a1"), (other, "a2")):
        each.rename("Anna")
        link(each, account)
    device.import_file(other.export())
    assert [player["account"]["id"] for player in device.players.values()] == ["a1", "a2"]


def test_an_accounts_owner_isnt_taken_for_a_namesake_in_the_file_too(device):
    other = Device()
    device.rename("Anna")
    link(device, "a1")
    other.rename("Anna")
    other.play("1600")
    other.add("Ben")
    link(other, "a1")
    other.play("46")
    device.import_file(other.export())
    assert device.points == {"Anna": 0, "Anna 2": 30}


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
        (BACKUP.replace('"games": [', '"games": [' + "0," * 50_000).encode(), "file_long", None),
        (BACKUP.replace('"version": 1', '"version": 2').encode(), "file_newer", None),
        (BACKUP.replace("1798000000000", '"noon"').encode(), "file_damaged", "players[0].games[0]"),
        (BACKUP.replace('"Ёжик"', "7").encode(), "file_damaged", "players[0].name"),
        (BACKUP.replace('"46"', '"!!!"').encode(), "file_refused", "players[0]"),
        (
            BACKUP.replace('"position"', '"challenge": 1, "position"').encode(),
            "file_damaged",
            "players[0].saves[0].challenge",
        ),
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
        older.setitem(house_rules.ALLOWED, "jokers", ("no",))
        assert device.import_file(file) == NOTHING | {"games": 1, "unknown": 2}
        assert device.import_file(file) == NOTHING
        passed_on = device.export()
    device.start()
    third = Device()
    third.import_file(passed_on)
    assert contents(third) == contents(device) == expected


def test_a_save_that_turns_out_to_be_impossible_is_set_aside_and_locks_nothing(device, monkeypatch):
    newer = Device()
    newer.play("12", jokers="yes")
    newer.begin("46", jokers="yes")
    file = newer.export().replace(b'"position":2', b'"position":99999')
    with monkeypatch.context() as older:
        older.setitem(house_rules.ALLOWED, "jokers", ("no",))
        device.import_file(file)
    device.start()
    third = Device()
    assert third.import_file(file) == NOTHING | {"games": 1, "damaged": 1}
    for each in (device, third):
        assert (len(each.games()), each.player.get("unknown", [])) == (1, [])
        assert [kept["record"]["position"] for kept in each.stores["setAside"].values()] == [99999]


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
    phone.begin("sent", position=0, marks=sent("Bob"))
    tablet.import_file(phone.export())
    assert [save["seed"] for save in tablet.records("saves")] == ["sent"]


@pytest.mark.parametrize("release", RELEASES)
def test_all_of_a_released_export_can_be_read(release):
    assert call("read_backup", (fixtures_of(release) / "export.json").read_bytes())["unread"] == []


@settings(derandomize=True, max_examples=10, deadline=None)
@given(devices())
def test_all_of_todays_export_can_be_read(device):
    assert call("read_backup", device.export())["unread"] == []


def test_retyped_days_are_set_aside_and_told_and_the_mended_file_then_imports(device):
    device.rename("Mia")
    device.learn(1)
    device.play("1600")
    whole = device.export()
    retyped = re.sub(rb'"day":"(\d+)-(\d+)-(\d+)"', rb'"day":"\3/\2/\1"', whole)
    told = [(each["name"], each["keys"]) for each in call("read_backup", retyped)["unread"]]
    assert told == [("Mia", ["learning"]), ("Mia", ["day"])]

    other = Device()
    other.import_file(retyped)
    assert b'"day":"01/01/2027","right":1,"asked":1,"answers":["5 2 you -"]' in other.export()
    other.import_file(whole)
    assert other.player["learning"] == device.player["learning"]


@pytest.mark.parametrize(
    "damage",
    [
        {"album": {"version": 1, "kinds": {"sums": {"7 8": "bronze"}}}},
        {"learning": {"version": 2, "kinds": {}}},
        {"confusions": {"6 9": "two"}},
        {"voice": "yes"},
        {"aliases": [7]},
        {"stickers": ["of a later release"]},
    ],
)
def test_whatever_is_not_read_of_a_player_is_set_aside(device, damage):
    device.rename("Mia")
    file = json.loads(device.export())
    file["players"][0] |= damage
    other = Device()
    other.import_file(json.dumps(file).encode())
    assert [each["record"] for each in other.stores["setAside"].values()] == [damage]


def test_a_player_who_is_listed_twice_keeps_the_answers_of_both(device):
    device.rename("Mia")
    file = json.loads(device.export())
    file["players"] = [file["players"][0] | {"learning": learning(at)} for at in (1, 2)]
    other = Device()
    other.import_file(json.dumps(file).encode())
    assert [each["at"] for each in other.player["learning"]["kinds"]["fives"]] == [1, 2]
