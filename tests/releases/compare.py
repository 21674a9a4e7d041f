"""Compares a release with today's build. tools/compare-release builds both, and then runs this."""

import os
import shutil
import sys
import time
from pathlib import Path

import arena
import example
import link
import play
import stored
from builds import Builds, Difference

SECTIONS = {
    "play": play.compare,
    "arena": arena.compare,
    "stored": stored.compare,
    "link": link.compare,
    "example": example.compare,
}


def main(cache: Path, today: Path, words: list[str]) -> int:
    cartridges = sorted(folder.name for folder in (cache / "tapes" / "play").iterdir())
    known = [*SECTIONS, *cartridges]
    for word in words:
        if word not in known:
            print(f"{word!r} is not a commit, nor one of: {', '.join(known)}", file=sys.stderr)
            return 2

    builds = Builds(
        cache=cache,
        today=today,
        cartridges=[name for name in cartridges if name in words] or cartridges,
    )
    shutil.rmtree(builds.work, ignore_errors=True)
    builds.work.mkdir()
    os.environ["FATHOM_HOME"] = str(builds.work / "home")

    has_failed = False
    for section in [name for name in SECTIONS if name in words] or list(SECTIONS):
        started = time.monotonic()
        try:
            summary = SECTIONS[section](builds)
            print(f"{section}: ok, {summary} ({time.monotonic() - started:.0f} s)", flush=True)
        except Difference as difference:
            print(f"{section}: FAILED\n{difference}", flush=True)
            has_failed = True
    return 1 if has_failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
