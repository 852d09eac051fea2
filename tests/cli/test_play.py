import json

import pytest

from tests.known_games import KNOWN_GAMES
from war.cli.main import main


def test_json_gives_every_known_result(capsys):
    for row in KNOWN_GAMES:
        source = (
            [row["seed"]] if row["seed"] else ["--you", row["you"], "--computer", row["computer"]]
        )
        flags = [f"--{name}={value}" for name, value in row["rules"].items()]
        assert main(["play", *source, *flags, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == row["result"]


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
    ("seed", "words"),
    [("4", "level goes to you"), ("4", "every 52 rounds"), ("388", "you have too few cards")],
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
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stopped:
        raise SystemExit(main(["play", *arguments]))
    output = capsys.readouterr()
    assert (stopped.value.code, output.out, output.err.count("\n")) == (2, "", 1)
    assert cause in output.err
