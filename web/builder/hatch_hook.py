"""Build the site whenever the package is built, so that the wheel carries it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # An editable install is a checkout, where `make site` builds the site when needed.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building War needs Node 20 or later, and npm is not on PATH")
        web = Path(self.root, "web")
        environment = os.environ | {"PYTHON": sys.executable}
        if not (web / "node_modules").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, env=environment, check=True)
