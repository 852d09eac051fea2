"""A learner follows docs/example/README.md to the letter, in a folder outside the repository."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from war import Game, bridge

PROJECT = Path(__file__).parents[2]
README = PROJECT / "docs/example/README.md"
# So that `python3` is one with pip.
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

pytestmark = pytest.mark.xdist_group("example")


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def follow(commands, folder, cwd):
    """All but the last, which starts the server."""
    script = (
        commands.rstrip().rpartition("\n")[0].replace("~/python-page", shlex.quote(str(folder)))
    )
    subprocess.run(["sh", "-e", "-c", script], cwd=cwd, env=ENVIRONMENT, check=True)


@contextmanager
def served(commands, folder):
    """The last command, on any free port."""
    command = shlex.split(commands.splitlines()[-1].replace("8000", "0"))
    options = {"env": ENVIRONMENT | {"PYTHONUNBUFFERED": "1"}, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **options) as server:
        try:
            yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learner") / "python-page"
    follow(blocks(README, "sh")[0], folder, cwd=PROJECT)
    return folder


def test_the_example_plays_by_flip_and_auto_play_and_asks_no_other_host(new_tab, folder):
    with served(blocks(README, "sh")[0], folder) as url:
        tab, asked = new_tab(url=url), []
        tab.page.on("request", lambda request: asked.append(request.url))
        tab.open(until=None).press("Flip")
        first = Game.from_seed("1600").step()
        (battle,) = first.battles
        expect(tab.page.get_by_role("status")).to_have_text(
            f"Round 1: {battle.you.up} and {battle.computer.up}. You hold {first.cards.you} cards."
        )
        tab.press("Auto-play")
        expect(tab.button("Flip")).to_be_disabled()
        expect(tab.page.get_by_role("status")).to_have_text("Winner after 24 rounds: you.")
    assert [address for address in asked if not address.startswith(url)] == []


def test_a_package_of_the_learners_own_takes_its_place(new_tab, folder):
    commands, (script,) = blocks(README, "sh")[1], blocks(README, "html")
    follow(commands, folder, cwd=folder)
    page = (folder / "index.html").read_text(encoding="utf-8")
    page = re.sub("<script.*?</script>", lambda _: script, page, count=1, flags=re.DOTALL)
    (folder / "dice.html").write_text(page, encoding="utf-8")
    with served(commands, folder) as url:
        tab = new_tab(url=url).open("dice.html", until=None)
        tab.press("Flip")
        expect(tab.page.get_by_role("status")).to_have_text(re.compile(r"You rolled [1-6]\."))


def test_a_copy_of_the_spine_works_in_a_worker_as_the_next_page_says(new_tab, folder):
    guide = PROJECT / "docs/python-in-the-page.md"
    (worker,), (page,) = blocks(guide, "js"), blocks(guide, "html")
    shutil.copy(PROJECT / "web/src/python/spine.js", folder)
    (folder / "worker.js").write_text(worker, encoding="utf-8")
    (folder / "deal.html").write_text(page, encoding="utf-8")
    with served(blocks(README, "sh")[0], folder) as url:
        said = new_tab(url=url).open("deal.html", until=None).page.get_by_role("status")
        expect(said).to_have_text(bridge.call("deal", '{"seed": "1600", "rules": {}}'))
