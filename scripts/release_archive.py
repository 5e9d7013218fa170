"""Packs the two programs with everything that goes with them."""

from __future__ import annotations

import shutil
import tarfile
import tempfile
from pathlib import Path

from release_licences import third_party_licences
from tools import ROOT, output

PROGRAMS = ("noughts", "pbrain-noughts")
PAPERS = ("README.md", "CONTRIBUTING.md", "LICENSE-APACHE", "LICENSE-MIT")
# Each under the name that its shell looks for.
COMPLETIONS = {
    "bash": "noughts.bash",
    "elvish": "noughts.elv",
    "fish": "noughts.fish",
    "powershell": "_noughts.ps1",
    "zsh": "_noughts",
}


def pack(programs: Path, target: str, folder: Path, noughts: Path) -> Path:
    """Makes the archive in `folder`. `noughts` is the program as built for this system."""
    name = f"noughts-{output(noughts, '--version').split()[-1]}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        contents = Path(scratch, name)
        gather(contents, programs, target, noughts)
        if "windows" in target:
            return Path(shutil.make_archive(str(folder / name), "zip", scratch, name))
        with tarfile.open(archive := folder / f"{name}.tar.gz", "w:gz") as tar:
            tar.add(contents, name, filter=for_anyone)
        return archive


def gather(contents: Path, programs: Path, target: str, noughts: Path) -> None:
    for folder in ("docs", "python/examples"):
        shutil.copytree(ROOT / folder, contents / folder, ignore=shutil.ignore_patterns("__*"))
    for program in PROGRAMS:
        shutil.copy(programs / (program + ".exe" * ("windows" in target)), contents)
    for paper in PAPERS:
        shutil.copy(ROOT / paper, contents)
    licences = third_party_licences("noughts", target)
    (contents / "LICENSE-THIRD-PARTY").write_bytes(licences.encode())
    (contents / "completions").mkdir()
    output(noughts, "manual", str(contents / "man"))
    for shell, file in COMPLETIONS.items():
        (contents / "completions" / file).write_bytes(
            output(noughts, "completions", shell).encode()
        )


def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """The builder's account and umask mean nothing where it is unpacked."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.isdir() or Path(entry.name).name in PROGRAMS else 0o644
    return entry
