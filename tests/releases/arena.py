"""Plays each of the computer's levels in both builds' arenas, and compares the logs."""

from pathlib import Path

from builds import Builds, expect_same_lines, output_of

LEVELS = range(1, 11)
GAMES_IN_A_LOG = 40
# These have long games, whose logs take megabytes each.
FEWER_GAMES = {"captain-sonar": 6, "starfleet": 6}


def compare(builds: Builds) -> str:
    (builds.tapes / "arena").mkdir(exist_ok=True)
    for game in builds.games:
        for level in LEVELS:
            name = f"{game}-cpu{level}-{games_in_a_log(game)}-games.jsonl"
            release_log = builds.tapes / "arena" / name
            today_log = builds.work / name
            if not release_log.exists():
                write_log(builds.release, game, level, release_log)
            write_log(builds.today, game, level, today_log)
            expect_same_lines(release_log, today_log)
            today_log.unlink()
    return f"{len(LEVELS) * sum(games_in_a_log(game) for game in builds.games)} games"


def games_in_a_log(game: str) -> int:
    return FEWER_GAMES.get(game, GAMES_IN_A_LOG)


def write_log(program: Path, game: str, level: int, log: Path) -> None:
    """A level plays the one above it, and the highest plays the lowest."""
    players = [f"cpu{level}", f"cpu{level % len(LEVELS) + 1}"]
    flags = ["--games", str(games_in_a_log(game)), "--seed", str(level * 100)]
    output_of(program, "arena", game, *players, *flags, "--log", log)
