"""The two programs that are compared, and what every section needs in order to run them."""

import os
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

PATIENCE_SECONDS = 300

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Difference(Exception):
    """Today's build does not do what the release did. The message is the whole account."""


@dataclass(frozen=True)
class Builds:
    """Where everything is, and which cartridges have been asked for."""

    cache: Path
    today: Path
    cartridges: list[str]

    @property
    def release(self) -> Path:
        return self.cache / "fathom"

    @property
    def source(self) -> Path:
        """The release's source."""
        return self.cache / "source"

    @property
    def tapes(self) -> Path:
        """The generated tapes, and what the release made of them. Both are kept between runs."""
        return self.cache / "tapes"

    @property
    def work(self) -> Path:
        """What today's build has written. Each run begins by emptying it."""
        return self.cache / "work"

    @property
    def games(self) -> list[str]:
        """The chosen cartridges that have players, which leaves out images."""
        return [name for name in self.cartridges if (self.tapes / "link" / name).is_dir()]


def run(*command: str | Path) -> "subprocess.CompletedProcess[str]":
    """Runs a command to its end, whether or not it succeeds."""
    try:
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired as timeout:
        raise Difference(f"  This did not end: {as_typed(command)}") from timeout


def output_of(*command: str | Path) -> str:
    """Runs a command that has to succeed."""
    result = run(*command)
    if result.returncode != 0:
        raise Difference(f"  This failed: {as_typed(command)}\n{result.stdout}{result.stderr}")
    return result.stdout


def as_typed(command: Iterable[str | Path]) -> str:
    return " ".join(str(word) for word in command)


def in_parallel(job: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """Does a job for each item, on every core. The first item that fails ends the rest."""
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        return list(pool.map(job, items))
    finally:
        pool.shutdown(cancel_futures=True)


def expect_same_lines(
    release: Path, today: Path, ignoring: tuple[str, ...] = (), added: tuple[str, ...] = ()
) -> None:
    """Compares two files, apart from the lines that begin with one of `ignoring`.

    Today's file may also have lines that begin with one of `added`.
    """
    release_lines = release.read_text(encoding="utf-8").splitlines()
    today_lines = today.read_text(encoding="utf-8").splitlines()
    today_lines = [line for line in today_lines if not line.startswith(added)]
    pairs = zip_longest(release_lines, today_lines, fillvalue="(the end of the file)")
    for number, (old, new) in enumerate(pairs, start=1):
        if old != new and not (old.startswith(ignoring) and new.startswith(ignoring)):
            column = len(os.path.commonprefix([old, new]))
            excerpt = slice(max(0, column - 100), column + 100)
            raise Difference(
                f"  These differ at line {number}, column {column + 1}:\n"
                f"  {release}\n    {old[excerpt]}\n  {today}\n    {new[excerpt]}"
            )
