"""`war.simulate`, as a script or a notebook calls it."""

import subprocess
import sys

import pytest

import war


def test_a_row_tells_its_game():
    played = war.simulate(4)
    assert list(played) == played.rows
    assert played.rows[3] == {
        "seed": 4,
        "rules": "classic",
        "winner": "you",
        "reason": "limit",
        "rounds": 1000,
        "wars": 7,
        "your_cards": 26,
        "computer_cards": 26,
        "your_aces": 1,
        "biggest_war": 10,
        "war_chain": 1,
        "lead_changes": 6,
        "comeback": 20,
        "loop_since": 429,
        "loop_period": 52,
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"games": games}, "whole number") for games in (0, 2.5, None, True)),
        ({"rules": "fast"}, "no preset"),
        ({"wild": "yes"}, "no rule"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(war.WarError, match=cause):
        war.simulate(**arguments)


def test_a_script_needs_no_guard_and_loads_nothing_that_the_page_lacks(tmp_path):
    script = tmp_path / "lesson.py"
    script.write_text(
        "import sys\n"
        "from war import *\n"
        "print(len(simulate(600, limit=1)), {'multiprocessing', 'rich', 'html'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "600 set()\n"


def test_the_package_lists_its_names_and_has_no_others():
    assert {"Game", "simulate"} <= set(dir(war))
    assert not hasattr(war, "Gmae")
