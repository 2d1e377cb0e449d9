#!/usr/bin/env python3
"""Checks every move of a PGN file beside pgn-extract, and shows that memory does not grow with the file.

    pgn.py FILE...

The files are joined and repeated to 20 MB. Each program's best of five interleaved runs counts.
"""

import sys
import tempfile
from pathlib import Path

from timing import CHESSHALL, peer, run

RUNS = 5
SIZE = 20_000_000


def peak_memory(file: Path) -> str:
    return f"{int(run([peer('time'), '-f', '%M', CHESSHALL, 'pgn', 'check', str(file)])[1].split()[-1]) / 1024:.1f} MiB"


def main(files: list[str]) -> None:
    games = b"\n\n".join(Path(file).read_bytes() for file in files) + b"\n\n"
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_bytes(games * max(1, SIZE // len(games)))
        large.write_bytes(small.read_bytes() * 10)
        commands = [[CHESSHALL, "pgn", "check", str(small), "--json"], [peer("pgn-extract"), "-r", "-s", "--quiet", str(small)]]
        ours, theirs = map(min, zip(*([run(command)[0] for command in commands] for _ in range(RUNS))))
        print(f"{run([CHESSHALL, 'pgn', 'check', str(small)])[1].strip()}, {small.stat().st_size / 1e6:.0f} MB")
        print(f"chesshall {ours:.2f} s, pgn-extract {theirs:.2f} s: {theirs / ours:.1f}×")
        print(f"peak memory {peak_memory(small)}, and {peak_memory(large)} on ten times as much")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
