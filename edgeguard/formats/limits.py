"""How much input is accepted, and how much of it is kept. docs/formats.md states these figures."""

from edgeguard.errors import InputError

MB = 2**20

MAX_LOG_BYTES = 4096 * MB
MAX_VALUE_BYTES = 256 * MB
"""One line, or one document that spans lines: either may be held in memory whole."""
STREAMED_FROM_BYTES = 8 * MB
"""A larger document is read a message at a time, which is slower."""
MAX_NESTING = 200
MAX_COMMAND_CHARS = 1_000_000

KEPT_OUTPUT_CHARS = 16_000
KEPT_READ_CHARS = 4_000
KEPT_FILE_CHARS = 200_000
GENEROUS_CHARS = 16_000_000
"""Once a run has kept this much text it keeps less of each further piece, so that memory levels off."""
SPARING_OUTPUT_CHARS = 400
SPARING_FILE_CHARS = 4_000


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


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        containers = {id(item): item for item in level if isinstance(item, dict | list)}
        if not containers:
            return
        level = [
            child
            for item in containers.values()
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    raise too_deep()
