"""Compares what two builds print for the `show` statements of one tape."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from builds import Difference, run

Show = dict[str, Any]


@dataclass
class Agreement:
    """How many shows agreed, and the prompts that differed, which a release leaves free."""

    shows: int
    reworded: set[tuple[str, str]]


def compare_run(tape: Path, expected: str, *command: str | Path) -> Agreement:
    """Runs today's build, and expects it to print the shows that the release printed."""
    result = run(*command)
    release_lines = expected.splitlines()
    today_lines = result.stdout.splitlines()
    agreement = Agreement(shows=len(release_lines), reworded=set())
    for index, (release_line, today_line) in enumerate(zip(release_lines, today_lines)):
        if release_line == today_line:
            continue
        release = json.loads(release_line)
        today = json.loads(today_line)
        rows = differences(release, today)
        if rows:
            raise Difference("\n".join([*place_of_show(tape, index), *rows]))
        if release["prompt"] != today["prompt"]:
            agreement.reworded.add((release["prompt"], today["prompt"]))
    if result.returncode != 0 or len(today_lines) != len(release_lines):
        raise Difference(
            f"  {tape}\n  Today's build printed {len(today_lines)} of {len(release_lines)} shows,"
            f" and ended with status {result.returncode}:\n{result.stderr}"
        )
    return agreement


def differences(release: Show, today: Show) -> list[str]:
    """Describes each field of the release's, other than the prompt, that is not the same today."""
    rows = []
    for field, old in release.items():
        new = today.get(field)
        if field == "prompt" or old == new:
            continue
        if field == "lcd" and new:
            rows.append(f"  lcd: {'release':16}  today")
            for old_row, new_row in zip(old, new):
                rows.append(f"       {old_row}  {new_row}{'' if old_row == new_row else '  <'}")
        elif field == "facts" and new:
            for name in sorted(old.keys() | new.keys()):
                if old.get(name) != new.get(name):
                    rows.append(f"  fact {name}: was {old.get(name)!r}, is {new.get(name)!r}")
        else:
            rows.append(f"  {field}: was {old!r}, is {new!r}")
    if rows:
        rows.append(f"  The release's prompt: {release['prompt']}")
        rows.append(f"  Today's prompt:       {today.get('prompt')}")
    return rows


def place_of_show(tape: Path, index: int) -> list[str]:
    """Names the line of a tape's `show`, counted from 0, and the statements that led to it."""
    lines = tape.read_text(encoding="utf-8").splitlines()
    is_show = [line.split("#")[0].strip().lower() == "show" for line in lines]
    number = [number for number in range(len(lines)) if is_show[number]][index]
    before = [lines[earlier] for earlier in range(number) if not is_show[earlier]]
    return [f"  {tape}:{number + 1}", f"  This show differs, after: {'; '.join(before[-6:])}"]


def summarise(agreements: list[Agreement], notes: Path) -> str:
    """Counts the shows, and lists in the file `notes` any prompts that have been reworded."""
    summary = f"{sum(agreement.shows for agreement in agreements)} shows"
    reworded = sorted({pair for agreement in agreements for pair in agreement.reworded})
    if not reworded:
        return summary
    notes.write_text("".join(f"- {old}\n+ {new}\n\n" for old, new in reworded), encoding="utf-8")
    return f"{summary}; note: {len(reworded)} prompts differ, as listed in {notes}"
