"""A long sequence's KV state in files of a few dozen tokens, so that a longer one writes only its new end.

A file is named `<hash of the tokens before it>-<hash of the tokens up to its end>`. It holds its own token
ids and the state.
"""

import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from edgeguard.runtime.backend import Context, Piece
from edgeguard.runtime.cache import common_length, prefix_keys
from edgeguard.runtime.states import StateFiles

BLOCK_TOKENS = 64
_HEADER = struct.Struct(f"<{BLOCK_TOKENS}i")
_NO_TOKEN = -1


class Blocks:
    def __init__(self, cache: Path, fingerprint: bytes) -> None:
        self._files = StateFiles(cache)
        self._fingerprint = fingerprint

    def restore(self, context: Context, tokens: Sequence[int], held: int) -> int:
        """Take a context that holds `held` of the tokens as far as the disk can; return how far that is."""

        def pieces() -> Iterator[Piece]:
            nonlocal held
            stored = self._files.names()
            for (start, end), name in list(self._chain(tokens).items())[held // BLOCK_TOKENS :]:
                # Failing the very block, the one that continues the same tokens furthest will do.
                candidates = [name] if name in stored else _siblings(name, stored)
                matches = [(common_length(self._tokens_of(it), tokens[start:end]), it) for it in candidates]
                length, best = max(matches, default=(0, ""))
                if best == name and length < end - start:
                    self._files.remove(name)  # It does not hold the tokens that its name promises.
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
        chain, stored = self._chain(tokens), self._files.names()
        lacking = [span for span, name in chain.items() if name not in stored]
        with suppress(OSError):
            for piece in context.dump(lacking):
                if len(piece.state) / (piece.end - piece.start) * piece.end > self._files.max_bytes:
                    break
                self._write(
                    chain[piece.start, piece.end], tokens[piece.start : piece.end], piece.state, stored
                )
        # A block is of no use without those before it, so they are made to look the most recently used.
        self._files.touch(chain.values())
        self._files.prune()

    def _chain(self, tokens: Sequence[int]) -> dict[tuple[int, int], str]:
        edges = [*range(0, len(tokens), BLOCK_TOKENS), len(tokens)]
        keys = prefix_keys(self._fingerprint, tokens, edges)
        return {(start, end): f"{keys[start].hex()}-{keys[end].hex()}" for start, end in pairwise(edges)}

    def _tokens_of(self, name: str) -> list[int]:
        header = self._files.peek(name, _HEADER.size)
        return _unpack_tokens(header) if len(header) == _HEADER.size else []

    def _read(self, name: str, start: int) -> Piece | None:
        if (content := self._files.read(name)) is None:
            return None
        return Piece(start, start + len(_unpack_tokens(content)), content[_HEADER.size :])

    def _write(self, name: str, tokens: Sequence[int], state: bytes, stored: set[str]) -> None:
        self._files.write(name, _HEADER.pack(*tokens, *[_NO_TOKEN] * (BLOCK_TOKENS - len(tokens))), state)
        for sibling in _siblings(name, stored):
            shorter = self._tokens_of(sibling)
            if common_length(shorter, tokens) == len(shorter):
                self._files.remove(sibling)


def _siblings(name: str, stored: set[str]) -> list[str]:
    """The other blocks that follow the same tokens."""
    parent = name.partition("-")[0]
    return [other for other in stored if other.startswith(parent) and other != name]


def _unpack_tokens(header: bytes) -> list[int]:
    return [token for token in _HEADER.unpack_from(header) if token != _NO_TOKEN]
