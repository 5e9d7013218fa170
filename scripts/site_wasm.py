"""Builds the static site's WebAssembly module, first getting a Rust that can."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools import BUILD, ROOT, run, succeeds

TARGET = "wasm32-unknown-unknown"
SETTING = "NOUGHTS_WASM_RUST"
CONDA_VERSION = "1.94.0"


class NoWasmRust(Exception):
    """Its text names what is needed, and how to get it."""


def build_module() -> dict[str, bytes]:
    """The module, the JavaScript that binds it, and each language's words, by path in the site."""
    if not shutil.which("cargo"):
        raise NoWasmRust("Rust, and there is no cargo on the PATH")
    # A folder of its own, since two versions of Rust would undo each other's work.
    build = BUILD / "wasm-build"
    options = ["--profile=wasm", f"--target={TARGET}", f"--target-dir={build}"]
    # A module can't choose its instructions as it runs, and the network needs these for its speed.
    options.append(f'--config=target.{TARGET}.rustflags=["-Ctarget-feature=+simd128"]')
    run("cargo", "build", "--locked", "--package=noughts-wasm", *options, programs=wasm_rust())
    module = build / TARGET / "wasm" / "noughts_wasm.wasm"
    with tempfile.TemporaryDirectory() as folder:
        arguments = [module, ROOT / "locales", Path(folder)]
        run("cargo", "run", "--locked", "--package=noughts-bindgen", "--", *arguments)
        files = sorted(Path(folder).glob("*/*"))
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def wasm_rust() -> Path | None:
    """The folder of a Rust that has the target, or None if the usual Rust has."""
    if named := os.environ.get(SETTING):
        for programs in (Path(named).resolve() / "bin", Path(named).resolve()):
            if has_target(programs):
                return programs
        raise NoWasmRust(f"a Rust with the target {TARGET}, and {SETTING} ({named}) has none")
    if has_target(None):
        return None
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    prefix = cache / "noughts-tools" / f"rust-{CONDA_VERSION}"
    if has_target(prefix / "bin"):
        return prefix / "bin"
    if succeeds("rustup", "target", "add", TARGET) and has_target(None):
        return None
    packages = [f"rust={CONDA_VERSION}", f"rust-std-{TARGET}={CONDA_VERSION}"]
    options = ["--yes", "--quiet", f"--prefix={prefix}", "--channel=conda-forge"]
    if succeeds("micromamba", "create", *options, *packages) and has_target(prefix / "bin"):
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
