"""Access to JSON whose shape drifts between the releases of a host."""

import json
import re
from typing import Any

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.large import StoredList

Json = dict[str, Any]

_OPENS_JSON = re.compile(r"\s*[{\[]")


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects(value: object, what: str) -> list[Json] | StoredList:
    """A list that holds steps or messages. Skipping a malformed one would shorten the run unnoticed."""
    if value is None:
        return []
    if isinstance(value, list | StoredList) and all(isinstance(item, dict) for item in value):
        return value
    raise InputError(f"`{what}` is not a list of objects; pass the log as the agent wrote it")


def blocks(content: object) -> list[Json]:
    """A message's content as blocks, whether it was written as text, one block or several."""
    parts = content if isinstance(content, list) else [content]
    return [part if isinstance(part, dict) else {"type": "text", "text": part} for part in parts]


def first(source: Json, *keys: str) -> Any:
    for key in keys:
        if (value := source.get(key)) is not None:
            return value
    return None


def string(value: object) -> str:
    """Any value as text that can be encoded: hosts cut strings in the middle of a surrogate pair."""
    if value is None:
        return ""
    text = (
        value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    )
    return text if text.isascii() else text.encode(errors="replace").decode()


def field(source: Json, *keys: str) -> str:
    for key in keys:  # Not through `first`: readers spend more time here than anywhere else.
        if (value := source.get(key)) is not None:
            return value if type(value) is str and value.isascii() else string(value)
    return ""


def text_of(content: object) -> str:
    """The words in a message's content, without its images, reasoning and attachments."""
    if isinstance(content, str):
        return string(content)
    return "\n".join(text for block in blocks(content) if (text := field(block, "text")))


def decoded(value: object) -> Any:
    """The object or list that a string holds as JSON. Anything else is returned as it is."""
    if not isinstance(value, str) or not _OPENS_JSON.match(value):
        return value
    try:
        inner = json.loads(value, strict=False)
        limits.check_nesting(inner, value)
    except (ValueError, RecursionError, InputError):
        return value
    return inner


def tagged(text: str, tag: str) -> str | None:
    """What stands between the first `<tag>` and the last `</tag>`."""
    inner, closed, _ = text.partition(f"<{tag}>")[2].rpartition(f"</{tag}>")
    return inner if closed else None
