"""Read a large JSON document without holding its lists of messages in memory."""

from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats import limits

_OPENS, _CLOSES = ("start_map", "start_array"), ("end_map", "end_array")


class StoredList:
    """A list that stays in its file, and is read from there whenever it is gone through."""

    def __init__(self, path: Path, prefix: str) -> None:
        self._path, self._prefix = path, prefix

    def __iter__(self) -> Iterator[Any]:
        import ijson

        with _opened(self._path) as stream:
            try:
                yield from ijson.items(stream, self._prefix, use_float=True)
            except ijson.JSONError:
                raise InputError("the log changed while it was read; check it again") from None

    def __bool__(self) -> bool:
        return any(True for _ in self)


class _Event(NamedTuple):
    depth: int
    name: str
    value: Any


def large_document(path: Path, list_keys: Collection[str]) -> dict[str, Any] | StoredList | None:
    """None unless the file is one large, sound value. The ordinary reader names what is wrong."""
    if not (path.is_file() and limits.STREAMED_FROM_BYTES < path.stat().st_size <= limits.MAX_VALUE_BYTES):
        return None
    import ijson

    builder, key, is_stored = ijson.ObjectBuilder(), "", False
    try:
        with _opened(path) as stream:
            for depth, name, value in _with_depths(ijson.basic_parse(stream, use_float=True)):
                if is_stored:
                    is_stored = (depth, name) != (1 if key else 0, "end_array")
                elif name == "start_array" and (depth == 0 or (depth == 1 and key in list_keys)):
                    builder.event("stored", StoredList(path, f"{key}.item".lstrip(".")))
                    is_stored = True
                else:
                    key = value if (depth, name) == (1, "map_key") else key
                    builder.event(name, value)
    except (ijson.JSONError, UnicodeError, InputError):
        return None
    return builder.value if isinstance(builder.value, dict | StoredList) else None


def _with_depths(events: Iterator[tuple[str, Any]]) -> Iterator[_Event]:
    depth = 0
    for name, value in events:
        depth -= name in _CLOSES
        yield _Event(depth, name, value)
        depth += name in _OPENS
        if depth > limits.MAX_NESTING:
            raise limits.too_deep()


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    with path.open("rb") as stream:
        stream.seek(len(BOM_UTF8) if stream.read(len(BOM_UTF8)) == BOM_UTF8 else 0)
        yield stream
