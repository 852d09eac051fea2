"""A challenge is part of the game's record. Seed 1600 is won from the first seat, and 46 lost."""

import pytest

from tests.ledger.device import Device, call, received, sent, yes


def test_the_score_against_a_friend_runs_on_however_their_name_is_typed(device):
    scores = [
        device.play("1600", marks=sent("İpek")),
        device.play("12", marks=received("ipek"), seat="second"),
        device.play("46", marks=received("Fox"), seat="second"),
        device.play("1600", marks=sent("IPEK")),
    ]
    assert [tuple(award["score"].values()) for award in scores] == [
        ("İpek", 1, 0),
        ("ipek", 1, 1),
        ("Fox", 1, 0),
        ("ipek", 1, 1),  # A deal counts once.
    ]
    assert "score" not in device.play("646", marks=sent())


def test_a_sender_is_known_finished_or_not_and_after_an_import(device):
    device.rename("Otter")
    otter = device.current
    device.begin("tea", 0, marks=sent("Fox"))
    device.play("1600", marks=sent("Fox", "Otty"))
    device.begin("milk", 0, marks=received("Fox"), seat="second")
    device.play("12")
    device.write("saves", [otter, "seed=1600"], None)  # As the page does at the next deal.
    device.add("Cub")
    other = Device()
    other.import_file(device.export())
    for each in (device, other):
        tea, save, *others = (
            each.ask("own_challenge", player=otter, seed=seed)
            for seed in ("tea", "1600", "milk", "12", "jam")
        )
        assert (tea["player"], tea["finished"], others) == (otter, False, [None] * 3)
        assert each.ask("own_challenge", player=device.current, seed="tea") is None
        assert (save["finished"], save["award"]["score"]["won"]) == (True, 1)
        assert save["challenge"] == sent("Fox", "Otty")["challenge"]
        assert call("frames", seed="1600", rules={}, start=save["position"], count=1)[0]["ending"]


def test_someone_elses_challenge_is_told_without_reading_the_history(device):
    device.play("1600", marks=sent("Fox"))
    device.consulted.clear()
    assert device.ask("own_challenge", player=device.current, seed="tea") is None
    assert device.consulted == [("own_challenge", ["players", "saves"])]


def test_the_last_name_sent_is_that_of_the_latest_challenge(device):
    names = [device.ask("last_sender", player=device.current)]
    for step in (
        lambda: device.begin("tea", 0, marks=sent(sender="Otter")),
        lambda: device.play("1600", marks=sent(sender="Otty")),
        lambda: device.play("46", marks=received("Fox"), seat="second"),
        lambda: device.begin("milk", 0, marks=sent()),
    ):
        step()
        names.append(device.ask("last_sender", player=device.current))
    assert names == [None, "Otter", "Otty", "Otty", None]


@pytest.mark.parametrize(
    ("marks", "rules", "expected"),
    [
        ({"vs": "Fox", "origin": "fresh"}, {}, sent("Fox")),
        ({"vs": "Fox"}, {}, sent("Fox")),
        ({"vs": "Freund", "origin": "fresh"}, {}, sent()),
        ({"vs": "Fox", "origin": "link"}, {}, received("Fox")),
        ({"vs": "Fox"}, {"seat": "second"}, received("Fox")),
        ({"origin": "link"}, {"seat": "second"}, received()),
        ({"origin": "link"}, {}, {"challenge": None}),
    ],
)
def test_an_earlier_releases_save_keeps_its_challenge(device, marks, rules, expected):
    device.begin("tea", marks=marks, **rules)
    device.begin("1600", marks=marks, **rules)
    device.start()
    assert not any("vs" in save for save in device.records("saves"))
    device.ask("finish", save=device.records("saves")[0], minutes_east=0)
    other = Device()
    other.import_file(device.export())
    games = other.records("saves") + other.records("results")
    assert [game.get("challenge") for game in games] == [expected["challenge"]] * 2


def test_a_game_from_the_server_gains_its_challenge_from_a_backup(new_device):
    tablet, phone = new_device(), new_device()
    tablet.play("1600", marks=sent("Fox"))
    tablet.sign("up", "Otter", yes)
    tablet.sync()
    phone.sign("in", "Otter")
    phone.sync()
    assert phone.import_file(tablet.export())["games"] == 0
    assert phone.play("12", marks=sent("Fox"))["score"]["won"] == 2
    assert phone.records("results")[0]["uploaded"]


def test_an_unfinished_game_can_be_removed(device):
    kept = device.begin("milk")
    device.ask("remove_save", player=device.current, link=device.begin("tea")["link"])
    assert device.records("saves") == [kept]
