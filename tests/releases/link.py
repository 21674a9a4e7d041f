"""Plays whole games on loopback between one build's host and the other's guests."""

import json
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

import shows
from builds import Builds, Difference, output_of

TICKS_A_SECOND = 600


def compare(builds: Builds) -> str:
    for game in builds.games:
        folder = builds.tapes / "link" / game
        expected = play(folder, host=builds.release, guest=builds.release)
        for pairing, host, guest in [
            ("today's host and the release's guests", builds.today, builds.release),
            ("the release's host and today's guests", builds.release, builds.today),
        ]:
            for tape, last_show in play(folder, host=host, guest=guest).items():
                rows = shows.differences(expected[tape], last_show)
                if rows:
                    heading = f"  {tape}\n  The game ends differently with {pairing}:"
                    raise Difference("\n".join([heading, *rows]))
    return f"{len(builds.games)} games each way"


def play(folder: Path, host: Path, guest: Path) -> dict[Path, shows.Show]:
    """Plays the game in a folder, and returns what each guest's tape shows at the end."""
    tapes = sorted(folder.glob("*.tape"))
    # The host is stopped first, so that one guest's failure does not leave the other waiting.
    with ThreadPoolExecutor(len(tapes)) as pool, hosting(host, folder) as invitation:
        games = {pool.submit(join, guest, invitation, tape): tape for tape in tapes}
        return {games[game]: game.result() for game in as_completed(games)}


@contextmanager
def hosting(program: Path, folder: Path) -> Iterator[list[str]]:
    """Runs a headless host on a free port, and gives its address and its join code."""
    arguments = (folder / "host.txt").read_text(encoding="utf-8").split()
    flags = ["--headless", "--listen", "127.0.0.1:0", "--rate", str(TICKS_A_SECOND)]
    command = [str(program), "host", *arguments, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as host:
        try:
            events = (json.loads(line) for line in host.stdout or [])
            listening = next((event for event in events if event["event"] == "listening"), None)
            if listening is None:
                raise Difference(f"  This never listened: {' '.join(command)}")
            yield [listening["address"], listening["code"]]
        finally:
            host.kill()


def join(program: Path, invitation: list[str], tape: Path) -> shows.Show:
    seat = tape.stem
    printed = output_of(program, "join", *invitation, "--seat", seat, "--name", seat, "--run", tape)
    last_show: shows.Show = json.loads(printed.splitlines()[-1])
    # How many ticks a guest waits depends on the network.
    del last_show["tick"]
    return last_show
