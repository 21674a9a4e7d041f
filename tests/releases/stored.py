"""Runs the tapes that the release kept: its tests, its samples of formats and its demos."""

from functools import partial
from pathlib import Path

import shows
from builds import Builds, Difference, in_parallel, output_of, run


def compare(builds: Builds) -> str:
    tapes = sorted(builds.source.rglob("*.tape"))
    agreements = in_parallel(partial(compare_tape, builds), tapes)
    summary = shows.summarise(agreements, builds.work / "prompts-in-stored.txt")
    return f"{len(tapes)} tapes, {summary}"


def compare_tape(builds: Builds, tape: Path) -> shows.Agreement:
    """Today's build has to meet the tape's `expect` statements, and its golden if it has one."""
    expected = output_of(builds.release, "run", tape)
    agreement = shows.compare_run(tape, expected, builds.today, "run", tape)
    if tape.with_suffix(".golden").exists():
        result = run(builds.today, "test", tape)
        # A golden holds the prompts too. All else in it has just been seen to agree.
        if result.returncode != 0 and not agreement.reworded:
            raise Difference(f"  {tape} fails its golden:\n{result.stdout}{result.stderr}")
    return agreement
