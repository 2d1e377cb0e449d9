"""A power cut: the shim stops the hall at a chosen step, and its files are rebuilt as the disk would have them."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from disk import Damage, Disk, Step
from faults import Fault, expect
from ledger import Tally
from process import DATABASE, Hall, Place

LOG, LOG_INDEX = f"{DATABASE}-wal", f"{DATABASE}-shm"
KILL_SHARE = 0.1


@dataclass(frozen=True)
class Aim:
    """The cut comes before one of the next so many steps of this kind, or up to `later` steps of any kind after it."""

    step: Step
    name: str
    within: int
    weight: int
    later: int = 0


UNDER_LOAD = (
    Aim(Step.WRITE, LOG, 200, weight=8),
    Aim(Step.SYNC, LOG, 5, weight=6),
    Aim(Step.WRITE, DATABASE, 30, weight=3),
    Aim(Step.SYNC, DATABASE, 1, weight=1),
    # After a checkpoint the log begins anew, on top of its old frames.
    Aim(Step.SYNC, DATABASE, 1, weight=2, later=30),
)
AT_START = (Aim(Step.ANY, "*", 40, weight=3), Aim(Step.ANY, "*", 150, weight=1))


def write_files(folder: Path, files: dict[str, bytearray]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)


class PowerCuts:
    def __init__(self, place: Place, random: Random, tally: Tally, lies: bool) -> None:
        """A disk that `lies` ignores the last syncs before a cut, and so must lose moves."""
        self.place, self.random, self.tally, self.lies = place, random, tally, lies
        self.journal, self.order, shim = (place.root / name for name in ("journal", "order", "shim.so"))
        source = Path(__file__).with_name("shim.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-O1", "-Wall", "-o", shim, source, "-ldl", "-pthread"], check=True)
        self.environment = {
            "LD_PRELOAD": str(shim),
            "POWER_FOLDER": str(place.folder),
            "POWER_JOURNAL": str(self.journal),
            "POWER_ORDER": str(self.order),
        }
        self.disk = Disk({})

    async def cut_early(self, hall: Hall) -> None:
        self.give_order(hall, AT_START)

    async def cut(self, hall: Hall) -> None:
        self.give_order(hall, UNDER_LOAD)

    def give_order(self, hall: Hall, aims: tuple[Aim, ...]) -> None:
        (aim,) = self.random.choices(aims, [aim.weight for aim in aims])
        draft = self.order.with_suffix(".draft")
        count, later = self.random.randint(1, aim.within), self.random.randint(0, aim.later)
        draft.write_text(f"{aim.step.value} {aim.name} {count} {later} {int(self.lies)}")
        hall.is_doomed = True
        draft.rename(self.order)

    def settle(self) -> bool:
        self.disk.replay(self.journal.read_bytes())
        self.journal.unlink()
        self.order.unlink()
        found = {file.name: bytearray(file.read_bytes()) for file in self.place.folder.iterdir()}
        self.check_journal(found)
        # The next life then reads what is not on the disk yet, and must not show it before it is.
        if self.random.random() < KILL_SHARE:
            self.tally["kills between the cuts, with the power on"] += 1
            return False

        damage = Damage.DROPPED if self.lies else self.random.choice(list(Damage))
        self.tally[f"cuts {self.moment()}"] += 1
        self.tally[f"unsynced writes {damage.value}"] += 1
        files = self.disk.after_cut(damage, self.random)
        # SQLite writes its index through a mapping, and never syncs it.
        files.pop(LOG_INDEX, None)
        if LOG_INDEX in found and self.random.random() < 0.5:
            files[LOG_INDEX] = found[LOG_INDEX]
        self.check_integrity(files)
        write_files(self.place.folder, files)
        self.disk = Disk(files)
        return True

    def moment(self) -> str:
        if self.disk.has_unsynced(DATABASE):
            return "inside a checkpoint"
        return "inside a commit" if self.disk.has_unsynced(LOG) else "with the file and its log synced"

    def check_journal(self, found: dict[str, bytearray]) -> None:
        """A call that the shim does not know would make the simulation worthless."""
        journalled = self.disk.in_memory()
        for name in (found.keys() | journalled.keys()) - {LOG_INDEX}:
            if found.get(name) != journalled.get(name):
                raise Fault(f"the shim has missed a change to {name}")

    def check_integrity(self, files: dict[str, bytearray]) -> None:
        """On a copy, so that the hall has to recover by itself."""
        copy = self.place.root / "copy"
        write_files(copy, files)
        try:
            with closing(sqlite3.connect(copy / DATABASE)) as database:
                database.execute("PRAGMA synchronous = OFF")
                expect("PRAGMA integrity_check", database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
        except sqlite3.DatabaseError as error:
            raise Fault(f"PRAGMA integrity_check: {error}") from error
