"""As much of HTTP and WebSockets as a player needs, on loopback. A link that breaks raises one of `BROKEN`."""

import asyncio
import base64
import json
import os
import struct
from collections.abc import Awaitable
from contextlib import closing
from typing import Any

from faults import Fault, Lost

BROKEN = (ConnectionError, asyncio.IncompleteReadError)
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
FINAL = MASKED = 0x80
TWO_BYTES, EIGHT_BYTES = 126, 127


async def all_of(*steps: Awaitable[object]) -> None:
    """Lets each run to its end, so that each link reads what it was sent even if another has broken."""
    errors = [end for end in await asyncio.gather(*steps, return_exceptions=True) if isinstance(end, BaseException)]
    if errors:
        raise max(errors, key=lambda error: not isinstance(error, BROKEN))


class Link:
    """One connection, kept open between requests."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, port: int) -> "closing[Link]":
        return closing(cls(*await asyncio.open_connection("127.0.0.1", port)))

    def close(self) -> None:
        self.writer.transport.abort()

    async def call(self, path: str, body: Any = None, token: str | None = None) -> Any:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        return json.loads(await self.exchange(path, headers, b"" if body is None else json.dumps(body).encode()))

    async def upgrade(self, path: str, token: str | None) -> None:
        """Makes it a WebSocket."""
        headers = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
            "Sec-WebSocket-Protocol": f"chesshall, seat.{token}" if token else "chesshall",
        }
        await self.exchange(path, headers, b"")

    async def exchange(self, path: str, headers: dict[str, str], body: bytes) -> bytes:
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {len(body)}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self.writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        first, *fields = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        length = dict(field.split(": ", 1) for field in fields).get("content-length", "0")
        status, reply = int(first.split()[1]), await self.reader.readexactly(int(length))
        if status >= 300:
            # Only what the hall has acknowledged is ever asked for.
            raise (Lost if status == 404 else Fault)(f"{path} answers {status}: {reply.decode()}")
        return reply

    def send(self, message: Any) -> None:
        self.send_frame(TEXT, json.dumps(message).encode())

    def send_frame(self, kind: int, data: bytes) -> None:
        short = len(data) < TWO_BYTES
        length = bytes([MASKED | len(data)]) if short else struct.pack("!BH", MASKED | TWO_BYTES, len(data))
        # A mask of zeros leaves the data as it is.
        self.writer.write(bytes([FINAL | kind]) + length + bytes(4) + data)

    async def receive(self) -> Any:
        while True:
            first, length = await self.reader.readexactly(2)
            if length >= TWO_BYTES:
                length = int.from_bytes(await self.reader.readexactly(8 if length == EIGHT_BYTES else 2))
            kind, data = first & ~FINAL, await self.reader.readexactly(length)
            if kind == TEXT:
                return json.loads(data)
            if kind == CLOSE:
                raise Fault(f"the hall closed a socket: {data!r}")
            if kind == PING:
                self.send_frame(PONG, data)
