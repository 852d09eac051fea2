"""What holds for every command, however it is started or stopped."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a shell's redirections and signals")

# Ctrl-C arrives just as the command imports the package, or something that it needs.
INTERRUPTED_EARLY = """
import signal, sys
from war_command import main
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
sys.exit(main())
"""


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("play 4 >&-", 0), ("simulate --games 1 --csv <&- >&- 2>&-", 0), ("play . 2>&-", 2)],
)
def test_a_closed_stream_is_no_failure(arguments, status):
    assert run("sh", "-c", f'"$0" -m war {arguments}', sys.executable) == (status, "")


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full")
def test_a_full_disk_gets_one_line():
    status, said = run("sh", "-c", '"$0" -m war play 4 --json >/dev/full', sys.executable)
    assert (status, said) == (1, "war: [Errno 28] No space left on device\n")


@pytest.mark.parametrize("module", ["war", "war.engine.game", "argparse"])
def test_ctrl_c_in_the_first_moments_is_quiet(module):
    script = INTERRUPTED_EARLY.format(module=module)
    assert run(sys.executable, "-c", script, "play", "4") == (130, "")
