#!/usr/bin/env python3
"""Has Stockfish check an even sample of a new hall's chess puzzles. It needs `pip install chess`.

    puzzles.py [COUNT]

A puzzle holds if each move of its answer mates at once, or else wins by Stockfish's score while no other move does.
"""

import sys
from pathlib import Path

import chess
import chess.engine
from timing import peer

FILE = Path(__file__).parent.parent / "crates/teaching/puzzles/chess.tsv"
NODES = 300_000
WINNING = 200


def fault(stockfish: chess.engine.SimpleEngine, fen: str, solution: list[str]) -> str | None:
    board = chess.Board(fen)
    for ply, text in enumerate(solution):
        before = board.copy()
        move = board.push_uci(text)
        if ply % 2 or board.is_checkmate():
            continue
        lines = stockfish.analyse(before, chess.engine.Limit(nodes=NODES), multipv=2, game=fen)
        scores = [line["score"].relative.score(mate_score=30_000) for line in lines]
        if lines[0]["pv"][0] != move:
            return f"{lines[0]['pv'][0]} is better than {move}"
        if scores[0] < WINNING:
            return f"{move} scores only {scores[0]}"
        if max(scores[1:], default=0) >= WINNING:
            return f"{lines[1]['pv'][0]} wins as well as {move}, with {scores[1]}"
    return None


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    rows = [line.split("\t") for line in FILE.read_text().splitlines()]
    sample = [rows[index * len(rows) // count] for index in range(count)]
    holding = 0
    with chess.engine.SimpleEngine.popen_uci(peer("stockfish")) as stockfish:
        for fen, _, solution, *_ in sample:
            if found := fault(stockfish, fen, solution.split()):
                print(f"{fen}: {found}", flush=True)
            else:
                holding += 1
    print(f"{holding} of {count} hold")


if __name__ == "__main__":
    main()
