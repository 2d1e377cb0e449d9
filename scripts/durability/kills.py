"""SIGKILL at a random moment. The system keeps all that it was handed."""

import asyncio
from random import Random

from process import Hall

# Longer than the pause between a busy hall's commits, so that a kill may fall anywhere in one.
LONGEST_DELAY_SECONDS = 0.015


class Kills:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.environment: dict[str, str] = {}
        self.start_seconds = 0.0

    async def cut_early(self, hall: Hall) -> None:
        await asyncio.sleep(self.random.uniform(0, self.start_seconds))
        hall.kill()

    async def cut(self, hall: Hall) -> None:
        self.start_seconds = hall.start_seconds or 0
        await asyncio.sleep(self.random.uniform(0, LONGEST_DELAY_SECONDS))
        hall.kill()

    def settle(self) -> bool:
        return True
