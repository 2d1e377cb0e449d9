"""Everybody who uses one hall, through all its lives."""

import asyncio
from random import Random

from desk import Desk
from faults import Fault
from ledger import Tally
from process import Hall
from table import Table
from wire import BROKEN, Link

TABLES = 16
HTTP_TABLES = 4
SLOW_TURN_SECONDS = 0.1


class Load:
    def __init__(self, random: Random, tally: Tally) -> None:
        tables = [Table(Random(random.random()), tally, number >= HTTP_TABLES) for number in range(TABLES)]
        self.users: list[Table | Desk] = [*tables, Desk(Random(random.random()), tally)]
        self.answers = asyncio.Semaphore(0)
        self.is_slow = False

    async def run(self, hall: Hall) -> None:
        """Checks what the last cut has left, and then plays until the next."""
        try:
            port = await hall.port()
        except BROKEN:
            return
        checked = asyncio.Barrier(len(self.users))

        async def use(user: Table | Desk) -> None:
            try:
                with await Link.open(port) as link:
                    await user.check(link)
                    await checked.wait()
                    await user.play(link, port, self.rest)
            except (*BROKEN, asyncio.BrokenBarrierError) as error:
                if not hall.is_doomed:
                    raise Fault(f"a link broke before the cut: {error!r} {hall.log.read_text()}") from error
                await checked.abort()

        async with asyncio.TaskGroup() as group:
            for user in self.users:
                group.create_task(use(user))

    async def rest(self) -> None:
        self.answers.release()
        if self.is_slow:
            await asyncio.sleep(SLOW_TURN_SECONDS)

    async def answered(self, count: int) -> None:
        """Waits for so many more answers. By answers and not by time, so that a slow machine is cut under load too."""
        self.answers = asyncio.Semaphore(0)
        for _ in range(count):
            await self.answers.acquire()

    async def stroll(self, seconds: float) -> None:
        """Plays slowly for a while, so that a long life does not swell the hall."""
        self.is_slow = True
        await asyncio.sleep(seconds)
        self.is_slow = False

    async def audit(self, hall: Hall) -> None:
        port = await hall.port()
        for user in self.users:
            with await Link.open(port) as link:
                await user.audit(link)
