"""One KV cache, brought to any token sequence by the shortest way."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from edgeguard.errors import ModelError
from edgeguard.runtime.backend import Logits
from edgeguard.runtime.blocks import Blocks
from edgeguard.runtime.cache import common_length
from edgeguard.runtime.model import Model


class Reader:
    def __init__(self, model: Model, capacity: int, cache: Path | None) -> None:
        self.tokens_read = 0
        self._lock = model.lock
        self._backend = model.load()
        self._blocks = (
            Blocks(cache, model.fingerprint + self._backend.state_format.encode()) if cache else None
        )
        with self._lock:
            self._context = self._backend.open(capacity)
        self._held: list[int] = []

    def logits(self, tokens: Sequence[int], ends: Sequence[int], stored: int) -> Logits:
        """The logits after `tokens[:end]` for each rising end. The first `stored` may be on disk."""
        with self._lock:
            # Logits exist only for tokens that are read now, so the one before the first end is never reused.
            self._seek(tokens[: ends[0] - 1], stored)
            logits = np.concatenate(list(self._advance(tokens, ends)))
        if not np.isfinite(logits).all():
            self._held = []
            raise ModelError("The model computed values that are not numbers; convert it again.")
        return logits

    def save(self, tokens: Sequence[int]) -> None:
        """Write as much of `tokens` to disk as the cache holds."""
        if self._blocks:
            with self._lock:
                self._blocks.save(self._context, tokens[: common_length(self._held, tokens)])

    def _seek(self, tokens: Sequence[int], stored: int) -> None:
        length = common_length(self._held, tokens)
        if self._blocks and length < min(stored, len(tokens)):
            self._held = []  # Should the restore be interrupted, nothing is taken on trust.
            length = self._blocks.restore(self._context, tokens[:stored], length)
        self._held = list(tokens[:length])

    def _advance(self, tokens: Sequence[int], ends: Sequence[int]) -> Iterator[Logits]:
        for start in range(len(self._held), ends[-1], self._backend.batch_size):
            batch = tokens[start : min(start + self._backend.batch_size, ends[-1])]
            rows = [end - 1 - start for end in ends if start < end <= start + len(batch)]
            # Not every engine takes an empty list of rows.
            logits = self._context.evaluate(batch, start, rows or [len(batch) - 1])
            self._held += batch
            self.tokens_read += len(batch)
            yield logits[: len(rows)]
