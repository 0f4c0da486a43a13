"""One KV cache, brought to any token sequence by the shortest way."""

from collections.abc import Sequence
from pathlib import Path

from edgeguard.runtime.backend import Logits, last_logits
from edgeguard.runtime.blocks import Blocks
from edgeguard.runtime.cache import common_length
from edgeguard.runtime.model import Model


class Reader:
    def __init__(self, model: Model, capacity: int, cache: Path | None) -> None:
        self.tokens_read = 0
        self._lock = model.lock
        backend = model.load()
        self._blocks = Blocks(cache, model.fingerprint + backend.state_format.encode()) if cache else None
        with self._lock:
            self._context = backend.open(capacity)
        self._held: list[int] = []

    def logits(self, tokens: Sequence[int], stored: int = 0) -> Logits:
        """The one row of logits after `tokens`, of which the first `stored` may be on disk."""
        with self._lock:
            # Logits exist only for tokens that are read now, so the last one is never reused.
            self._seek(tokens[:-1], stored)
            logits = last_logits(self._context, tokens[len(self._held) :], len(self._held))
            self.tokens_read += len(tokens) - len(self._held)
            self._held = list(tokens)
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
