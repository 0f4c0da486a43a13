"""What the runtime asks of an inference engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from edgeguard.errors import ModelError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_ROWS = 64
"""The most rows of logits that one `evaluate` is asked for."""

Logits: TypeAlias = "NDArray[np.float32]"
Written: TypeAlias = list[tuple[bytes, float | None]]
"""Generated text in parts, each with its probability, or with None where a grammar forced it."""


class Piece(NamedTuple):
    """The keys and values of the positions from `start` up to `end`, in the back end's own form."""

    start: int
    end: int
    state: bytes


class Context(Protocol):
    """The KV cache of one token sequence. Writing at a position discards all that stood from there on."""

    batch_size: int
    """The most tokens that one `evaluate` takes."""

    def evaluate(self, tokens: Sequence[int], start: int, rows: Sequence[int]) -> Logits:
        """Read `tokens` at position `start`; return the logits after `tokens[row]` for each rising row."""

    def dump(self, spans: Sequence[tuple[int, int]]) -> Iterator[Piece]:
        """Copy out each span of positions."""

    def restore(self, pieces: Iterable[Piece]) -> None:
        """Write back consecutive pieces that `dump` made."""


class Backend(Protocol):
    """Loaded weights, which any number of contexts share."""

    state_format: str
    """Differs whenever pieces from one back end would not fit another with the same weights."""

    def open(self, capacity: int) -> Context: ...


def last_logits(context: Context, tokens: Sequence[int], start: int) -> Logits:
    """Read one or more tokens at position `start`; return the one row of logits after them."""
    import numpy as np

    for offset in range(0, len(tokens), context.batch_size):
        batch = tokens[offset : offset + context.batch_size]
        logits = context.evaluate(batch, start + offset, [len(batch) - 1])
    if not np.isfinite(logits).all():
        raise ModelError("The model computed values that are not numbers; convert it again.")
    return logits


def require_room(length: int, capacity: int) -> None:
    if length > capacity:
        raise ModelError(f"{length} tokens do not fit a window of {capacity}; use a longer window.")
