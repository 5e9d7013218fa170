"""Runs every test, Rust and Python. What Python needs is installed in .venv first."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    print("+", *command, flush=True)
    # maturin installs into whichever environment is active.
    environment = {**os.environ, "VIRTUAL_ENV": str(VENV)}
    environment.pop("CONDA_PREFIX", None)
    if status := subprocess.run(command, cwd=ROOT, env=environment).returncode:
        sys.exit(status)


if __name__ == "__main__":
    run("cargo", "test")
    # The sign is pip and not Python, which an attempt that failed leaves behind.
    if not any(PYTHON.parent.glob("pip*")):
        run(sys.executable, "-m", "venv", VENV)
    # Older pips can't read dependency groups.
    run(PYTHON, "-m", "pip", "install", "--quiet", "pip>=25.1")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--group", "test")
    run(PYTHON, "-m", "maturin", "develop")
    run(PYTHON, "-m", "pytest")
