#!/usr/bin/env python3
"""Imports 100,000 games into the explorer and asks about their positions, beside pgn-extract's search for one position.

    explorer.py FILE...

Each game begins as one of the files' games does, for 2 to 16 plies, and goes on at random to its 80th. It needs python-chess.
"""

import http.client
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import chess.pgn

from hall import Client, Hall
from timing import CHESSHALL, peer, run

GAMES = 100_000
PLIES = 80
# Python takes minutes to make more. The index has an entry for each game's each position, however alike they are.
DIFFERENT_GAMES = 4_000
QUESTIONS = 500


def openings(files: list[str]) -> list[list[chess.Move]]:
    found = []
    for file in files:
        with open(file, errors="replace") as text:
            while game := chess.pgn.read_game(text):
                moves = list(game.mainline_moves())[:16]
                if not game.errors and game.board() == chess.Board() and len(moves) == 16 and all(moves):
                    found.append(moves)
    return found


def invent(opening: list[chess.Move]) -> list[str]:
    board, moves = chess.Board(), []
    for ply in range(PLIES):
        if not (legal := list(board.legal_moves)):
            break
        moves.append(board.san_and_push(opening[ply] if ply < len(opening) else random.choice(legal)))
    return moves if len(moves) == PLIES and not board.is_game_over() else invent(opening)


def pgn(moves: list[str], number: int) -> str:
    result = random.choice(["1-0", "1/2-1/2", "0-1"])
    tags = {"Event": "Benchmark", "Date": "2020.01.01", "White": f"White {number}", "Black": f"Black {number}", "Result": result}
    text = " ".join(f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves))
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{text} {result}\n\n"


def main(files: list[str]) -> None:
    random.seed(1)
    known = openings(files)
    games = [invent(random.choice(known)[: random.randint(2, 16)]) for _ in range(DIFFERENT_GAMES)]
    with tempfile.TemporaryDirectory() as folder:
        file, database = Path(folder, "games.pgn"), Path(folder, "hall.db")
        file.write_text("".join(pgn(games[number % len(games)], number) for number in range(GAMES)))
        with Hall(database) as hall:
            coach = Client(hall)
            coach.call("/api/account", {"name": "Coach", "password": "rook lifts at dawn"})
            subprocess.run([CHESSHALL, "member", "admin", "Coach", "--database", database], check=True, capture_output=True)
            connection = http.client.HTTPConnection(hall.url.removeprefix("http://"))

            def ask(moves: list[str]) -> tuple[float, int]:
                began = time.perf_counter()
                connection.request("POST", "/api/explorer", json.dumps({"armies": {"white": "chess"}, "moves": moves, "file": added["id"]}))
                found = json.load(connection.getresponse())
                return time.perf_counter() - began, sum(found["results"].values())

            began = time.perf_counter()
            added = json.load(coach.opener.open(urllib.request.Request(f"{hall.url}/api/explorer/files?title=Games", file.read_bytes())))
            imported = time.perf_counter() - began
            indexed, count = ask([])
            assert added["added"] == count == GAMES, added
            times = sorted(ask(random.choice(games)[: random.randrange(20)])[0] for _ in range(QUESTIONS))
            line = games[0][:4]
            ours, count = ask(line)
        board = chess.Board()
        for move in line:
            board.push_san(move)
        Path(folder, "tags").write_text(f'FEN "{board.fen()}"\n')
        search = [peer("pgn-extract"), "-s", "--quiet", "-t", f"{folder}/tags", "-o", f"{folder}/found.pgn", str(file)]
        theirs = run(search)[0]
        print(f"{GAMES} games, {file.stat().st_size / 1e6:.0f} MB: read in {imported:.1f} s and indexed in {indexed:.1f} s")
        print(f"a position: median {statistics.median(times) * 1e3:.1f} ms, slowest of {QUESTIONS} {times[-1] * 1e3:.1f} ms")
        found = Path(folder, "found.pgn").read_text().count("[Event ")
        print(f"after {' '.join(line)}: {count} games in {ours * 1e3:.1f} ms; pgn-extract finds {found} in {theirs:.1f} s")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
