"""Read a large JSON document without holding its lists of messages in memory."""

import io
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from typing import IO, Any

from edgeguard.errors import InputError
from edgeguard.formats import limits


class _Cursor:
    """Reads on from its own place, so that several passes can share one open file."""

    def __init__(self, file: IO[bytes], position: int) -> None:
        self._file, self._position = file, position

    def read(self, size: int) -> bytes:
        self._file.seek(self._position)
        data = self._file.read(size)
        self._position += len(data)
        return data


class StoredList:
    """A list that stays in its file, and is read from there whenever it is gone through."""

    def __init__(self, file: IO[bytes], start: int, prefix: str) -> None:
        self._file, self._start, self._prefix = file, start, prefix

    def __iter__(self) -> Iterator[Any]:
        import ijson

        try:
            yield from ijson.items(_Cursor(self._file, self._start), self._prefix, use_float=True)
        except ijson.JSONError:
            raise InputError("the log changed while it was read; check it again") from None

    def __bool__(self) -> bool:
        return any(True for _ in self)


def large_document(file: IO[bytes], list_keys: Collection[str]) -> dict[str, Any] | StoredList | None:
    """None unless the rest of the file is one sound value. The ordinary reader names what is wrong."""
    import ijson

    start = file.tell()
    if file.read(len(BOM_UTF8)) == BOM_UTF8:
        start = file.tell()
    if file.seek(0, io.SEEK_END) - start > limits.MAX_VALUE_BYTES:
        return None
    builder, key = ijson.ObjectBuilder(), ""
    events = _with_depths(ijson.basic_parse(_Cursor(file, start), use_float=True))
    try:
        for depth, name, value in events:
            if name == "start_array" and (depth == 0 or (depth == 1 and key in list_keys)):
                builder.event("stored", StoredList(file, start, f"{key}.item".lstrip(".")))
                for inner_depth, _, _ in events:  # Skip to the end of the list.
                    if inner_depth == depth:
                        break
            else:
                if depth == 1 and name == "map_key":
                    key = value
                builder.event(name, value)
    except (ijson.JSONError, UnicodeError, InputError):
        return None
    return builder.value if isinstance(builder.value, dict | StoredList) else None


def _with_depths(events: Iterator[tuple[str, Any]]) -> Iterator[tuple[int, str, Any]]:
    depth = 0
    for name, value in events:
        if name in ("end_map", "end_array"):
            depth -= 1
        yield depth, name, value
        if name in ("start_map", "start_array"):
            depth += 1
        if depth > limits.MAX_NESTING:
            raise limits.too_deep()
