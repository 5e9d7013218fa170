import hashlib
import shutil
import subprocess
import sys

import pytest
from release import write_checksums
from release_archive import pack
from tools import BUILD, ROOT, output
from try_release import try_out


def test_the_archive_is_whole_and_its_programs_work(tmp_path):
    # `cargo test` built these.
    programs, host = BUILD / "debug", output("rustc", "--print=host-tuple").strip()
    archive = pack(programs, host, tmp_path, programs / "noughts")
    try_out(archive)
    shutil.unpack_archive(archive, tmp_path / "unpacked")
    [top] = (tmp_path / "unpacked").glob(f"noughts-*-{host}")
    for name, text in {
        "man/noughts.1": r"\-\-size",
        "man/noughts-serve.1": r"\-\-lan",
        "completions/_noughts": "#compdef noughts",
        "LICENSE-MIT": "Permission is hereby granted",
        "LICENSE-THIRD-PARTY": "ratatui",
    }.items():
        assert text in (top / name).read_text(encoding="utf-8"), name
    assert "proptest" not in (top / "LICENSE-THIRD-PARTY").read_text(encoding="utf-8")


def test_checksums_cover_the_release_and_nothing_else(tmp_path):
    for name in ("noughts-1.zip", "notes.txt"):
        (tmp_path / name).write_bytes(b"abc")
    write_checksums(tmp_path)
    write_checksums(tmp_path)
    line = f"{hashlib.sha256(b'abc').hexdigest()}  noughts-1.zip\n"
    assert (tmp_path / "SHA256SUMS").read_bytes() == line.encode()


@pytest.mark.parametrize("target", ["windows", "wasm32-unknown-unknown"])
def test_a_target_that_has_no_release_is_refused_before_any_work(tmp_path, target):
    command = [sys.executable, ROOT / "scripts/release.py", tmp_path / "new", "--target", target]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 2 and target in run.stderr and not any(tmp_path.iterdir())
