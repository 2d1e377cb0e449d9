#!/usr/bin/env python3
"""Compares the hall's review of some games with Stockfish's. It needs `pip install chess`.

    review.py GAMES FILE.pgn...

It takes the first GAMES decisive games of each file. Stockfish's scores are kept in target/, since they take longest.
"""

import functools
import itertools
import math
import shelve
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.pgn
from hall import Client, Hall
from timing import peer

# A move that seems to cost something is searched again: at the first figure Stockfish often disagrees with itself.
STOCKFISH_NODES, CONFIRMING_NODES = 300_000, 3_000_000
ERROR, SOUND = 0.12, 0.06
# As the app asks.
MOVES_A_REQUEST = 6


def decisive_games(file: str) -> Iterator[list[str]]:
    with open(file, errors="replace") as text:
        while game := chess.pgn.read_game(text):
            if game.headers["Result"] in ("1-0", "0-1") and "FEN" not in game.headers:
                yield [move.uci() for move in game.mainline_moves()]


def stockfishs_losses(moves: list[str]) -> list[float]:
    """How much of its player's chances each move gives away. Stockfish's own choice gives none."""
    with chess.engine.SimpleEngine.popen_uci(peer("stockfish")) as stockfish:

        @functools.cache
        def opinion(ply: int, nodes: int) -> tuple[float, chess.Move | None]:
            board = chess.Board()
            for move in moves[:ply]:
                board.push_uci(move)
            found = stockfish.analyse(board, chess.engine.Limit(nodes=nodes))
            lead = found["score"].relative.score(mate_score=10_000)
            return 1 / (1 + math.exp(-lead / 250)), found.get("pv", [None])[0]

        def loss(ply: int, nodes: int) -> float:
            theirs_after, _ = opinion(ply + 1, nodes)
            before, best = opinion(ply, nodes)
            return 0.0 if chess.Move.from_uci(moves[ply]) == best else before - (1 - theirs_after)

        def confirmed(ply: int) -> float:
            first = loss(ply, STOCKFISH_NODES)
            return first if first < SOUND else loss(ply, CONFIRMING_NODES)

        return [confirmed(ply) for ply in reversed(range(len(moves)))][::-1]


def our_marks(client: Client, moves: list[str]) -> Iterator[str | None]:
    for first in range(0, len(moves), MOVES_A_REQUEST):
        line = moves[: first + MOVES_A_REQUEST]
        request = {"armies": {"white": "chess"}, "moves": line, "last": len(line) - first}
        yield from (verdict["judgement"] for verdict in client.call("/api/analysis/review", request))


def main(count: int, files: list[str]) -> None:
    games = [game for file in files for game in itertools.islice(decisive_games(file), count)]
    judged: list[tuple[float, str | None]] = []
    with shelve.open(str(Path(__file__).parent.parent / f"target/stockfish-{CONFIRMING_NODES}")) as known:
        for game in games:
            if (key := " ".join(game)) not in known:
                known[key] = stockfishs_losses(game)
        with tempfile.TemporaryDirectory() as folder, Hall(Path(folder) / "hall.db") as hall:
            for game in games:
                judged += zip(known[" ".join(game)], our_marks(Client(hall), game), strict=True)
    errors = [mark for loss, mark in judged if loss >= ERROR]
    grave = [loss for loss, mark in judged if mark in ("mistake", "blunder")]
    found, wrong = sum(mark is not None for mark in errors), sum(loss < SOUND for loss in grave)
    print(f"{len(games)} games, {len(judged)} moves")
    print(f"Stockfish's errors that the review marks: {found} of {len(errors)}, {found / len(errors):.0%}")
    print(f"its ? and ?? on moves that Stockfish finds sound: {wrong} of {len(grave)}, {wrong / len(grave):.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
