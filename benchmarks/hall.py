"""A hall in a process of its own, on loopback, and a client for it."""

import json
import subprocess
import urllib.request
from typing import Any

from timing import CHESSHALL


class Hall:
    def __init__(self, database: object) -> None:
        command = [CHESSHALL, "serve", "--listen", "0", "--rate-limit", "off", "--database", str(database)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]

    def __enter__(self) -> "Hall":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


class Client:
    """It keeps cookies, as a browser does."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

    def call(self, path: str, body: Any = None, token: str | None = None) -> Any:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        with self.opener.open(urllib.request.Request(self.hall.url + path, data, headers)) as reply:
            return json.load(reply) if "json" in reply.headers.get("Content-Type", "") else reply.read().decode()

    def play(self, game: str, seats: dict[str, str], actions: list[Any]) -> Any:
        """Takes each action for the side on move, and gives the last view. A function chooses among the legal ones."""
        view = self.call(f"/api/games/{game}")
        for action in actions:
            if callable(action):
                action = action(self.call(f"/api/games/{game}", token=seats[view["turn"]])["legal"])
            view = self.call(f"/api/games/{game}/actions", {"seq": view["seq"], "action": action}, seats[view["turn"]])
        return view


def rated_game(white: Client, black: Client, actions: list[Any]) -> str:
    """Plays a rated game of chess between two clients that are signed in, and gives its id."""
    setup = {"game": "chess", "clock": {"initial": 600, "increment": 2}}
    host = white.call("/api/invitations", {"setup": setup, "side": "white", "open": True, "rated": True})
    game = host["invitation"]["id"]
    guest = black.call(f"/api/invitations/{game}/join", {"secret": "a secret that is long enough"})
    white.play(game, {"white": host["token"], "black": guest["token"]}, actions)
    return game
