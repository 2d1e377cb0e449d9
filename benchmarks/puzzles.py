#!/usr/bin/env python3
"""Has Stockfish check a new hall's puzzles for chess, and Fairy-Stockfish those for xiangqi and shogi.

    puzzles.py [--withdraw] [GAME…]

A puzzle holds if each move of its answer mates at once, or else wins by the peer's score while no other move does.
`--withdraw` marks the lines of the others in their file, and the hall then offers them to nobody.
"""

import re
import subprocess
import sys
from pathlib import Path

from timing import peer

FOLDER = Path(__file__).parent.parent / "crates/teaching/puzzles"
PEERS = {"chess": ("stockfish", 300_000), "xiangqi": ("fairy-stockfish", 150_000), "shogi": ("fairy-stockfish", 150_000)}
WINNING = 200
MATE = 30_000
WITHDRAWN = "#"


class Judge:
    def __init__(self, game: str) -> None:
        name, self.nodes = PEERS[game]
        self.engine = subprocess.Popen(peer(name), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.send(f"uci\nsetoption name MultiPV value 2\nsetoption name UCI_Variant value {game}")

    def send(self, commands: str) -> None:
        print(commands, file=self.engine.stdin)

    def best_two(self, fen: str, moves: list[str]) -> list[tuple[str, int]]:
        self.send(f"position fen {fen} moves {' '.join(moves)}\ngo nodes {self.nodes}")
        lines = {}
        while not (line := self.engine.stdout.readline() or sys.exit("the peer has stopped")).startswith("bestmove"):
            if found := re.search(r"multipv (\d) score (cp|mate) (-?\d+) .* pv (\S+)", line):
                score = int(found[3])
                lines[found[1]] = found[4], score if found[2] == "cp" else MATE if score > 0 else -MATE
        return list(lines.values())

    def fault(self, fen: str, solution: list[str], mates: bool) -> str | None:
        self.send("ucinewgame")
        for ply in range(0, len(solution) - mates, 2):
            (best, score), *others = self.best_two(fen, solution[:ply])
            if best != solution[ply]:
                return f"{best} is better than {solution[ply]}"
            if score < WINNING:
                return f"{best} scores only {score}"
            if others and others[0][1] >= WINNING:
                return f"{others[0][0]} wins as well as {best}, with {others[0][1]}"
        return None


def check(game: str, withdraws: bool) -> None:
    file, judge = FOLDER / f"{game}.tsv", Judge(game)
    lines = file.read_text().splitlines()
    offered = [index for index, line in enumerate(lines) if not line.startswith(WITHDRAWN)]
    for index in offered:
        fen, _, solution, _, themes = lines[index].split("\t")
        if found := judge.fault(fen, solution.split(), "mate" in themes):
            print(f"{game}-{index + 1}: {found}", flush=True)
            lines[index] = WITHDRAWN + lines[index]
    judge.engine.communicate("quit\n")
    print(f"{game}: {sum(not line.startswith(WITHDRAWN) for line in lines)} of {len(offered)} hold", flush=True)
    if withdraws:
        file.write_text("".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    for game in [word for word in sys.argv[1:] if word != "--withdraw"] or PEERS:
        check(game, "--withdraw" in sys.argv)
