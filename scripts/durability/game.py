"""A game, and all that anybody has been told of it."""

from typing import Any

from faults import expect
from ledger import Ledger
from wire import Link

RESIGN = {"type": "resign"}
SIDES = ("white", "black")


class Game:
    def __init__(self, made: Any, length: int) -> None:
        self.id: str = made["id"]
        self.seats: dict[str, str] = made["seats"]
        self.ledger = Ledger(f"/api/games/{self.id}")
        # After so many plies the side on move resigns.
        self.length = length
        self.plies: list[Any] = []
        self.outcome: Any = None

    @property
    def is_over(self) -> bool:
        return self.outcome is not None and not self.ledger.in_doubt

    @staticmethod
    def side_of(request: int) -> str:
        return SIDES[request % 2]

    def saw(self, state: Any) -> None:
        """Takes a view or an update, which may be an old one. It must agree with what was sent, and shown before."""
        path, first = self.ledger.path, state.get("moves_from", 0)
        actions = [request["action"] for request in self.ledger.saw(state["seq"])]
        stored = [ply["move"] for ply in state["moves"]]
        stored += [RESIGN] if state["outcome"] and state["outcome"]["reason"] == "resignation" else []
        expect(f"the actions of {path}", stored, actions[first:])
        for number, ply in enumerate(state["moves"], first):
            if number == len(self.plies):
                self.plies.append(ply)
            expect(f"ply {number + 1} of {path}", ply, self.plies[number])
        if len(actions) == len(self.ledger.sent):
            self.outcome = self.outcome or state["outcome"]
            expect(f"the outcome of {path}", state["outcome"], self.outcome)

    def check(self, view: Any) -> None:
        """Takes a view that was asked for just now."""
        self.ledger.must_be_in(view["seq"])
        self.saw(view)

    async def post_last(self, link: Link) -> Any:
        """Sends the last request over HTTP, whether for the first time or not, and gives its seat's view."""
        ledger = self.ledger
        view = await link.call(
            f"{ledger.path}/actions", ledger.sent[-1], self.seats[self.side_of(len(ledger.sent) - 1)]
        )
        ledger.acknowledged = len(ledger.sent)
        self.check(view)
        return view

    async def audit(self, link: Link) -> None:
        """It opens whole, is listed as it is, and does not take its last request twice."""
        self.check(view := await link.call(self.ledger.path))
        summaries = (await link.call(f"/api/games?ids={self.id}"))["games"]
        listed = [(summary["result"], summary["plies"]) for summary in summaries]
        expect(f"the summary of {self.ledger.path}", listed, [(view["result"], len(self.plies))])
        if self.ledger.sent:
            await self.post_last(link)
