"""Other releases of the site, for the tests of updates and of the layers."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.browser.host import SITE

PROJECT = Path(__file__).parents[2]
# A module in source comes before one in bytecode.
ADDED_TO_WHEEL = {
    "newer": ("war/newer.py", ""),
    "broken": ("war/bridge/__init__.py", "raise OSError('it is broken')"),
}
LAYERS = {
    "web/src/python/python.js": [
        ("withRecovery(RemotePython)", "RemotePython"),
        ("withHeadStart(new Python(), shelf, FILES.openings)", "new Python()"),
    ],
    "web/src/python/worker.js": [
        ("load = withEarlyCompile(load);", ""),
        ("load = withCheckedDownloads(load, { checks, store, onProgress });", ""),
    ],
    "web/builder/python.js": [("archives = await asTrimmedBytecode(archives);", "")],
}


class Releases:
    def __init__(self, directory):
        self._directory = directory

    def __getitem__(self, name):
        site = self._directory / name
        if not site.exists():
            with_changed_wheel(site, *ADDED_TO_WHEEL[name])
        return site


def stamp_of(site):
    return re.search("[0-9a-f]{12}-static", (site / "index.html").read_text(encoding="utf-8"))[0]


def with_changed_wheel(site, module, source):
    """The built site with one more module in its wheel, renamed as the build would rename it."""
    shutil.copytree(SITE, site, ignore=shutil.ignore_patterns("*.br", "*.gz", "with-server"))
    (wheel,) = site.glob("assets/*/war_page-*.whl")
    old = wheel.read_bytes()
    with zipfile.ZipFile(buffer := io.BytesIO(old), "a") as archive:
        archive.writestr(module, source)
    new = buffer.getvalue()
    old_hash, new_hash = (hashlib.sha256(content).hexdigest() for content in (old, new))
    wheel.write_bytes(new)
    wheel.parent.rename(wheel.parent.with_name(new_hash[:10]))
    changes = [(old_hash, new_hash), (old_hash[:10], new_hash[:10])]
    changes.append((stamp_of(site), f"{new_hash[:12]}-static"))
    _edit(site / "service-worker.js", changes)
    _edit(site / "index.html", [*changes, (f'"size":{len(old)},', f'"size":{len(new)},')])


def built_without_layers(project):
    """A real build, of a copy of the project from which each layer's one line is gone."""
    unwanted = shutil.ignore_patterns("node_modules", "site", ".cache", "__pycache__")
    for folder in ("war", "web", "requirements"):
        shutil.copytree(PROJECT / folder, project / folder, ignore=unwanted)
    for file in ("index.html", "service-worker.js", "LICENSE"):
        shutil.copy(PROJECT / file, project)
    (project / "web/node_modules").symlink_to(PROJECT / "web/node_modules")
    for path, changes in LAYERS.items():
        _edit(project / path, changes)
    settings = {"PYTHON": sys.executable, "WAR_BUILD_CACHE": str(PROJECT / "web/.cache")}
    command = [shutil.which("node"), project / "web/builder/build.js"]
    subprocess.run(command, env=os.environ | settings, check=True)
    return project / "war/site"


def _edit(path, changes):
    text = path.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text, f"{path} has no {old}"
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")
