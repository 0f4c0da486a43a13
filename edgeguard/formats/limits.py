"""How much input is accepted, and how much of it is kept. docs/formats.md states these figures."""

from collections.abc import Iterable
from typing import Any

from edgeguard.errors import InputError

MB = 2**20
_CONTAINERS = (dict, list)

MAX_LOG_BYTES = 4096 * MB
MAX_VALUE_BYTES = 256 * MB
"""One line, or one document that spans lines: either may be held in memory whole."""
STREAMED_FROM_BYTES = 8 * MB
"""A larger document is read a message at a time, which is slower."""
MAX_NESTING = 200
MAX_COMMAND_CHARS = 1_000_000

KEPT_CHARS = 200_000
"""Of an output, a file or an agent's message. Secrets are followed through all of it; hosts show less."""
GENEROUS_CHARS = 64_000_000
"""Once a run has kept this much text it keeps less of each further piece, so that memory grows slowly."""
SPARING_CHARS = 4_000


def clip(text: str, limit: int) -> str:
    """The head and tail of a long text. The cut falls between lines where it can, to split no secret."""
    if len(text) <= limit:
        return text
    head, tail = text[: limit // 2], text[-(limit // 2) :]
    head, tail = head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail
    return f"{head}\n[...]\n{tail}"


def too_deep() -> InputError:
    return InputError(
        f"JSON is nested more than {MAX_NESTING} levels deep; pass the log as the agent wrote it"
    )


def check_nesting(value: object, text: str | None = None) -> None:
    """`text` is the JSON that the value came from: with few brackets, it cannot be deep."""
    if text is not None and text.count("[") + text.count("{") <= MAX_NESTING:
        return
    level: Iterable[Any] = [value] if isinstance(value, _CONTAINERS) else []
    for _ in range(MAX_NESTING + 1):
        if not level:
            return
        # By identity, since a value that was made in memory may hold one object many times.
        level = {
            id(child): child
            for item in level
            for child in (item.values() if isinstance(item, dict) else item)
            if isinstance(child, _CONTAINERS)
        }.values()
    raise too_deep()
