"""Gets the browsers that the page is tested in."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from tools import TOOLS, gets_from_conda, succeeds


def get_chromium() -> bool:
    return (
        bool(os.environ.get("NOUGHTS_CHROMIUM"))
        or has("chromium", "chromium-browser", "google-chrome")
        or gets_from_apt("chromium")
        or succeeds("npm", "exec", "playwright", "install", "chromium")
    )


def get_other_engines() -> Path:
    """Gets Firefox and WebKit if it can, and returns a folder that the tests need on their PATH."""
    if not has("firefox-esr", "firefox"):
        gets_from_apt("firefox-esr")
    if not (has("WebKitWebDriver") and has("xvfb-run")):
        gets_from_apt("webkit2gtk-driver", "xvfb", "xauth")
    # Debian has no package of Firefox's driver.
    prefix = TOOLS / "geckodriver"
    if not (has("geckodriver") or shutil.which("geckodriver", path=prefix / "bin")):
        gets_from_conda(prefix, "geckodriver")
    return prefix / "bin"


def has(*programs: str) -> bool:
    """Whether any of them is on the PATH."""
    return any(map(shutil.which, programs))


def gets_from_apt(*packages: str) -> bool:
    # Only root can use apt, and a test command shouldn't ask for a password.
    return (
        has("apt-get")
        and os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    )
