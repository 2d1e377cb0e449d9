#!/usr/bin/env python3
"""Counts moves beside Stockfish and Fairy-Stockfish: one thread, leaves in bulk, no hash table.

Each program's best of five interleaved runs counts, less the time that it takes to start.
"""

from timing import CHESSHALL, peer, run

RUNS = 5
CASES = [
    ("chess", "start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    ("chess", "Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
    ("xiangqi", "start", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1", 5, 133_312_995),
    ("shogi", "start", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1", 5, 19_861_490),
]


def ours(game: str, fen: str, depth: int) -> tuple[float, str]:
    return run([CHESSHALL, "perft", "--game", game, "--fen", fen, "--depth", str(depth)])


def theirs(game: str, fen: str, depth: int) -> tuple[float, str]:
    variant = "" if game == "chess" else f"setoption name UCI_Variant value {game}\n"
    return run([peer("fairy-stockfish" if variant else "stockfish")], f"uci\n{variant}position fen {fen}\ngo perft {depth}\nquit\n")


def main() -> None:
    print("| position | depth | chesshall, million leaves/s | peer | ratio |\n| --- | --- | --- | --- | --- |")
    for game, name, fen, depth, nodes in CASES:
        times: dict[object, list[tuple[float, float]]] = {ours: [], theirs: []}
        for _ in range(RUNS):
            for program in (ours, theirs):
                seconds, output = program(game, fen, depth)
                assert int(output.split()[-1]) == nodes, output[-200:]
                times[program].append((seconds, program(game, fen, 1)[0]))
        mine, other = (nodes / 1e6 / (min(whole for whole, _ in runs) - min(start for _, start in runs)) for runs in times.values())
        print(f"| {game}, {name} | {depth} | {mine:.0f} | {other:.1f} | {mine / other:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
