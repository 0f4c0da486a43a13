"""From a file as it was saved, perhaps compressed or as UTF-16, to a stream of UTF-8."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

from edgeguard.errors import InputError

_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_CHUNK = 2**16


class _Chunks(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._left = filter(None, chunks), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        left = self._left or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(left))
        buffer[:size], self._left = left[:size], left[size:]
        return size


def as_utf8(stream: IO[bytes]) -> IO[bytes]:
    head = stream.read(4)
    if head.startswith((_GZIP, _ZSTD)):
        stream = _stream_of(_decompressed(put_back(head, stream), head))
        head = stream.read(4)
    stream = put_back(head, stream)
    if (encoding := json.detect_encoding(head)).startswith("utf-8"):
        return stream
    return _stream_of(map(str.encode, codecs.iterdecode(chunks_of(stream), encoding, "replace")))


def put_back(head: bytes, stream: IO[bytes]) -> IO[bytes]:
    """The stream as it was before `head` was read from it."""
    if not stream.seekable():
        return _stream_of(chain([head], chunks_of(stream)))
    stream.seek(-len(head), io.SEEK_CUR)
    return stream


def chunks_of(stream: Any) -> Iterator[bytes]:
    """`read1` hands over what a pipe has, without waiting for more."""
    return iter(partial(stream.read1, _CHUNK), b"")


def _stream_of(chunks: Iterator[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Chunks(chunks), _CHUNK)


def _decompressed(stream: IO[bytes], head: bytes) -> Iterator[bytes]:
    import gzip
    import zlib

    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        with gzip.open(stream) if head.startswith(_GZIP) else zstd.open(stream) as content:
            yield from chunks_of(content)
    except (EOFError, gzip.BadGzipFile, zlib.error, zstd.ZstdError):
        raise InputError("the compressed file is damaged or cut short; copy or compress it again") from None
