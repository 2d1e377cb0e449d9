#!/usr/bin/env python3
"""Times the members' lists in a small hall and a large one, and a room of 300 that signs up and in at once.

Usage: benchmarks/members.py PATH-OF-CHESSHALL
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

SIZES = [10_000, 1_000_000]
GAMES_PER_MEMBER = 100
TRIES = 21
ROOM = 300
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))

# Every member has about as many games, but for m0, who plays one in a hundred of all.
FILL = """
CREATE TEMP TABLE played AS
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
    SELECT i, printf('g%08d', i) AS game, 'm' || iif(i % 100 = 0, 0, 1 + i % {members}) AS white,
        'm' || (1 + (i + 7) % {members}) AS black FROM n;
INSERT INTO games (id, created, variant, result, summary)
    SELECT game, i, 'chess', '1-0', (SELECT summary FROM games) FROM played;
INSERT INTO member_games SELECT * FROM (
    SELECT white, game, i, 'chess', 'white', 1, 1, 'won', black FROM played UNION ALL
    SELECT black, game, i, 'chess', 'black', 1, 1, 'lost', white FROM played) ORDER BY 1, 2;
INSERT INTO rating_changes SELECT member, kind, row_number() OVER (PARTITION BY member ORDER BY created),
    game, side, created, 1500, 0 FROM member_games;
INSERT INTO ratings SELECT member, kind, 1000000000 + abs(random() % 1000000000), 60000000, 60000, 0,
    iif(random() > 0, 1 << 60, 0), count(*), 0, 0 FROM rating_changes GROUP BY member;
INSERT INTO members (id, handle, name, skeleton, folded_skeleton, password, created, admin, banned)
    SELECT member, member, member, member, member, '', 0, 0, 0 FROM ratings;
"""
LISTS = {
    "a member's newest games": "members/m5/games",
    "the busiest member's oldest games": "members/m0/games?until=4000",
    "a search of theirs that finds nothing": "members/m0/games?opponent=nobody",
    "their rating graph": "members/m0/ratings/chess",
    "a leaderboard": "leaderboards/chess",
    "a name that no member has": "members?name=nobody",
}


@contextmanager
def hall(database):
    command = [sys.argv[1], "serve", "--listen", "127.0.0.1:0", "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = next(found for line in server.stdout if (found := re.search(r"127\.0\.0\.1:[1-9]\d*", line)))[0]

            def ask(path, body=None, token=None):
                headers = {"Authorization": f"Bearer {token}"} if token else {}
                request = urllib.request.Request(f"http://{address}/api/{path}", body and json.dumps(body).encode(), headers)
                return json.load(HTTP.open(request))

            yield ask
        finally:
            server.terminate()


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def time_lists(database, games):
    with hall(database) as ask:
        model = ask("games", {"game": "chess"})
        ask(f"games/{model['id']}/actions", {"seq": 1, "action": {"type": "resign"}}, model["seats"]["black"])
    filling = sqlite3.connect(database)
    filling.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;")
    filling.executescript(FILL.format(games=games, members=2 * games // GAMES_PER_MEMBER))
    filling.close()
    with hall(database) as ask:
        assert len(ask("members/m5/games")["games"]) == 30
        return {name: min(seconds(lambda: ask(path)) for _ in range(TRIES)) for name, path in LISTS.items()}


with tempfile.TemporaryDirectory() as folder:
    small, large = (time_lists(f"{folder}/{games}.db", games) for games in SIZES)
    print(f"ms, the fastest of {TRIES}, with {SIZES[0]:,} and {SIZES[1]:,} games")
    for name in LISTS:
        print(f"{small[name] * 1000:7.1f} {large[name] * 1000:7.1f}  {name}", flush=True)
    with hall(f"{folder}/room.db") as ask, ThreadPoolExecutor(ROOM) as phones:
        people = [{"name": f"phone{number}", "password": "rook lifts at dawn"} for number in range(ROOM)]
        for verb, route in [("up", "account"), ("in", "session")]:
            took = seconds(lambda: list(phones.map(lambda person: ask(route, person), people)))
            print(f"{ROOM} signed {verb} at once from one address in {took:.1f} s, and none was refused", flush=True)
