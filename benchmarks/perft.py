#!/usr/bin/env python3
"""Counts moves beside cozy-chess, Stockfish and Fairy-Stockfish: one thread, leaves in bulk, no hash table.

Each program's best of seven interleaved runs counts, less the time that it takes to start.
"""

from timing import CHESSHALL, library, peer, run

RUNS = 7
CASES = [
    ("chess", "start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    ("chess", "Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
    ("xiangqi", "start", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1", 5, 133_312_995),
    ("shogi", "start", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1", 5, 19_861_490),
]


def ours(game: str, fen: str, depth: int) -> tuple[float, str]:
    return run([CHESSHALL, "perft", "--game", game, "--fen", fen, "--depth", str(depth)])


def cozy_chess(_game: str, fen: str, depth: int) -> tuple[float, str]:
    return run([library("cozy-perft"), fen, str(depth)])


def stockfish(_game: str, fen: str, depth: int) -> tuple[float, str]:
    return run([peer("stockfish")], f"uci\nposition fen {fen}\ngo perft {depth}\nquit\n")


def fairy_stockfish(game: str, fen: str, depth: int) -> tuple[float, str]:
    commands = f"uci\nsetoption name UCI_Variant value {game}\nposition fen {fen}\ngo perft {depth}\nquit\n"
    return run([peer("fairy-stockfish")], commands)


def main() -> None:
    print("| position | depth | chesshall, million leaves/s | peer | its speed | ratio |\n" + "| --- " * 6 + "|")
    for game, name, fen, depth, nodes in CASES:
        peers = {"cozy-chess": cozy_chess, "Stockfish": stockfish} if game == "chess" else {"Fairy-Stockfish": fairy_stockfish}
        times: dict[object, list[tuple[float, float]]] = {program: [] for program in (ours, *peers.values())}
        for _ in range(RUNS):
            for program, runs in times.items():
                seconds, output = program(game, fen, depth)
                assert int(output.split()[-1]) == nodes, output[-200:]
                runs.append((seconds, program(game, fen, 1)[0]))
        mine, *others = (nodes / 1e6 / (min(whole for whole, _ in runs) - min(start for _, start in runs)) for runs in times.values())
        for rival, speed in zip(peers, others):
            print(f"| {game}, {name} | {depth} | {mine:.0f} | {rival} | {speed:.1f} | {mine / speed:.2f}× |", flush=True)


if __name__ == "__main__":
    main()
