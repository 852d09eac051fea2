"""Real builds of the site with a changed engine, for the tests of updates."""

import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[2]
ADDITIONS = {
    "newer": "IS_NEWER = True",
    # Only in the browser: the build runs the engine too, and would refuse it.
    "broken": "import js\nif hasattr(js, 'WorkerGlobalScope'): raise OSError('it is broken')",
}
SOURCES = ("index.html", "service-worker.js", "LICENSE")


class Releases:
    def __init__(self, directory):
        self._directory = directory

    def __getitem__(self, name):
        project = self._directory / name
        if not project.exists():
            unwanted = shutil.ignore_patterns("node_modules", "site", "__pycache__")
            for folder in ("war", "web", "requirements"):
                shutil.copytree(PROJECT / folder, project / folder, ignore=unwanted)
            for file in SOURCES:
                shutil.copy(PROJECT / file, project)
            (project / "web/node_modules").symlink_to(PROJECT / "web/node_modules")
            with (project / "war/bridge/__init__.py").open("a") as bridge:
                print(ADDITIONS[name], file=bridge)
            subprocess.run(
                [shutil.which("node"), "builder/build.js"], cwd=project / "web", check=True
            )
        return project / "war/site"
