"""Builds and tests the release's example cartridge against today's crates."""

import shutil
import subprocess
from pathlib import Path

from builds import Builds, Difference

ROOT = Path(__file__).resolve().parents[2]


def compare(builds: Builds) -> str:
    folder = builds.work / "hot-and-cold"
    shutil.copytree(builds.source / "examples" / "hot-and-cold", folder)

    # The source is untouched. The manifest is told where today's crates are, and is given today's
    # profiles and versions so that libraries are not compiled again.
    manifest = (folder / "Cargo.toml").read_text(encoding="utf-8")
    manifest = manifest.replace('path = "../../', f'path = "{ROOT.as_posix()}/')
    workspace = (ROOT / "Cargo.toml").read_text(encoding="utf-8")
    profiles = workspace[workspace.index("[profile"):]
    (folder / "Cargo.toml").write_text(f"{manifest}\n[workspace]\n\n{profiles}", encoding="utf-8")
    shutil.copy(ROOT / "Cargo.lock", folder)

    result = subprocess.run(["cargo", "test"], cwd=folder, capture_output=True, encoding="utf-8")
    passed = [line for line in result.stdout.splitlines() if line.endswith("... ok")]
    if result.returncode != 0 or not passed:
        raise Difference(f"  `cargo test` fails in {folder}:\n{result.stderr}{result.stdout}")
    return f"{len(passed)} tests"
