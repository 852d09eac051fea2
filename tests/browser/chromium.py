"""Find a Chromium for the tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def launch_options():
    """Debian's or the user's own browser if it is on PATH, and otherwise Playwright's."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": path} if path else {"channel": "chromium"}


def install():
    if "executable_path" in launch_options() or install_from_debian():
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def install_from_debian():
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get", "-qq"]
    # Ubuntu's package is only a pointer to a snap, which the tests can't drive.
    if "ID=debian" not in Path("/etc/os-release").read_text().split() or not shutil.which(apt[0]):
        return False
    steps = (["update"], ["install", "-y", "chromium"])
    return all(subprocess.run(apt + step).returncode == 0 for step in steps)


if __name__ == "__main__":
    install()
