"""Builds the static site's WebAssembly modules, and the JavaScript that goes with them."""

from __future__ import annotations

import hashlib
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from site_rust import TARGET, wasm_rust
from tools import BUILD, ROOT, run

# A folder of its own, since two versions of Rust would undo each other's work.
FOLDER = BUILD / "wasm-build"
WASM_OPT = ROOT / "node_modules" / "binaryen" / "bin" / "wasm-opt"

# What Rust uses beyond the first WebAssembly. wasm-opt refuses a module that uses anything else.
FEATURES = (
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
)
# MDN has two of those in Safari only from 15.1. Every browser with SIMD has them.
FOR_SAFARI_15 = ("--llvm-memory-copy-fill-lowering", "--llvm-nontrapping-fptoint-lowering")


@dataclass(frozen=True)
class Module:
    """One build of `crates/noughts-wasm`."""

    name: str
    profile: str
    cargo_features: str = ""
    # A module can't choose its instructions as it runs, and the network is far faster with these.
    has_simd: bool = False


MODULES = (
    Module("starter", "wasm-starter", cargo_features="starter"),
    Module("full-simd", "wasm", has_simd=True),
    Module("full-plain", "wasm-plain"),
)


def build_modules() -> dict[str, bytes]:
    """The modules, their bindings and each language's words, by path in the site."""
    rust = wasm_rust()
    if not WASM_OPT.exists():
        run("npm", "ci", "--no-audit", "--no-fund")
    with tempfile.TemporaryDirectory() as temporary:
        raw, site = Path(temporary), Path(temporary, "site")
        modules = [shutil.copy(compiled(it, rust), raw / f"{it.name}.wasm") for it in MODULES]
        arguments = [ROOT / "locales", site, *modules]
        run("cargo", "run", "--locked", "--package=noughts-bindgen", "--", *arguments)
        for module in MODULES:
            bound = site / "workers" / f"{module.name}_bg.wasm"
            shutil.copy(optimised(module, bound), bound)
        files = sorted(site.glob("*/*"))
        return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def compiled(module: Module, rust: Path | None) -> Path:
    options = [f"--profile={module.profile}", f"--target={TARGET}", f"--target-dir={FOLDER}"]
    options += ["--locked", "--package=noughts-wasm", f"--features={module.cargo_features}"]
    # Chrome 91 has no reference types.
    flags = "-Ctarget-feature=-reference-types" + (",+simd128" if module.has_simd else "")
    run("cargo", "build", *options, programs=rust, CARGO_ENCODED_RUSTFLAGS=flags)
    return FOLDER / TARGET / module.profile / "noughts_wasm.wasm"


def optimised(module: Module, source: Path) -> Path:
    """wasm-opt is slow, so its result is kept under a hash of all that decides it."""
    for_browser = ("--enable-simd",) if module.has_simd else FOR_SAFARI_15
    # Its higher levels make a module that is smaller, but larger once it is gzipped.
    options = [*FEATURES, *for_browser, "-O1", "--strip-target-features"]
    # Functions with like names have like code, which gzip sees only if they are close together.
    options += ["--reorder-functions-by-name", "--strip-debug"]
    digest = hashlib.sha256(source.read_bytes() + WASM_OPT.read_bytes() + str(options).encode())
    result = FOLDER / f"{module.name}-{digest.hexdigest()[:16]}.wasm"
    if not result.exists():
        run("node", WASM_OPT, source, *options, "--output", source)
        for earlier in FOLDER.glob(f"{module.name}-*.wasm"):
            earlier.unlink()
        shutil.move(source, result)
    return result
