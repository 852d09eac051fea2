import json

import pytest

from tests.known_games import KNOWN_GAMES
from war import PRESETS, Game, Rules
from war.cli.main import main


def test_json_gives_every_known_result(capsys):
    for row in KNOWN_GAMES:
        source = (
            [row["seed"]] if row["seed"] else ["--you", row["you"], "--computer", row["computer"]]
        )
        flags = [f"--{name}={value}" for name, value in row["rules"].items()]
        assert main(["play", *source, *flags, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == row["result"]


@pytest.mark.parametrize(
    ("arguments", "seed", "rules"),
    [
        (["1", "--preset", "Numbers"], "1", PRESETS["numbers"]),
        (["1", "--limit", "1,000", "--preset", "quick"], "1", PRESETS["brisk"]),
        (["Play <https://example.org/%23seed=tea&amp;down=1>!"], "tea", Rules(down=1)),
        (["#seed=1&down=1&vs=Ann", "--seat", "second"], "1", Rules(down=1, seat="second")),
        (["#seed=1&down=1", "--preset", "brisk"], "1", PRESETS["brisk"]),
        (["no limit=5"], "no-limit-5", Rules()),
    ],
)
def test_flags_change_a_preset_or_a_link(capsys, arguments, seed, rules):
    assert main(["play", *arguments, "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == Game.from_seed(seed, rules).finish().as_json()
    assert printed.err == ""


def test_doubts_about_a_link_are_told_apart_from_the_game(capsys):
    main(["play", "#seed=tea,enjoy&donw=1", "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["seed"] == "tea-enjoy"
    assert "not used from the link: donw" in printed.err
    assert "may also mean #seed=tea\n" in printed.err


def test_each_seed_gets_a_line(capsys):
    main(["play", "46", "1600", "--json"])
    assert [json.loads(line)["rounds"] for line in capsys.readouterr().out.splitlines()] == [22, 24]


def test_a_game_is_told_round_by_round(capsys):
    main(["play", "--you", "9C 2C 3C 4C AC", "--computer", "9H 2H 3H 4H KH"])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Round 1      9C against 9H   War!",
        "            (2C 3C 4C) AC against (2H 3H 4H) KH  You take 10: 10 to 0.",
        "You win: every card is taken.",
        "1 round, 1 war.",
    ]


@pytest.mark.parametrize(
    ("compare", "told"),
    [
        ("sum", "3C + 6C = 9 against 4H + 2H = 6 You take 4: 4 to 0."),
        ("difference", "6C - 3C = 3 against 4H - 2H = 2 You take 4: 4 to 0."),
        ("product", "3C x 6C = 18 against 4H x 2H = 8 You take 4: 4 to 0."),
        ("fraction", "3C / 6C = 1/2 against 2H / 4H = 1/2 War! But there are too few"),
    ],
)
def test_two_cards_are_told_as_they_are_read(capsys, compare, told):
    main(["play", "--you", "3C 6C", "--computer", "4H 2H", "--compare", compare])
    assert told in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("seed", "words"),
    [
        ("4", "level goes to you"),
        ("4", "every 52 rounds"),
        ("388", "you have too few cards"),
        ("#seed=4&seat=second", "level goes to the first seat"),
        ("#seed=17&deck=40&down=1&pickup=winner&limit=15&aces=low&compare=sum", "one card left"),
    ],
)
def test_endings_are_explained(capsys, seed, words):
    main(["play", seed])
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1", "\n!"], "no letter"),
        (["--you", "AX", "--computer", "2C"], '"AX" is not a card'),
        (["--you", "AC"], "both --you and --computer"),
        (["1", "--down", "9"], "3, 2, 1 or 0"),
        (["1", "--jokers"], "--jokers"),
        (["1", "--preset", "fast"], "the presets are classic, brisk"),
        (["example.org/war/"], "names no deal"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stopped:
        raise SystemExit(main(["play", *arguments]))
    output = capsys.readouterr()
    assert (stopped.value.code, output.out, output.err.count("\n")) == (2, "", 1)
    assert cause in output.err
