import csv
import json
import os
import signal
import statistics
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from war import Game, Rules, simulate
from war.cli.main import main
from war.simulation import workers
from war.simulation.figures import FIGURES

needs_signals = pytest.mark.skipif(os.name != "posix", reason="process groups and terminals")


@pytest.fixture
def simulated(capsys):
    def simulated(flags):
        assert main(["simulate", *flags.split(), "--json"]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out)

    return simulated


def test_the_known_figures_of_20000_classic_games(simulated):
    report = simulated("--games 20,000")
    assert report["median_rounds"] == FIGURES["classic"]["median_rounds"]
    assert report["games"] == 20_000
    assert report["wins"] == {"you": 11_198, "computer": 8_802}
    assert report["endings"] == {"short": 10_166, "all_cards": 6_086, "limit": 3_748}
    assert report["level_at_limit"] == 1_648
    assert report["loops"] == report["level_loops"] == 1_523
    assert (round(report["mean_rounds"], 1), round(report["mean_wars"], 2)) == (484.7, 16.45)


def test_the_number_of_cores_changes_nothing(simulated):
    flags = "--games 1001 --deck 32 --limit 60 --jobs"
    assert simulated(f"{flags} 1") == simulated(f"{flags} 3")


@pytest.mark.parametrize("count", [2, 101, 300])
def test_statistics_agree_with_a_list_of_all_the_games(simulated, count):
    report = simulated(f"--games {count} --pickup winner --jobs 1")
    games = [Game.from_seed(str(seed), Rules(pickup="winner")) for seed in range(1, count + 1)]
    lengths = [game.finish().rounds for game in games]
    assert report["mean_rounds"] == statistics.mean(lengths)
    assert report["mean_rounds_error"] == pytest.approx(statistics.stdev(lengths) / count**0.5)
    assert report["median_rounds"] == statistics.median(lengths)
    assert report["median_wars"] == statistics.median(game.wars for game in games)
    for percent, rounds in report["percentile_rounds"].items():
        below, within = (sum(one <= most for one in lengths) for most in (rounds - 1, rounds))
        assert 100 * below < int(percent) * count <= 100 * within
    assert sum(bar["games"] for bar in report["histogram"]) == count
    for bar in report["histogram"]:
        assert bar["games"] == sum(bar["least"] <= one <= bar["most"] for one in lengths)
    assert {name: record["seed"] for name, record in report["records"].items()} == {
        "shortest": min(games, key=lambda game: game.rounds).seed,
        "longest": max(games, key=lambda game: game.rounds).seed,
        "biggest_war": max(games, key=lambda game: game.biggest_war).seed,
    }


def test_a_record_can_be_played_as_printed(capsys):
    main(["simulate", "--games", "50", "--deck", "32", "--pickup", "winner"])
    text = capsys.readouterr().out
    assert text.startswith("Seeds 1 to 50, house rules deck=32 pickup=winner.")
    line = next(line for line in text.splitlines() if "Shortest" in line)
    _, rounds, _, _, *command = line.split()
    main([*command, "--json"])
    assert json.loads(capsys.readouterr().out)["rounds"] == int(rounds)


def test_one_game_without_a_war_has_no_error_and_no_biggest_war(simulated):
    report = simulated("--games 1 --limit 1")
    assert (report["mean_wars"], report["mean_rounds_error"]) == (0, None)
    assert list(report["records"]) == ["shortest", "longest"]
    assert main(["simulate", "--games", "1", "--limit", "1"]) == 0


def test_the_library_and_the_csv_have_the_same_rows_in_order(capsys, simulated):
    flags = "--games 520 --preset fractions --limit 5"
    played = simulate(520, "fractions", limit=5)
    assert played.summary == simulated(f"{flags} --jobs 1")
    assert main(["simulate", *flags.split(), "--csv", "--jobs", "2"]) == 0
    assert list(csv.DictReader(capsys.readouterr().out.splitlines())) == [
        {column: "" if cell is None else str(cell) for column, cell in row.items()}
        for row in played
    ]


def test_rows_stream_and_stop_with_their_reader():
    with endless_simulation("--csv") as process:
        assert [process.stdout.readline()[:5] for _ in range(2)] == [b"seed,", b"1,cla"]
        process.stdout.close()
        assert (process.stderr.read(), process.wait(timeout=60)) == (b"", 0)


def test_progress_is_reported_up_to_the_last_game():
    reported = []
    workers.simulate(600, Rules(limit=1), 1, reported.append)
    assert reported == [250, 500, 600]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--games"),
        ("--games 0", "whole number from 1"),
        ("--games many", "whole number from 1"),
        ("--games 5 --jobs 0", "--jobs"),
        ("--games 5 --csv --json", "not allowed with"),
        ("--games 5 --deck 54", "52, 40, 36, 32 or 20"),
    ],
)
def test_bad_flags_are_named(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(["simulate", *flags.split()]))
    assert cause in capsys.readouterr().err


@contextmanager
def endless_simulation(*flags, stderr=subprocess.PIPE):
    """In a process group of its own, as a shell would start it."""
    command = [sys.executable, "-m", "war", "simulate", "--games", "1000000000", "--jobs", "2"]
    terminal = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*command, *flags],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=terminal,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def first_worker(process):
    """Waits for it. It is caught while Python is still starting up: the hardest moment."""
    while True:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(timeout=0.005)
        for child in psutil.Process(process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if "--multiprocessing-fork" in child.cmdline():
                    return child


# The workers share the parent's pipes, so `communicate` returns only when all of them are gone.


@needs_signals
def test_ctrl_c_while_workers_start_is_quiet():
    with endless_simulation() as process:
        first_worker(process)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == 130


@needs_signals
def test_a_terminal_shows_a_bar_and_gets_its_cursor_back_after_ctrl_c():
    screen, terminal = os.openpty()
    shown = b""
    with endless_simulation(stderr=terminal) as process, os.fdopen(screen, "rb", 0) as reader:
        os.close(terminal)
        while shown.count(b"Playing") < 3:
            shown += reader.read(4096) or pytest.fail("it ended early")
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):  # How Linux says that the terminal's last writer has gone.
            while more := reader.read(4096):
                shown += more
        assert process.wait(timeout=60) == 130
    assert b"\x1b[?25h" in shown
    assert b"Traceback" not in shown


@needs_signals
def test_workers_do_not_outlive_a_killed_parent():
    with endless_simulation() as process:
        first_worker(process)
        process.kill()
        assert process.communicate(timeout=60)[0] == b""
