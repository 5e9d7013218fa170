"""The notices that have to go with the libraries inside a built program."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from pathlib import Path

from tools import output

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def third_party_licences(package: str, target: str) -> str:
    """Each library that `package` is built from, and then each of their notices once."""
    options = ["--locked", f"--package={package}", f"--target={target}", "--prefix=none"]
    tree = output("cargo", "tree", *options, "--edges=normal,no-proc-macro")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    options = ["--locked", "--format-version=1", f"--filter-platform={target}"]
    libraries, users_of = [], defaultdict(list)
    for crate in json.loads(output("cargo", "metadata", *options))["packages"]:
        if not crate["source"] or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        name = f"{crate['name']} {crate['version']}"
        libraries.append(f"{name}: {crate['license'] or 'as its notice says'}")
        for path in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
            if NOTICE.match(path.name) and path.suffix != ".rs" and path.is_file():
                users_of[path.read_text(encoding="utf-8", errors="replace").strip()].append(name)
    sections = ["noughts is built with these libraries.\n\n" + "\n".join(libraries)]
    sections += [f"From {', '.join(users)}:\n\n{text}" for text, users in users_of.items()]
    return f"\n\n{'-' * 79}\n\n".join(sections) + "\n"
