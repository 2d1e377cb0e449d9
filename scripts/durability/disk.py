"""A folder as a disk has it, worked out from the shim's journal."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from random import Random

HEAD = struct.Struct("=4Q")
SECTOR = 512
FOLDER = "."


class Step(Enum):
    CREATE = "c"
    WRITE = "w"
    TRUNCATE = "t"
    SYNC = "s"
    UNLINK = "u"
    RENAME = "r"
    ANY = "*"


class Damage(Enum):
    """What becomes of the writes that were not synced."""

    DROPPED = "all dropped"
    SOME_KEPT = "some kept"
    TORN = "torn at sectors"


@dataclass(frozen=True)
class Change:
    """A write, or without data a truncation."""

    offset: int
    data: bytes | None

    def apply(self, content: bytearray) -> None:
        content.extend(bytes(max(0, self.offset - len(content))))
        if self.data is None:
            del content[self.offset :]
        else:
            content[self.offset : self.offset + len(self.data)] = self.data

    def sectors(self) -> list["Change"]:
        if self.data is None:
            return [self]
        edges = [0, *range(SECTOR - self.offset % SECTOR, len(self.data), SECTOR), len(self.data)]
        return [Change(self.offset + start, self.data[start:end]) for start, end in zip(edges, edges[1:])]


@dataclass
class File:
    synced: bytearray = field(default_factory=bytearray)
    unsynced: list[Change] = field(default_factory=list)

    def sync(self) -> None:
        for change in self.unsynced:
            change.apply(self.synced)
        self.unsynced.clear()

    def content(self, survivors: Callable[[list[Change]], list[Change]]) -> bytearray:
        content = self.synced.copy()
        for change in survivors(self.unsynced):
            change.apply(content)
        return content


def records(journal: bytes) -> Iterator[tuple[Step, str, int, bytes]]:
    at = 0
    while at < len(journal):
        step, offset, name_length, length = HEAD.unpack_from(journal, at)
        name = at + HEAD.size
        data = name + name_length
        at = data + length
        yield Step(chr(step)), journal[name:data].decode(), offset, journal[data:at]


class Disk:
    def __init__(self, files: dict[str, bytearray]) -> None:
        # The folder's names at its last sync, and after each change since.
        self.listings = [{name: File(content) for name, content in files.items()}]

    def replay(self, journal: bytes) -> None:
        for step, name, offset, data in records(journal):
            names = self.listings[-1]
            match step:
                case Step.WRITE | Step.TRUNCATE:
                    names[name].unsynced.append(Change(offset, data if step is Step.WRITE else None))
                case Step.SYNC if name == FOLDER:
                    self.listings = [names]
                case Step.SYNC:
                    names[name].sync()
                case Step.CREATE:
                    self.listings.append(names | {name: File()})
                case Step.UNLINK | Step.RENAME:
                    others = {other: file for other, file in names.items() if other != name}
                    self.listings.append(others | ({data.decode(): names[name]} if step is Step.RENAME else {}))

    def has_unsynced(self, name: str) -> bool:
        return bool(self.listings[-1].get(name, File()).unsynced)

    def in_memory(self) -> dict[str, bytearray]:
        """The files as the system has them while the power is on."""
        return {name: file.content(list) for name, file in self.listings[-1].items()}

    def after_cut(self, damage: Damage, random: Random) -> dict[str, bytearray]:
        # Often nearly all, since a log is read only as far as its first gap.
        share = 0 if damage is Damage.DROPPED else random.choice((0.5, 0.9, 0.99))

        def survivors(changes: list[Change]) -> list[Change]:
            parts = [part for change in changes for part in change.sectors()] if damage is Damage.TORN else changes
            return [part for part in parts if random.random() < share]

        names = self.listings[0] if damage is Damage.DROPPED else random.choice(self.listings)
        return {name: file.content(survivors) for name, file in names.items()}
