#!/usr/bin/env python3
"""Kills one of two nodes, and times how long the other takes to move for its bot and to let its flag fall.

Usage: scripts/with-postgres benchmarks/takeover.py
"""

import os
import time

from hall import Client, Hall

ROUNDS = 5
CLOCK = 1


def takeover(database: str) -> tuple[float, float]:
    with Hall(database) as doomed, Hall(database) as heir:
        player, watcher = Client(doomed), Client(heir)
        bot = player.call("/api/games", {"game": "chess", "bot": {"side": "black", "level": 8}})
        timed = player.call("/api/games", {"game": "chess", "clock": {"initial": CLOCK}})
        player.play(timed["id"], timed["seats"], ["e4", "e5"])
        player.play(bot["id"], bot["seats"], ["h4"])
        doomed.process.kill()
        killed, moved, flagged = time.monotonic(), None, None
        # A list lets no flag fall and wakes no bot.
        while moved is None or flagged is None:
            games, since = watcher.call(f"/api/games?ids={bot['id']},{timed['id']}")["games"], time.monotonic() - killed
            assert since < 60, "nothing was taken over"
            moved = moved or (since if games[0]["plies"] == 2 else None)
            flagged = flagged or (since if games[1]["result"] != "*" else None)
            time.sleep(0.02)
        return moved, flagged


if __name__ == "__main__":
    moved, flagged = zip(*(takeover(os.environ["CHESSHALL_TEST_POSTGRES"]) for _ in range(ROUNDS)))
    print(f"The bot had thought anew and moved {min(moved):.1f} to {max(moved):.1f} s after the kill.")
    print(f"The flag of a clock with {CLOCK} s left fell {min(flagged):.1f} to {max(flagged):.1f} s after it.")
