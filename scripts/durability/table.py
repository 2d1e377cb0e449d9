"""Two players and a spectator, who play one game after another."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from random import Random
from typing import Any

from faults import Fault
from game import RESIGN, SIDES, Game
from ledger import Tally
from wire import Link, all_of

KINDS = ("chess", "chess", "xiangqi", "shogi")
# A clock adds its deadline to each commit. This one never runs out.
CLOCK = {"initial": 86_400, "increment": 2}
PLIES = range(4, 60)


class Screen:
    """A game's socket, and the last state that it showed."""

    def __init__(self, link: Link, game: Game) -> None:
        self.link, self.game = link, game
        self.state: Any = None

    async def open(self, token: str | None) -> None:
        await self.link.upgrade(f"{self.game.ledger.path}/live", token)
        self.state = await self.link.receive()
        self.game.check(self.state)

    async def read(self) -> None:
        message, ledger = await self.link.receive(), self.game.ledger
        match message["type"]:
            case "view" | "update":
                self.game.saw(message)
                self.state = message
            case "done":
                ledger.acknowledged = len(ledger.sent)
                ledger.must_be_in(self.state["seq"])
            case _:
                raise Fault(f"{ledger.path} answers {ledger.sent[-1]} with {message}")

    async def act(self) -> None:
        self.link.send({"type": "act"} | self.game.ledger.sent[-1])
        while self.game.ledger.in_doubt:
            await self.read()

    async def follow(self) -> None:
        while self.state["seq"] <= len(self.game.ledger.sent):
            await self.read()


class Table:
    def __init__(self, random: Random, tally: Tally, has_sockets: bool) -> None:
        self.random, self.tally, self.has_sockets = random, tally, has_sockets
        self.games: list[Game] = []
        # So many have been found whole after a cut that followed their end.
        self.settled = 0

    async def check(self, link: Link) -> None:
        """Reads the games that the last cut may have touched, and sometimes an older one."""
        older = [self.games[self.random.randrange(self.settled)]] if self.settled and self.random.random() < 0.2 else []
        for game in older + self.games[self.settled :]:
            view = await link.call(game.ledger.path)
            if game.ledger.in_doubt:
                self.tally[game.ledger.fate_of_doubt(view["seq"])] += 1
            game.check(view)
        self.settled = sum(game.is_over for game in self.games)

    async def audit(self, link: Link) -> None:
        for game in self.games:
            await game.audit(link)
            self.tally["finished games opened whole at the end"] += game.is_over

    async def play(self, link: Link, port: int, rest: Callable[[], Awaitable[None]]) -> None:
        while True:
            if not self.games or self.games[-1].is_over:
                made = await link.call("/api/games", {"game": self.random.choice(KINDS), "clock": CLOCK})
                self.games.append(Game(made, self.random.choice(PLIES)))
            game = self.games[-1]
            with ExitStack() as links:
                screens: dict[str, Screen] = {}
                for viewer in ("spectator", *SIDES) if self.has_sockets else ("spectator",):
                    screens[viewer] = Screen(links.enter_context(await Link.open(port)), game)
                    await screens[viewer].open(game.seats.get(viewer))
                while not game.is_over:
                    await self.take_turn(game, link, screens)
                    await rest()

    async def take_turn(self, game: Game, link: Link, screens: dict[str, Screen]) -> None:
        """Sends the request in doubt again, or else a new one."""
        ledger = game.ledger
        side = game.side_of(ledger.acknowledged)
        mover = screens.get(side)
        if not ledger.in_doubt:
            state = mover.state if mover else await link.call(ledger.path, token=game.seats[side])
            action = RESIGN if len(ledger.sent) == game.length else self.random.choice(state["legal"])
            ledger.sent.append({"seq": state["seq"], "action": action, "key": str(len(ledger.sent))})
            self.tally[f"actions over {'WebSockets' if mover else 'HTTP'}"] += 1
        others = [screen.follow() for screen in screens.values() if screen is not mover]
        await all_of(mover.act() if mover else game.post_last(link), *others)
