"""Runs the generated tapes on both builds, and compares their shows and their saves."""

from functools import partial
from pathlib import Path

import shows
from builds import Builds, expect_same_lines, in_parallel, output_of

KEYS = [f"K{number}" for number in range(1, 13)]


def compare(builds: Builds) -> str:
    tapes = []
    for cartridge in builds.cartridges:
        (builds.work / cartridge).mkdir()
        tapes += sorted((builds.tapes / "play" / cartridge).glob("*.tape"))
    played = in_parallel(partial(compare_play, builds), tapes)
    resumed = in_parallel(partial(compare_resumed_play, builds), tapes)
    summary = shows.summarise(played + resumed, builds.work / "prompts-in-play.txt")
    return f"{len(tapes)} tapes and their saves, {summary}"


def compare_play(builds: Builds, tape: Path) -> shows.Agreement:
    release_save = tape.with_suffix(".save")
    today_save = builds.work / tape.parent.name / release_save.name
    expected = release_shows(builds, tape, "--save", release_save)
    agreement = shows.compare_run(tape, expected, builds.today, "run", tape, "--save", today_save)
    # The last line is a checksum, which covers the date.
    expect_same_lines(
        release_save, today_save, ignoring=("date ", "end "), added=("game.debugger.",)
    )
    return agreement


def compare_resumed_play(builds: Builds, played: Path) -> shows.Agreement:
    """Both builds load the save that the release made of a tape, and press each key once."""
    tape = played.with_suffix(".resumed")
    statements = [f"load {played.stem}.save", "show"]
    for key in KEYS:
        statements += [f"hold {key}", "wait 6", f"release {key}", "show", "wait 30", "show"]
    tape.write_text("\n".join(statements) + "\n", encoding="utf-8")
    return shows.compare_run(tape, release_shows(builds, tape), builds.today, "run", tape)


def release_shows(builds: Builds, tape: Path, *flags: str | Path) -> str:
    """What the release prints for a tape. It is run only the first time."""
    kept = tape.with_name(f"{tape.name}.shows")
    if not kept.exists():
        partly_written = tape.with_name(f"{tape.name}.part")
        partly_written.write_text(output_of(builds.release, "run", tape, *flags), encoding="utf-8")
        partly_written.rename(kept)
    return kept.read_text(encoding="utf-8")
