"""The child's end of the protocol in ../wire.ts."""

from __future__ import annotations

import io
import os
import struct
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

READY, PREDICT, OUTPUT, PREDICTIONS, REPORT = 1, 2, 4, 5, 6
HEAD = struct.Struct("<II")
PREDICT_HEADER = struct.Struct("<8x7d")
DOUBLE = struct.Struct("<d")
JUDGE = 3
"""The descriptor of a child's connection."""


def send(kind: int, body: bytes) -> None:
    unsent = HEAD.pack(kind, len(body)) + body
    while unsent:
        unsent = unsent[os.write(JUDGE, unsent) :]


def receive(size: int) -> bytes:
    pieces = []
    while size:
        piece = os.read(JUDGE, min(size, 1 << 20))
        if not piece:
            os._exit(0)
        pieces.append(piece)
        size -= len(piece)
    return b"".join(pieces)


class Printed(io.RawIOBase):
    """Sends output as it is printed, so that code which never returns still shows it."""

    bytes_left = 0

    def writable(self) -> bool:
        return True

    def write(self, data: ReadableBuffer) -> int:
        whole = bytes(data)
        kept = whole[: self.bytes_left]
        if kept:
            self.bytes_left -= len(kept)
            send(OUTPUT, kept)
        return len(whole)
