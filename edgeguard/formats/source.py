"""From bytes to JSON values: JSON Lines one line at a time, anything else as a whole."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.large import large_document
from edgeguard.formats.streams import as_utf8, chunks_of, put_back
from edgeguard.formats.values import Json

_CONTENT = re.compile(r"[^\s\ufeff]")
_DECODER = json.JSONDecoder()
_COMPRESSED = (".gz", ".zst", ".zstd")


class Value(NamedTuple):
    line: int
    data: object = None
    damage: str = ""
    """Why this part of the file cannot be read, with the way out."""
    half_written: bool = False


def plain_path(path: Path) -> Path:
    """The file's path before it was compressed, which is how the rest of its run knows it."""
    return path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path


def stored_path(path: Path) -> Path | None:
    """The file, or its compressed form, if either exists."""
    return next(filter(Path.is_file, (Path(f"{path}{ending}") for ending in ("", *_COMPRESSED))), None)


def file_values(path: Path) -> Iterator[Value]:
    with opened(path) as stream:
        yield from stream_values(stream)


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        _check_log_size(path.stat().st_size)
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot be opened ({error.strerror}); check the path and its permissions") from None
    with file:
        yield as_utf8(file)


@contextmanager
def log_values(stream: IO[bytes], list_keys: Collection[str]) -> Iterator[Iterator[Value]]:
    """As `stream_values`, but in one large document the lists under `list_keys` stay on disk."""
    head = stream.readline(limits.STREAMED_FROM_BYTES + 1)
    if not head[-9:].rstrip().endswith((b"}", b"]")):  # Else it is JSON Lines, which may still be arriving.
        head += stream.read(limits.STREAMED_FROM_BYTES + 1 - len(head))
    stream = put_back(head, stream)
    with ExitStack() as files:
        document = None
        if len(head) > limits.STREAMED_FROM_BYTES:
            stream = stream if stream.seekable() else files.enter_context(_copy_of(stream))
            start = stream.tell()
            document = large_document(stream, list_keys)
            stream.seek(start)
        del head
        yield stream_values(stream) if document is None else iter([Value(1, document)])


@contextmanager
def _copy_of(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A document is gone through several times, and a pipe can be read only once."""
    from tempfile import TemporaryFile

    with TemporaryFile() as copy:
        for chunk in chunks_of(stream):
            copy.write(chunk)
            _check_log_size(copy.tell())
        copy.seek(0)
        yield copy


def stream_values(stream: IO[bytes]) -> Iterator[Value]:
    size = number = 0
    started = False
    while line := stream.readline(limits.MAX_VALUE_BYTES + 1):
        number += 1
        size += len(line)
        _check_log_size(size)
        _check_value_size(len(line), f"line {number}")
        if not (opening := line.removeprefix(BOM_UTF8).lstrip()[:1]):
            continue
        values = list(line_values(line, number))
        if values and values[0].damage and not started and opening in b"{[":
            yield from _spread_values(line + stream.read(limits.MAX_VALUE_BYTES + 1), number)
            return
        started = True
        yield from values


def entries(values: Iterable[Value]) -> Iterator[Json]:
    """The lines of one log. Its host may still be writing the last; any other damage is an error."""
    for value in values:
        if isinstance(value.data, dict):
            yield value.data
        elif not value.half_written:
            raise InputError(value.damage or f"line {value.line} is not a JSON object; repair or remove it")


def line_values(line: bytes, number: int) -> Iterator[Value]:
    """Two writers that append to one log at once may leave two objects on a line."""
    try:
        text, end = line.decode(), 0
        while found := _CONTENT.search(text, end):
            data, end = _DECODER.raw_decode(text, found.start())
            limits.check_nesting(data, text[found.start() : end])
            if not isinstance(data, dict) and _CONTENT.search(text, end):
                raise ValueError("text that only begins like JSON")
            yield Value(number, data)
    except (ValueError, RecursionError, InputError) as error:
        is_object = line.removeprefix(BOM_UTF8).startswith(b"{")
        unfinished = isinstance(error, ValueError) and is_object and not line.endswith(b"\n")
        yield Value(number, damage=_damage(error, number), half_written=unfinished)


def _spread_values(content: bytes, line: int) -> Iterator[Value]:
    """Values that span lines. After a damaged one, the next is the next `{` in the first column."""
    _check_value_size(len(content), "the JSON document")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        yield Value(line, damage=_damage(error, line + content.count(b"\n", 0, error.start)))
        return
    first_line, start, end = line, 0, 0
    while end >= 0 and (found := _CONTENT.search(text, end)):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            data, end = _DECODER.raw_decode(text, start)
            limits.check_nesting(data)
        except (ValueError, RecursionError, InputError) as error:
            end = text.find("\n{", start)
            at = line
            # With a further value to come, the decoder may have run on into it before it failed.
            if isinstance(error, json.JSONDecodeError) and end < 0:
                at = first_line + error.lineno - 1
            yield Value(line, damage=_damage(error, at))
        else:
            yield Value(line, data)


def _damage(error: Exception, line: int) -> str:
    if isinstance(error, UnicodeDecodeError):
        return f"line {line} is not UTF-8 text; pass an agent's log, saved as UTF-8 or UTF-16"
    if isinstance(error, ValueError):
        return f"line {line} is not valid JSON; pass an agent's log, or repair that line"
    return f"line {line}: {limits.too_deep()}"


def _check_log_size(size: int) -> None:
    if size > limits.MAX_LOG_BYTES:
        raise InputError(
            f"the log is larger than {limits.MAX_LOG_BYTES // limits.MB} MB; split it by session"
        )


def _check_value_size(size: int, what: str) -> None:
    if size > limits.MAX_VALUE_BYTES:
        raise InputError(
            f"{what} is longer than {limits.MAX_VALUE_BYTES // limits.MB} MB; "
            "save the run as JSON Lines, one message a line"
        )
