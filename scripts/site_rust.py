"""Finds a Rust that can build WebAssembly, or gets one."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

from tools import ROOT, TOOLS, gets_from_conda, succeeds

TARGET = "wasm32-unknown-unknown"
SETTING = "NOUGHTS_WASM_RUST"
CONDA_VERSION = "1.94.0"


class NoWasmRust(Exception):
    """Its text names what is needed, and how to get it."""


def wasm_rust() -> Path | None:
    """The folder of a Rust that has the target, or None if the usual Rust has."""
    if not shutil.which("cargo"):
        raise NoWasmRust("Rust, and there is no cargo on the PATH")
    if named := os.environ.get(SETTING):
        for programs in (Path(named).resolve() / "bin", Path(named).resolve()):
            if has_target(programs):
                return programs
        raise NoWasmRust(f"a Rust with the target {TARGET}, and {SETTING} ({named}) has none")
    if has_target(None):
        return None
    prefix = TOOLS / f"rust-{CONDA_VERSION}"
    if has_target(prefix / "bin"):
        return prefix / "bin"
    if succeeds("rustup", "target", "add", TARGET) and has_target(None):
        return None
    packages = [f"rust={CONDA_VERSION}", f"rust-std-{TARGET}={CONDA_VERSION}"]
    if gets_from_conda(prefix, *packages) and has_target(prefix / "bin"):
        return prefix / "bin"
    raise NoWasmRust(
        f"a Rust with the target {TARGET}, which neither rustup nor micromamba could get. "
        f"Install one, and set {SETTING} to its folder if it is not the usual Rust"
    )


def has_target(programs: Path | None) -> bool:
    if not (rustc := shutil.which("rustc", path=programs)):
        return False
    command = [rustc, "--print=target-libdir", f"--target={TARGET}"]
    folder = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    return bool(folder) and any(Path(folder).glob("libstd-*"))
