"""Builds the web page as static files, which any web server can offer under any path."""

from __future__ import annotations

import argparse
import base64
import hashlib
import json
import re
import sys
from pathlib import Path

from site_icons import draw_icon
from site_rust import NoWasmRust
from site_wasm import build_modules
from tools import ROOT

WEB = ROOT / "web"
# What only the static site has. Its files are laid over the page's.
OVERLAY = WEB / "site"
SERVED = {".css", ".html", ".js", ".svg", ".webmanifest"}
ICON_SIZES = (180, 192, 512)
SERVICE_WORKER = "service-worker.js"
BUILD_LINE = re.compile(r"^const BUILD = (.*);\r?$", re.MULTILINE)
# In head.html, where the page's version goes.
VERSION_MARK = b"$VERSION"
CHARSET = re.compile(r"<meta charset=[^>]*>")

Files = dict[str, bytes]


def served_files(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix in SERVED)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def build() -> Files:
    """Every file of the site, ending with the one that announces it as a new version."""
    files = {name: data for name, data in served_files(WEB).items() if not name.startswith("site/")}
    files |= served_files(OVERLAY)
    files |= build_modules()
    files |= {f"icon-{size}.png": draw_icon(size) for size in ICON_SIZES}
    version = hashlib.sha256(json.dumps(hashes(files)).encode()).hexdigest()[:16]
    head = files.pop("head.html").replace(VERSION_MARK, version.encode())
    service_worker = files.pop(SERVICE_WORKER)
    files |= {name: with_head(data, head) for name, data in files.items() if name.endswith(".html")}
    return files | {SERVICE_WORKER: with_list(service_worker, version, files)}


def hashes(files: Files) -> dict[str, str]:
    """In the form that `fetch` takes as its `integrity`."""
    digests = {name: hashlib.sha256(data).digest() for name, data in files.items()}
    return {name: f"sha256-{base64.b64encode(it).decode()}" for name, it in digests.items()}


def with_head(page: bytes, head: bytes) -> bytes:
    """`head` goes first, since a content security policy covers only what follows it."""
    text, count = CHARSET.subn(lambda it: f"{it[0]}\n{head.decode()}", page.decode(), count=1)
    if not count:
        sys.exit("error: a page has no <meta charset>, after which the site's own tags go.")
    return text.encode()


def with_list(service_worker: bytes, version: str, files: Files) -> bytes:
    listing = json.dumps({"version": version, "files": hashes(files)})
    return BUILD_LINE.sub(lambda _: f"const BUILD = {listing};", service_worker.decode()).encode()


def earlier_build(folder: Path) -> set[Path]:
    """The files that an earlier build put in `folder`, as its service worker lists them."""
    try:
        [listing] = BUILD_LINE.findall((folder / SERVICE_WORKER).read_text(encoding="utf-8"))
        paths = {folder / name for name in [*json.loads(listing)["files"], SERVICE_WORKER]}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return set()
    return {path for path in paths if path.resolve().is_relative_to(folder)}


def write(files: Files, folder: Path) -> None:
    ours = earlier_build(folder)
    wanted = {folder / name: data for name, data in files.items()}
    for path, data in wanted.items():
        if path not in ours and path.exists() and path.read_bytes() != data:
            sys.exit(f"error: {path} is not from an earlier build. Move it, or use another folder.")
    for path, data in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    for path in ours - wanted.keys():
        path.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="other files in it are left alone")
    folder = parser.parse_args().folder.resolve()
    if folder.is_relative_to(WEB):
        parser.error(f"DIR must be outside {WEB}, which holds the page's source")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        files = build()
        write(files, folder)
    except NoWasmRust as lack:
        sys.exit(f"error: the site needs {lack}.")
    except OSError as error:
        sys.exit(f"error: {error}")
    print(f"Built {len(files)} files in {folder}.")


if __name__ == "__main__":
    main()
