"""A learner follows docs/example/README.md to the letter, in a folder outside the repository."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from war import Game, bridge

PROJECT = Path(__file__).parents[2]
README = PROJECT / "docs/example/README.md"
# So that `python3` is one with pip.
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
ROLL_IN_WORDS = re.compile(r"You rolled (one|two|three|four|five|six)\.")
UNTIL_ACTIVATED = """() => new Promise((resolve) => {
  serviceWorker.onstatechange = () => serviceWorker.state === "activated" && resolve();
  serviceWorker.onstatechange();
})"""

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
def served(commands, folder, port=0):
    """The last command, on any free port unless one is given."""
    command = shlex.split(commands.splitlines()[-1].replace("8000", str(port)))
    options = {"env": ENVIRONMENT | {"PYTHONUNBUFFERED": "1"}, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **options) as server:
        try:
            yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.kill()


def replace(file, pattern, block):
    """As the learner does in an editor."""
    old = file.read_text(encoding="utf-8")
    new, count = re.subn(pattern, lambda _: block, old, count=1, flags=re.DOTALL)
    assert count, f"{file.name} has no {pattern}"
    file.write_text(new, encoding="utf-8")


def expect_roll(tab, text):
    tab.press("Flip")
    expect(tab.page.get_by_role("status")).to_have_text(text)


def forget_downloads(tab):
    """The browser's ordinary cache would hide a file that the service worker hasn't saved."""
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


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


@pytest.mark.service_worker
def test_the_learners_own_package_gains_a_dependency_plays_offline_and_is_updated(
    new_tab, folder, tmp_path
):
    """One browser and one address throughout, so each step meets what the last one left."""
    folder = shutil.copytree(folder, tmp_path / "python-page")
    page, worker = folder / "index.html", folder / "service-worker.js"
    _, own_package, dependency = blocks(README, "sh")
    program, first_line, registration, heading = blocks(README, "html")
    (version,) = blocks(README, "js")

    follow(own_package, folder, cwd=folder)
    replace(page, "<script.*?</script>", program)
    with served(own_package, folder) as url:
        tab, asked = new_tab(url=url), []
        context, port = tab.page.context, urlsplit(url).port
        context.on("request", lambda request: asked.append(request.url))
        expect_roll(tab.open(until=None), re.compile(r"You rolled [1-6]\."))

    follow(dependency, folder, cwd=folder)
    replace(page, "<script.*?>", first_line)
    replace(page, "(?=</html>)", registration)  # Two steps share one slow start of Python.
    with served(dependency, folder, port):
        expect_roll(tab.reload(until=None), ROLL_IN_WORDS)
        expect(tab.page.locator("#offline")).to_have_text("Ready to play offline.")

    forget_downloads(tab)
    expect_roll(tab.reload(until=None), ROLL_IN_WORDS)

    with served(dependency, folder, port):
        replace(page, "<h1>.*?</h1>", heading)
        replace(worker, "const VERSION = .*?;", version)
        with context.expect_event("serviceworker") as new_worker:
            tab.reload(until=None)
        expect(tab.page.locator("#offline")).to_contain_text("For the new version, close this page")
        expect(tab.page.get_by_role("heading")).to_have_text("Python in a page")

    tab.page.close()
    new_worker.value.evaluate(UNTIL_ACTIVATED)
    tab = new_tab(beside=tab, url=url)
    forget_downloads(tab)
    tab.open("?from=chat", until=None)
    expect(tab.page.get_by_role("heading")).to_have_text("Dice")
    assert tab.page.evaluate("caches.keys()") == [f"{url} version 2"]
    assert [address for address in asked if not address.startswith(url)] == []


def test_a_copy_of_the_spine_works_in_a_worker_as_the_next_page_says(new_tab, folder):
    guide = PROJECT / "docs/python-in-the-page.md"
    (worker,), (page,) = blocks(guide, "js"), blocks(guide, "html")
    shutil.copy(PROJECT / "web/src/python/spine.js", folder)
    (folder / "worker.js").write_text(worker, encoding="utf-8")
    (folder / "deal.html").write_text(page, encoding="utf-8")
    with served(blocks(README, "sh")[0], folder) as url:
        said = new_tab(url=url).open("deal.html", until=None).page.get_by_role("status")
        expect(said).to_have_text(bridge.call("deal", '{"seed": "1600", "rules": {}}'))
