"""Builds a release for one system: its archive and wheel, the source distribution and checksums."""

from __future__ import annotations

import argparse
import hashlib
import json
import sys
from pathlib import Path

import release_macos
from release_archive import pack
from release_licences import third_party_licences
from tools import BUILD, ROOT, install, output, run

# The oldest C library that the Linux builds ask for, and the wheel's name for the same thing.
GLIBC, MANYLINUX = "2.17", "manylinux2014"
CHECKSUMS = "SHA256SUMS"
# maturin takes a wheel's licences only from the checkout.
THIRD_PARTY = ROOT / "LICENSE-THIRD-PARTY"


def links_with_zig(target: str, host: str) -> bool:
    """Zig can link for an old Linux, and for a system that this one has no linker for."""
    return "linux" in target or system_of(target) != system_of(host)


def system_of(target: str) -> str:
    return target.split("-")[2]


def linker_flags(target: str, host: str) -> list[str]:
    lacks_sdk = system_of(target) == "darwin" and system_of(host) != "darwin"
    return release_macos.rust_flags(BUILD / "frameworks") if lacks_sdk else []


def build_programs(target: str, host: str, tools: Path) -> Path:
    """Returns the folder that has them."""
    options = ["--release", "--locked", "--package=noughts", "--bins"]
    # Otherwise they would need a library that Windows doesn't come with.
    flags = ["-Ctarget-feature=+crt-static"] * target.endswith("msvc") + linker_flags(target, host)
    options.append(f"--config=target.{target}.rustflags={json.dumps(flags, ensure_ascii=False)}")
    if links_with_zig(target, host):
        versioned = f"{target}.{GLIBC}" if target.endswith("linux-gnu") else target
        run("cargo", "zigbuild", *options, f"--target={versioned}", programs=tools)
    else:
        run("cargo", "build", *options, f"--target={target}")
    return BUILD / target / "release"


def build_wheel(target: str, host: str, tools: Path, folder: Path) -> None:
    options = ["--release", "--locked", f"--target={target}", f"--out={folder}"]
    options += ["--zig"] * links_with_zig(target, host)
    options += [f"--compatibility={MANYLINUX}"] * target.endswith("linux-gnu")
    THIRD_PARTY.write_text(third_party_licences("noughts-python", target), encoding="utf-8")
    try:
        run("maturin", "build", *options, "--", *linker_flags(target, host), programs=tools)
    finally:
        THIRD_PARTY.unlink()


def write_checksums(folder: Path) -> None:
    """They cover earlier runs for other targets too, in the form that `sha256sum -c` reads."""
    files = sorted(path for path in folder.glob("noughts-*") if path.is_file())
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files)
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())


def release(folder: Path, target: str, host: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tools = install("release", BUILD / "release-tools")
    run("maturin", "sdist", f"--out={folder}", programs=tools)
    programs = build_programs(target, host, tools)
    # The manual and the completions come from a program that can run here.
    if target != host:
        run("cargo", "build", "--locked", "--bin=noughts")
    pack(programs, target, folder, (programs if target == host else BUILD / "debug") / "noughts")
    build_wheel(target, host, tools, folder)
    write_checksums(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="other files in it are left alone")
    parser.add_argument("--target", help="such as aarch64-apple-darwin (default: this system's)")
    arguments = parser.parse_args()
    host = output("rustc", "--print=host-tuple").strip()
    target, folder = arguments.target or host, arguments.folder.resolve()
    if target not in output("rustc", "--print=target-list").split():
        parser.error(f"Rust has no target {target!r}. This system's is {host}")
    if not any(system in target for system in ("-linux-", "-darwin", "-windows-")):
        parser.error(f"{target} is not a target for Linux, macOS or Windows")
    try:
        release(folder, target, host)
    except OSError as error:
        sys.exit(f"error: {error}")
    print(f"{folder} now has:", (folder / CHECKSUMS).read_text(encoding="utf-8"), sep="\n", end="")


if __name__ == "__main__":
    main()
