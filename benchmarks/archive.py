#!/usr/bin/env python3
"""Times start-up and lists in a hall with many stored games, beside the same hall with a thousand.

Usage: benchmarks/archive.py [GAMES [PLIES]]. A million games of 80 plies, the default, take 2 GB in the temporary folder.
"""

import random
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from hall import Client, Hall, rated_game

FEW = 1_000
GAMES_A_MEMBER = 100
NAME_KEYS = "handle", "skeleton", "folded_skeleton"
# So that one member's history grows with the hall.
REGULAR_PLAYS_EVERY = 10


def first_game(database: Path, plies: int) -> str:
    """Plays random moves, resigns, and waits until the game is packed."""
    with Hall(database) as hall:
        white, black = Client(hall), Client(hall)
        for client, name in (white, "Ada"), (black, "Bo"):
            client.call("/api/account", {"name": name, "password": "a long enough password"})
        game = rated_game(white, black, [random.Random(1).choice] * plies + [{"type": "resign"}])
        with closing(sqlite3.connect(database)) as store:
            while store.execute("SELECT 1 FROM unpacked_games").fetchone():
                time.sleep(0.2)
        return game


def multiply(database: Path, game: str, games: int) -> None:
    """Copies the rows that the one real game left behind, for other games between other members."""
    members = games // GAMES_A_MEMBER
    with closing(sqlite3.connect(database)) as store, store:
        store.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000")
        (regular,) = store.execute("SELECT id FROM members WHERE name = 'Ada'").fetchone()

        def copy(table: str, where: str, times: int, **changed: str) -> None:
            columns = [changed.get(column[1], column[1]) for column in store.execute(f"PRAGMA table_info({table})")]
            store.execute(
                f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times}) "
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies, {table} WHERE {where}"
            )

        # Ids are scattered, as real ones are.
        new = "printf('%012x', n * 2654435761 % 4294967296)"
        white = f"iif(n % {REGULAR_PLAYS_EVERY} = 0, '{regular}', 'm' || (n % {members} + 1))"
        player = f"iif(side = 'white', {white}, 'm' || ((n + 1) % {members} + 1))"
        copy("members", f"id = '{regular}'", members, id="'m' || n", name="'M' || n", **dict.fromkeys(NAME_KEYS, "'m' || n"))
        copy("ratings", f"member = '{regular}'", members, member="'m' || n", rating="rating + n * 1000", established_until="1 << 60")
        copy("packed_logs", f"id = 'game:{game}'", games, id=f"'game:' || {new}")
        copy("games", f"id = '{game}'", games, id=new, created="created - n * 1000")
        copy("member_games", f"game = '{game}'", games, member=player, game=new, created="created - n * 1000")


def median_ms(work: Callable[[], object], times: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return (time.perf_counter() - began) * 1000

    return statistics.median(once() for _ in range(times))


def measure(database: Path) -> dict[str, float]:
    began = time.perf_counter()
    with Hall(database) as hall:
        figures = {"start, which checks the whole file": (time.perf_counter() - began) * 1000}
        client = Client(hall)
        ids = [f"{n * 2654435761 % 4294967296:012x}" for n in range(1, 101)]
        assert len(client.call(f"/api/games?ids={','.join(ids)}")["games"]) == 100
        unread = iter(ids)
        figures["open a stored game"] = median_ms(lambda: client.call(f"/api/games/{next(unread)}"), 21)
        for name, path in {
            "100 games by id": f"/api/games?ids={','.join(ids)}",
            "the lobby's live games": "/api/lobby/games",
            "the leaderboard": "/api/leaderboards/chess",
            "members by name": "/api/members?name=m1",
            "a profile": "/api/members/Ada",
            "a page of a history": "/api/members/Ada/games",
            "a search of it that finds nothing": "/api/members/Ada/games?opponent=nobody",
        }.items():
            figures[name] = median_ms(lambda: client.call(path), 11)
        # A hall that is stopped makes a backup first.
        hall.process.kill()
    return figures


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    plies = int(sys.argv[2]) if len(sys.argv) > 2 else 80
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.db"), Path(folder, "large.db")
        game = first_game(small, plies)
        shutil.copy(small, large)
        multiply(small, game, FEW)
        multiply(large, game, games)
        few, many = measure(small), measure(large)
        print(f"{f'ms, with {large.stat().st_size / 1e9:.2f} GB':<36}{FEW:>10,}{games:>11,}{'ratio':>8}")
        for name in few:
            print(f"{name:<36}{few[name]:>10.1f}{many[name]:>11.1f}{many[name] / few[name]:>8.1f}")


if __name__ == "__main__":
    main()
