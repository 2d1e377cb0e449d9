"""Runs programs side by side, and measures each by its processor time."""

import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHESSHALL = os.environ.get("CHESSHALL_BIN", str(Path(__file__).parent.parent / "target/release/chesshall"))


def peer(name: str) -> str:
    """The path of a program from the Debian package of the same name."""
    return shutil.which(name) or shutil.which(name, path="/usr/games") or sys.exit(f"{name} is missing: apt-get install {name}")


@functools.cache
def library(name: str) -> str:
    """The path of a program in `peers/`, which is built for this very processor."""
    folder = Path(__file__).parent / "peers"
    build = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", "target", "--bin", name]
    subprocess.run(build, cwd=folder, env=os.environ | {"RUSTFLAGS": "-C target-cpu=native"}, check=True)
    return str(folder / "target/release" / name)


def run(command: list[str], commands: str = "") -> tuple[float, str]:
    """Seconds of processor time, and the output."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+", errors="replace") as output:
        given.write(commands)
        given.seek(0)
        # A Popen that is dropped collects a program that has ended already, and its usage would be lost.
        process = subprocess.Popen(command, stdin=given, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        output.seek(0)
        text = output.read()
    if status:
        sys.exit(f"{command} failed: {text[-500:]}")
    return usage.ru_utime + usage.ru_stime, text
