"""Earlier releases, built from this repository's history, for tests and benchmarks to meet."""

import fcntl
import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

RELEASES = ("892e7b2", "79b0fc9", "712b5d0")
# The one that the benchmarks compare with.
RELEASE = RELEASES[0]
PROJECT = Path(__file__).parents[1]
FIXTURES = PROJECT / "tests/fixtures" / RELEASE


def fixtures_of(release):
    """The folder with what that release stored."""
    return PROJECT / "tests/fixtures" / release


def released_project(release=RELEASE):
    """Its source, with the site built in war/site. Run its Python with this folder as `cwd`."""
    project = PROJECT / "web/.cache" / release
    project.mkdir(parents=True, exist_ok=True)
    with (project / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Tests run side by side.
        if not (project / ".built").exists():
            _build(release, project)
            (project / ".built").touch()
    return project


def _build(release, project):
    shallow = subprocess.check_output(["git", "rev-parse", "--is-shallow-repository"], cwd=PROJECT)
    if shallow.strip() == b"true":
        subprocess.run(["git", "fetch", "--quiet", "--unshallow"], cwd=PROJECT, check=True)
    source = subprocess.check_output(["git", "archive", release], cwd=PROJECT)
    with tarfile.open(fileobj=io.BytesIO(source)) as archive:
        archive.extractall(project, filter="data")
    options = {"cwd": project / "web", "check": True, "stdout": subprocess.DEVNULL}
    npm = shutil.which("npm")
    subprocess.run([npm, "ci", "--ignore-scripts"], **options)
    # With our cache of slow steps, the same wasm isn't compressed again.
    settings = {"PYTHON": sys.executable, "WAR_BUILD_CACHE": str(PROJECT / "web/.cache")}
    subprocess.run([npm, "run", "build"], env=os.environ | settings, **options)
    shutil.rmtree(project / "web/node_modules")
