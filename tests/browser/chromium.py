"""Find a Chromium for the tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

DISABLED_FEATURES = [
    # Each new window would start a process to draw its address bar, and another to keep spare.
    *(
        "InitialWebUI",
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
        "SpareRendererForSitePerProcess",
    ),
    # The flag replaces Playwright's own, so these repeat it: to keep off the network, and steady.
    *("AimEnabled", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "MediaRouter"),
    *("HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "PaintHolding"),
    "ThirdPartyStoragePartitioning",
]


def launch_options():
    """Debian's or the user's own browser if it is on PATH, and otherwise Playwright's."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": path} if path else {"channel": "chromium"}


def thrifty_launch_options():
    """The same browser, spared work that no test looks at. Not for benchmarks."""
    # A test is over before optimised wasm would repay the compiling.
    no_optimising = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
    features = f"--disable-features={','.join(DISABLED_FEATURES)}"
    return launch_options() | {"args": [no_optimising, features]}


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
