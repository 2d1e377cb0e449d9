#!/usr/bin/env python3
"""Searches chess positions beside Stockfish, on one thread, and compares their nodes a second.

Each program's best of three interleaved runs counts for each position. It needs `pip install chess`.
"""

import chess
import chess.engine
from timing import CHESSHALL, peer

RUNS = 3
SECONDS = 0.5
POSITIONS = {
    "start": chess.STARTING_FEN,
    "Kiwipete": "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "Dragon": "2rq1rk1/pp1bppbp/2np1np1/8/2BNP3/2N1BP2/PPPQ2PP/2KR3R w - - 7 11",
    "Berlin": "r1bk1b1r/ppp2ppp/2p5/4Pn2/8/5N2/PPP2PPP/RNB2RK1 w - - 0 9",
    "rook ending": "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 0 40",
}


def speed(engine: chess.engine.SimpleEngine, fen: str) -> int:
    return engine.analyse(chess.Board(fen), chess.engine.Limit(time=SECONDS), game=object())["nps"]


def main() -> None:
    print("| position | chesshall, thousand nodes/s | Stockfish | ratio |\n| --- | --- | --- | --- |")
    start = chess.engine.SimpleEngine.popen_uci
    with start([CHESSHALL, "uci"]) as ours, start(peer("stockfish")) as theirs:
        rows = {}
        for name, fen in POSITIONS.items():
            runs = [(speed(ours, fen), speed(theirs, fen)) for _ in range(RUNS)]
            rows[name] = [max(speeds) for speeds in zip(*runs)]
    rows["mean"] = [sum(speeds) / len(POSITIONS) for speeds in zip(*rows.values())]
    for name, (mine, other) in rows.items():
        print(f"| {name} | {mine / 1000:.0f} | {other / 1000:.0f} | {mine / other:.1f}× |")


if __name__ == "__main__":
    main()
