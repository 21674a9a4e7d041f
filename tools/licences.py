"""Prints the licences of the crates that are built into a package.

    python3 tools/licences.py PACKAGE TARGET
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 79
INTRODUCTION = """\
Fathom is built with Rust's standard library (MIT OR Apache-2.0, by the Rust Project
Developers) and with the crates below. Each is listed with its terms and its authors. The
texts of their licences follow, each under the names of the crates that carry it. For a crate
that carries no text, the terms are those of the standard licence that it names.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def crates_in(package: str, target: str) -> list[dict[str, Any]]:
    """Leaves out Fathom's own, and those that only run while it is being compiled."""
    tree = cargo("tree", "--package", package, "--target", target,
                 "--edges", "normal,no-proc-macro", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    return [crate for crate in known["packages"]
            if crate["source"] and (crate["name"], "v" + crate["version"]) in used]


def licence_texts(crate: dict[str, Any]) -> set[str]:
    """Some crates keep theirs in a folder, or beside the data that they have taken in."""
    files = Path(crate["manifest_path"]).parent.rglob("*")
    return {file.read_text(encoding="utf-8", errors="replace").strip() for file in files
            if file.is_file() and LICENCE_FILE.match(file.name) and file.suffix != ".rs"}


def main() -> None:
    package, target = sys.argv[1:]
    print(INTRODUCTION)
    carriers: dict[str, list[str]] = {}
    for crate in crates_in(package, target):
        name = f"{crate['name']} {crate['version']}"
        print(f"{name}: {crate['license']}")
        for credit in [*crate["authors"], crate["repository"]]:
            if credit:
                print(f"    {credit}")
        for text in sorted(licence_texts(crate)):
            carriers.setdefault(text, []).append(name)
    for text, names in carriers.items():
        print("", RULE, *names, RULE, "", text, sep="\n")


if __name__ == "__main__":
    main()
