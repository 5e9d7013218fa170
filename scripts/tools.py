"""What the scripts share: the checkout's folders, and running other programs in it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
# Where programs from conda-forge go, to be shared by every checkout.
TOOLS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "noughts-tools"


def run(
    program: str | Path, *arguments: str | Path, programs: Path | None = None, **variables: str
) -> None:
    """Ends the script if the command fails. The folder `programs` goes first on its PATH."""
    print("+", program, *arguments, file=sys.stderr, flush=True)
    environment = os.environ | variables
    if programs:
        environment["PATH"] = f"{programs}{os.pathsep}{environment['PATH']}"
    command = [find(program, environment["PATH"]), *arguments]
    if status := subprocess.run(command, cwd=ROOT, env=environment).returncode:
        sys.exit(status)


def output(program: str | Path, *arguments: str) -> str:
    """What a command prints. If it fails, so does the script."""
    command = [find(program), *arguments]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    return sys.exit(done.returncode) if done.returncode else done.stdout


def succeeds(program: str, *arguments: str) -> bool:
    if not (path := shutil.which(program)):
        return False
    print("+", program, *arguments, file=sys.stderr, flush=True)
    return subprocess.run([path, *arguments], cwd=ROOT).returncode == 0


def gets_from_conda(prefix: Path, *packages: str) -> bool:
    options = ["--yes", "--quiet", f"--prefix={prefix}", "--channel=conda-forge"]
    return succeeds("micromamba", "create", *options, *packages)


def find(program: str | Path, search_path: str | None = None) -> str:
    # Before Python 3.12, only a bare name is tried with ".exe".
    if isinstance(program, Path):
        search_path, program = str(program.parent), program.name
    path = shutil.which(program, path=search_path)
    return path or sys.exit(f"error: this needs {program}, which was not found.")


def programs_of(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin")


def install(group: str, environment: Path) -> Path:
    """Puts a group from pyproject.toml in a virtual environment. Returns its programs' folder."""
    programs = programs_of(environment)
    # The sign is pip and not Python, which an attempt that failed leaves behind.
    if not any(programs.glob("pip*")):
        run(sys.executable, "-m", "venv", environment)
    # Older pips can't read dependency groups.
    for wanted in ("pip>=25.1", f"--group={group}"):
        run("python", "-m", "pip", "install", "--quiet", wanted, programs=programs)
    return programs
