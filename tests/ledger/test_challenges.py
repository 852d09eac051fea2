"""A challenge is part of the game's record. Seed 1600 is won from the first seat, and 46 lost."""

import pytest

from tests.ledger.device import Device, call, received, sent, yes
from tests.ledger.friend import Friend


def test_games_from_before_there_were_matches_go_by_the_friends_name(device):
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
    assert device.play("646", marks=sent())["score"] == {"friend": None, "won": 1, "lost": 0}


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
            each.own_side(seed, otter) for seed in ("tea", "1600", "milk", "12", "jam")
        )
        assert (tea["player"], tea["finished"], others) == (otter, False, [None] * 3)
        assert each.own_side("tea", device.current) is None
        assert (save["finished"], save["award"]["score"]["won"]) == (True, 1)
        assert save["challenge"] == sent("Fox", "Otty")["challenge"]
        assert call("frames", seed="1600", rules={}, start=save["position"], count=1)[0]["ending"]


def test_someone_elses_challenge_is_told_without_reading_the_history(device):
    device.play("1600", marks=sent("Fox"))
    device.consulted.clear()
    assert device.own_side("tea") is None
    assert device.consulted == [("receive", ["players", "saves"])]


def test_a_match_says_whose_move_it_is_and_how_it_was_signed():
    ada, bob = Friend(), Friend()

    def moves():
        return [
            (each["move"], each.get("sender", "unasked"))
            for me in (ada, bob)
            for each in me.matches()
        ]

    bob.open(ada.send("Bob", "Ada"))
    assert moves() == [("play", "Ada"), ("play", "unasked")]
    for me in (ada, bob):
        me.finish(me.under_way())
    assert moves() == [("wait", "Ada"), ("rematch", "unasked")]
    ada.send("Gran", "Adelheid")
    assert [each["sender"] for each in ada.matches()] == ["Adelheid", "Ada"]


def test_after_crossed_rematches_the_two_never_wait_for_each_other():
    ada, bob = Friend(), Friend()
    bob.open(ada.send())
    for me in (ada, bob):
        me.finish(me.under_way())
    to_bob, to_ada = (me.send("", "", *me.matches()) for me in (ada, bob))
    for me, link in [(ada, to_ada), (bob, to_bob)]:
        me.open(link)
        me.finish(sorted(me.under_way(), key=lambda save: save["challenge"]["role"] == "sent"))
    assert [match["move"] for match in ada.matches() + bob.matches()] == ["rematch", "rematch"]


def test_a_challenge_that_was_removed_is_in_no_match_but_its_link_opens_the_senders_side():
    ada = Friend()
    ada.send("Bob")
    (save,) = ada.under_way()
    ada.ask("remove_save", player=ada.current, link=save["link"])
    assert ada.matches() == []
    assert ada.own_side(save["seed"])["challenge"] == save["challenge"]


def test_the_game_to_play_is_the_oldest_that_was_not_removed():
    ada = Friend()
    seeds = []
    for _ in range(3):
        ada.send("", "", *ada.matches())
        seeds.append(ada.matches()[0]["seeds"][-1])
    assert ada.matches()[0]["toPlay"]["seed"] == seeds[0]
    ada.ask("remove_save", player=ada.current, link=f"seed={seeds[0]}&limit=3")
    assert ada.matches()[0]["toPlay"]["seed"] == seeds[1]


def test_a_friend_keeps_the_name_that_they_were_given_until_it_is_changed():
    ada, bob = Friend(), Friend()
    bob.open(ada.send("Bob"))
    ada.open(bob.send("", "Robert", *bob.matches()))
    assert [save["challenge"]["friend"] for save in ada.under_way()] == ["Bob", "Bob"]
    ada.finish(ada.under_way()[:1])
    ada.ask("name_friend", player=ada.current, seed=ada.matches()[0]["seeds"][0], name="Bobby")
    games = ada.records("saves") + ada.records("results")
    assert {game["challenge"]["friend"] for game in games} == {"Bobby"}
    assert [name for name, *_ in ada.scores() + bob.scores()] == ["Bobby", None]


@pytest.mark.parametrize("do_cross", [False, True])
def test_a_score_by_name_carries_on_in_a_rematch_and_is_mended_by_it(do_cross):
    """Ada's first challenge had no name, and Bob then signed otherwise than she had typed."""
    ada, bob = Friend(), Friend()
    for sender, receiver, seed, friend, name in [
        (ada, bob, "1600", "Bob", None),
        (bob, ada, "46", "Ada", "Robert"),
        (ada, bob, "12", "Robert", "Ada"),
    ]:
        sender.play(seed, marks=sent(friend, name))
        receiver.play(seed, marks=received(name), seat="second")
    assert (len(ada.scores()), len(bob.scores())) == (2, 2)

    link = ada.send("Bob", "Ada", ada.matches()[-1])
    if not do_cross:
        bob.open(link)
    ada.open(bob.send("Ada", "Robert", bob.matches()[0]))
    bob.open(link)
    if do_cross:  # Each had gone on from a different part of it, which the next game joins.
        ada.open(bob.send("Ada", "Robert", bob.matches()[0]))
    for me in (ada, bob):
        me.finish(me.under_way())
    ((_, won, lost),), ((_, *theirs),) = ada.scores(), bob.scores()
    assert ([lost, won], won + lost) == (theirs, 5 + do_cross)


def test_a_released_link_joins_its_senders_match_even_after_a_new_name():
    ada = Friend()
    ada.play("46", marks=received("Fox"), seat="second")
    ada.ask("name_friend", player=ada.current, seed="46", name="Foxy")
    for link in ("seed=1600&seat=second&vs=fox", "seed=12&seat=second"):
        ada.open(link)
        ada.finish(ada.under_way())
    assert ada.scores() == [(None, 0, 1), ("Foxy", 1, 1)]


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
