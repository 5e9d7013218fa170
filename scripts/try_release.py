"""Installs a release's files outside the checkout. Each must play, and serve the page."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from tools import find, programs_of, run

# It only turns a hang into a failure.
PATIENCE = 120


def unpack(archive: Path, home: Path) -> Path:
    """Returns the folder of its programs."""
    shutil.unpack_archive(archive, home / "unpacked")
    [programs] = (home / "unpacked").iterdir()
    expect("OK", said([find(programs / "pbrain-noughts")], home, "START 15\nEND\n"))
    return programs


def pip_install(file: Path, home: Path) -> Path:
    """Returns the folder of its programs."""
    run(sys.executable, "-m", "venv", home / "venv")
    programs = programs_of(home / "venv")
    run("python", "-m", "pip", "install", "--quiet", file, programs=programs)
    code = "import noughts; print(noughts.solve(noughts.Game()).value)"
    expect("draw", said([find(programs / "python"), "-I", "-c", code], home))
    return programs


def play_and_serve(noughts: str, home: Path) -> None:
    moves = "a1\na2\nb1\nb2\nc1\n"
    expect("O wins in 5 moves.", said([noughts], home, moves))
    expect("O gana en 5 jugadas.", said([noughts, "--lang=es"], home, moves))
    command = [noughts, "serve", "--port=0", "--no-open", f"--data={home / 'rooms'}"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip().rstrip("/")
            expect("http://", address)
            expect("js/main.js", fetch(f"{address}/"))
            expect("import ", fetch(f"{address}/js/main.js"))
        finally:
            server.terminate()


def said(command: list[str], home: Path, typed: str = "") -> str:
    return subprocess.check_output(
        command, cwd=home, input=typed.encode(), timeout=PATIENCE
    ).decode()


def fetch(address: str) -> str:
    without_proxies = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with without_proxies.open(address, timeout=PATIENCE) as response:
        return str(response.read(), "utf-8")


def expect(wanted: str, text: str) -> None:
    if wanted not in text:
        sys.exit(f"error: expected {wanted!r} in:\n{text}")


def try_out(file: Path) -> None:
    # On Windows, the server's files may be in use for a moment after it is told to end.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        # The source distribution's name has no target.
        is_for_pip = file.suffix == ".whl" or file.name.count("-") == 1
        programs = (pip_install if is_for_pip else unpack)(file.resolve(), home)
        play_and_serve(find(programs / "noughts"), home)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help="one for this system")
    files = parser.parse_args().files
    if missing := [str(file) for file in files if not file.is_file()]:
        parser.error(f"there is no file {', '.join(missing)}")
    # With it, pip could take the checkout's package for the one that it is to install.
    os.environ.pop("PYTHONPATH", None)
    for file in files:
        try_out(file)
        print(f"{file.name} plays a game in two languages, and serves the page.")


if __name__ == "__main__":
    main()
