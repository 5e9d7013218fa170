"""Linking for macOS on a system that doesn't have Apple's SDK."""

from __future__ import annotations

from pathlib import Path

# `noughts join` asks these for the certificates that the system trusts.
FRAMEWORKS = ("CoreFoundation", "Security")
STUB = """--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: '/System/Library/Frameworks/{0}.framework/Versions/A/{0}'
...
"""


def rust_flags(folder: Path) -> list[str]:
    """Writes stubs that only name each framework. Its functions are found as the program starts."""
    for name in FRAMEWORKS:
        (framework := folder / f"{name}.framework").mkdir(parents=True, exist_ok=True)
        (framework / f"{name}.tbd").write_text(STUB.format(name), encoding="utf-8")
    return [f"-Lframework={folder}", "-Clink-arg=-Wl,-undefined,dynamic_lookup"]
