"""One life of a hall: a process from its start to its cut."""

import asyncio
import os
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from faults import Fault

CHESSHALL = os.environ.get("CHESSHALL_BIN", str(Path(__file__).parents[2] / "target/release/chesshall"))
DATABASE = "hall.db"


@dataclass(frozen=True)
class Place:
    """The scratch folder of one hall, through all its lives."""

    root: Path

    @property
    def folder(self) -> Path:
        return self.root / "hall"

    @property
    def log(self) -> Path:
        return self.root / "stderr"


@dataclass
class Hall:
    process: asyncio.subprocess.Process
    log: Path
    # From then on a broken link is no fault.
    is_doomed: bool = False
    start_seconds: float | None = None

    async def port(self) -> int:
        """Waits until it is open."""
        assert self.process.stdout
        began = time.monotonic()
        if line := await self.process.stdout.readline():
            self.start_seconds = time.monotonic() - began
            return int(line.rsplit(b":", 1)[1])
        await self.killed()
        raise ConnectionAbortedError("the hall was killed before it opened")

    def kill(self) -> None:
        self.is_doomed = True
        if self.process.returncode is None:
            # Not `Process.kill`, which may collect the exit status before asyncio does.
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGKILL)

    async def killed(self) -> None:
        """Waits for its end, which must not be its own doing."""
        if (status := await self.process.wait()) != -signal.SIGKILL:
            raise Fault(f"the hall stopped with status {status}: {self.log.read_text()}")


@asynccontextmanager
async def running(place: Place, environment: dict[str, str]) -> AsyncIterator[Hall]:
    command = ["serve", "--listen", "0", "--rate-limit", "off"]
    command += ["--database", str(place.folder / DATABASE), "--backups", str(place.root / "backups")]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CHESSHALL_")}
    with place.log.open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            CHESSHALL, *command, stdout=asyncio.subprocess.PIPE, stderr=log, env=inherited | environment
        )
    hall = Hall(process, place.log)
    try:
        yield hall
    finally:
        hall.kill()
        await process.wait()
