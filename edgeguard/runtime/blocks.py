"""KV state on disk, in files of a few dozen tokens, so that a longer sequence writes only its new end.

A file is named `<hash of the tokens before it>-<hash of the tokens up to its end>`. It holds its own token
ids, the state, and a checksum over both and the name.
"""

import os
import struct
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from edgeguard.errors import InputError
from edgeguard.home import replacing
from edgeguard.runtime.backend import Context, Piece
from edgeguard.runtime.cache import CHECKSUM_BYTES, MAX_AGE_SECONDS, checksum, common_length, prefix_keys

BLOCK_TOKENS = 64
DEFAULT_MEGABYTES = 512
_ABANDONED_SECONDS = 600
_HEADER = struct.Struct(f"<{CHECKSUM_BYTES}s{BLOCK_TOKENS}i")
_NO_TOKEN = -1


class Blocks:
    def __init__(self, folder: Path, fingerprint: bytes) -> None:
        self._folder = folder / "kv"
        self._fingerprint = fingerprint
        megabytes = os.environ.get("EDGEGUARD_CACHE_MB") or str(DEFAULT_MEGABYTES)
        if not megabytes.isdecimal():
            raise InputError(f"EDGEGUARD_CACHE_MB is {megabytes!r}; set it to a whole number of megabytes.")
        self._max_bytes = int(megabytes) * 2**20

    def restore(self, context: Context, tokens: Sequence[int], held: int) -> int:
        """Take a context that holds `held` of the tokens as far as the disk can; return how far that is."""

        def pieces() -> Iterator[Piece]:
            nonlocal held
            stored = self._names()
            for (start, end), name in list(self._chain(tokens).items())[held // BLOCK_TOKENS :]:
                # Failing the very block, the one that continues the same tokens furthest will do.
                candidates = [name] if name in stored else _siblings(name, stored)
                matches = [(common_length(self._tokens_of(it), tokens[start:end]), it) for it in candidates]
                length, best = max(matches, default=(0, ""))
                if best == name and length < end - start:
                    self._remove(name)  # It does not hold the tokens that its name promises.
                    return
                if start + length <= held or (piece := self._read(best, start)) is None:
                    return
                held = start + length
                yield piece
                if held < end:
                    return

        context.restore(pieces())
        return held

    def save(self, context: Context, tokens: Sequence[int]) -> None:
        """Store the blocks of `tokens` that the disk lacks, as many as fit the limit."""
        chain, stored = self._chain(tokens), self._names()
        lacking = [span for span, name in chain.items() if name not in stored]
        with suppress(OSError):
            for piece in context.dump(lacking):
                if len(piece.state) / (piece.end - piece.start) * piece.end > self._max_bytes:
                    break
                self._write(
                    chain[piece.start, piece.end], tokens[piece.start : piece.end], piece.state, stored
                )
        # A block is of no use without those before it, so they are made to look the most recently used.
        now = time.time()
        for index, name in enumerate(chain.values()):
            with suppress(OSError):
                os.utime(self._folder / name, (now - index / 1e6,) * 2)
        self._prune(now)

    def _chain(self, tokens: Sequence[int]) -> dict[tuple[int, int], str]:
        edges = [*range(0, len(tokens), BLOCK_TOKENS), len(tokens)]
        keys = prefix_keys(self._fingerprint, tokens, edges)
        return {(start, end): f"{keys[start].hex()}-{keys[end].hex()}" for start, end in pairwise(edges)}

    def _names(self) -> set[str]:
        with suppress(OSError):
            return {path.name for path in self._folder.iterdir()}
        return set()

    def _tokens_of(self, name: str) -> list[int]:
        try:
            with (self._folder / name).open("rb") as file:
                return _unpack_tokens(file.read(_HEADER.size))
        except struct.error:
            self._remove(name)
        except OSError:
            pass
        return []

    def _read(self, name: str, start: int) -> Piece | None:
        try:
            with (self._folder / name).open("rb", buffering=0) as file:
                header, state = file.read(_HEADER.size), file.read()
        except OSError:
            return None
        if header[:CHECKSUM_BYTES] != checksum(name.encode(), header[CHECKSUM_BYTES:], state):
            self._remove(name)
            return None
        return Piece(start, start + len(_unpack_tokens(header)), state)

    def _write(self, name: str, tokens: Sequence[int], state: bytes, stored: set[str]) -> None:
        packed = _HEADER.pack(b"", *tokens, *[_NO_TOKEN] * (BLOCK_TOKENS - len(tokens)))[CHECKSUM_BYTES:]
        with replacing(self._folder / name) as partial, partial.open("wb") as file:
            file.writelines([checksum(name.encode(), packed, state), packed, state])
        for sibling in _siblings(name, stored):
            shorter = self._tokens_of(sibling)
            if common_length(shorter, tokens) == len(shorter):
                self._remove(sibling)

    def _prune(self, now: float) -> None:
        files = []
        for name in self._names():
            with suppress(OSError):
                status = (self._folder / name).stat()
                files.append((now - status.st_mtime, status.st_size, name))
        total = 0
        for age, size, name in sorted(files):
            total += size
            max_age = _ABANDONED_SECONDS if name.endswith(".partial") else MAX_AGE_SECONDS
            if total > self._max_bytes or age > max_age:
                self._remove(name)

    def _remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()


def _siblings(name: str, stored: set[str]) -> list[str]:
    """The other blocks that follow the same tokens."""
    parent = name.partition("-")[0]
    return [other for other in stored if other.startswith(parent) and other != name]


def _unpack_tokens(header: bytes) -> list[int]:
    return [token for token in _HEADER.unpack(header)[1:] if token != _NO_TOKEN]
