"""An organiser, who runs one tournament after another while somebody watches its page."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

from faults import expect
from ledger import Ledger, Tally
from wire import Link, all_of

PLAYERS = 24
ROUNDS = 3
RESULTS = ("1-0", "0-1", "1/2-1/2")


class Event:
    def __init__(self, made: Any, random: Random) -> None:
        self.token: str = made["organiser"]
        self.ledger = Ledger(f"/api/events/{made['id']}")
        self.pairings: dict[int, list[tuple[int, int]]] = {}
        self.plan: list[dict[str, Any]] = [{"command": "register", "name": f"Player {no}"} for no in range(PLAYERS)]
        for number in range(1, ROUNDS + 1):
            self.plan.append({"command": "pair"})
            for board in range(1, PLAYERS // 2 + 1):
                self.plan.append(
                    {"command": "result", "round": number, "board": board, "result": random.choice(RESULTS)}
                )

    @property
    def is_over(self) -> bool:
        return self.ledger.acknowledged == len(self.plan)

    def saw(self, page: Any) -> None:
        path, commands = self.ledger.path, self.ledger.saw(page["seq"])
        names = [command["name"] for command in commands if "name" in command]
        expect(f"the players of {path}", sorted(player["name"] for player in page["players"]), sorted(names))
        expect(f"the rounds of {path}", len(page["rounds"]), sum(command["command"] == "pair" for command in commands))
        results = []
        for number, published in enumerate(page["rounds"], 1):
            pairing = [(board["white"], board["black"]) for board in published["boards"]]
            expect(f"round {number} of {path}", pairing, self.pairings.setdefault(number, pairing))
            results += [(number, board["board"], board["result"]) for board in published["boards"] if board["result"]]
        entered = [(one["round"], one["board"], one["result"]) for one in commands if "result" in one]
        expect(f"the results of {path}", results, entered)

    def check(self, page: Any) -> None:
        self.ledger.must_be_in(page["seq"])
        self.saw(page)

    async def post_last(self, link: Link) -> None:
        ledger = self.ledger
        receipt = await link.call(f"{ledger.path}/commands", ledger.sent[-1], self.token)
        ledger.acknowledged = len(ledger.sent)
        expect(f"the seq of {ledger.path} after {ledger.sent[-1]}", receipt["seq"], len(ledger.sent) + 1)

    async def watch(self, link: Link) -> None:
        self.saw(await link.call(self.ledger.path))


class Desk:
    def __init__(self, random: Random, tally: Tally) -> None:
        self.random, self.tally = random, tally
        self.events: list[Event] = []

    async def check(self, link: Link) -> None:
        for event in self.events[-2:]:
            page = await link.call(event.ledger.path)
            if event.ledger.in_doubt:
                self.tally[event.ledger.fate_of_doubt(page["seq"])] += 1
            event.check(page)

    async def audit(self, link: Link) -> None:
        for event in self.events:
            event.check(await link.call(event.ledger.path))
            if event.ledger.sent:
                await event.post_last(link)

    async def play(self, link: Link, port: int, rest: Callable[[], Awaitable[None]]) -> None:
        with await Link.open(port) as spectator:
            while True:
                if not self.events or self.events[-1].is_over:
                    made = await link.call("/api/events", {"name": "Open", "preset": "fide"})
                    self.events.append(Event(made, self.random))
                event = self.events[-1]
                if not event.ledger.in_doubt:
                    number = len(event.ledger.sent)
                    event.ledger.sent.append(event.plan[number] | {"key": str(number)})
                    self.tally["results in events"] += "result" in event.plan[number]
                await all_of(event.post_last(link), event.watch(spectator))
                await rest()
