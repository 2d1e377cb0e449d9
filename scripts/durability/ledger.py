"""The requests sent to one game or event, and how many of them the hall has vouched for."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from faults import Fault, Lost

Tally = Counter[str]


@dataclass
class Ledger:
    """Each request adds one to `seq`, which begins at 1, and none is sent before the last is answered."""

    path: str
    sent: list[dict[str, Any]] = field(default_factory=list)
    acknowledged: int = 0
    shown: int = 0

    @property
    def in_doubt(self) -> bool:
        return self.acknowledged < len(self.sent)

    def saw(self, seq: int) -> list[dict[str, Any]]:
        """Notes that somebody was shown this state, and gives the requests that led to it."""
        if seq - 1 > len(self.sent):
            raise Fault(f"{self.path} has {seq - 1} changes, from {len(self.sent)} requests")
        self.shown = max(self.shown, seq - 1)
        return self.sent[: seq - 1]

    def must_be_in(self, seq: int) -> None:
        """A state that was asked for just now must have all that was vouched for."""
        if lost := self.sent[seq - 1 : max(self.acknowledged, self.shown)]:
            counts = f"{self.acknowledged} acknowledged, {self.shown} shown, {seq - 1} stored"
            raise Lost(f"{self.path} has lost {len(lost)} ({counts}), the first being {lost[0]}")

    def fate_of_doubt(self, seq: int) -> str:
        """What became of the request in doubt, by the first state after a cut."""
        if self.shown == len(self.sent):
            return "requests in doubt: shown, and stored"
        return f"requests in doubt: not shown, {'but stored' if seq - 1 == len(self.sent) else 'and not stored'}"
