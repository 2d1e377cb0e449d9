"""Starts a hall, loads it and cuts it off, again and again."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from faults import Fault
from ledger import Tally
from load import Load
from process import Hall, Place, running

EARLY_SHARE = 0.1
ANSWERS_BEFORE_CUT = range(8, 80)
LONG_LIFE_EVERY = 100
PATIENCE_SECONDS = 120


class Cutter(Protocol):
    """A way to end a hall's life."""

    environment: dict[str, str]

    async def cut_early(self, hall: Hall) -> None:
        """Aims at its start, where it recovers from the last cut."""

    async def cut(self, hall: Hall) -> None:
        """Aims at a hall under load."""

    def settle(self) -> bool:
        """Leaves the files as the next life finds them. Says whether that cut was one of those to be counted."""


@dataclass
class Trial:
    place: Place
    cutter: Cutter
    random: Random
    tally: Tally
    long_life_seconds: float
    load: Load = field(init=False)

    def __post_init__(self) -> None:
        self.load = Load(self.random, self.tally)

    async def run(self, cuts: int) -> None:
        try:
            while cuts:
                async with asyncio.timeout(PATIENCE_SECONDS + self.long_life_seconds):
                    # Counted from the end, so that the audit follows a long life.
                    await self.live(is_long=cuts % LONG_LIFE_EVERY == 1)
                if self.cutter.settle():
                    cuts -= 1
                    self.tally["cuts"] += 1
            async with asyncio.timeout(PATIENCE_SECONDS), running(self.place, {}) as hall:
                await self.load.audit(hall)
        except TimeoutError as error:
            raise Fault(f"the hall hangs: {self.place.log.read_text()}") from error

    async def live(self, is_long: bool) -> None:
        async with running(self.place, self.cutter.environment) as hall, asyncio.TaskGroup() as group:
            group.create_task(self.load.run(hall))
            if not is_long and self.random.random() < EARLY_SHARE:
                await self.cutter.cut_early(hall)
            else:
                if is_long:
                    await self.load.stroll(self.long_life_seconds)
                    self.tally["long lives"] += 1
                await self.load.answered(self.random.choice(ANSWERS_BEFORE_CUT))
                await self.cutter.cut(hall)
            await hall.killed()
            self.tally["cuts before the hall had opened"] += hall.start_seconds is None
