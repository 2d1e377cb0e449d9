#!/usr/bin/env python3
"""Checks every move of a PGN file beside pgn-reader and pgn-extract, and shows that memory does not grow with the file.

    pgn.py FILE...

The files are joined and repeated to 20 MB. Each program's best of seven interleaved runs counts.
"""

import sys
import tempfile
from pathlib import Path

from timing import CHESSHALL, library, peer, run

RUNS = 7
SIZE = 20_000_000


def peak_memory(file: Path) -> str:
    return f"{int(run([peer('time'), '-f', '%M', CHESSHALL, 'pgn', 'check', str(file)])[1].split()[-1]) / 1024:.1f} MiB"


def main(files: list[str]) -> None:
    games = b"\n\n".join(Path(file).read_bytes() for file in files) + b"\n\n"
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_bytes(games * max(1, SIZE // len(games)))
        large.write_bytes(small.read_bytes() * 10)
        commands = {
            "chesshall pgn check": [CHESSHALL, "pgn", "check", str(small)],
            "chesshall pgn check --json": [CHESSHALL, "pgn", "check", str(small), "--json"],
            "pgn-reader with shakmaty": [library("shakmaty-check"), str(small)],
            "pgn-extract -r": [peer("pgn-extract"), "-r", "-s", "--quiet", str(small)],
        }
        ours, theirs = (run(commands[name])[1].split()[:4] for name in ("chesshall pgn check", "pgn-reader with shakmaty"))
        assert ours == theirs, f"the readers disagree: {ours} and {theirs}"
        print(f"{' '.join(ours)}, {small.stat().st_size / 1e6:.0f} MB")
        times = list(map(min, zip(*([run(command)[0] for command in commands.values()] for _ in range(RUNS)))))
        for name, seconds in zip(commands, times):
            print(f"{name}: {seconds:.3f} s, {seconds / times[0]:.2f}×")
        print(f"peak memory {peak_memory(small)}, and {peak_memory(large)} on ten times as much")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
