"""From bytes to JSON values: JSON Lines one line at a time, anything else as a whole."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.values import Json

_CONTENT = re.compile(r"\S")


class Value(NamedTuple):
    line: int
    data: object = None
    damage: str = ""
    """Why this part of the file cannot be read, with the way out."""
    half_written: bool = False


def file_values(path: Path) -> Iterator[Value]:
    try:
        _check_log_size(path.stat().st_size)
        with path.open("rb") as stream:
            yield from stream_values(stream)
    except OSError as error:
        raise InputError(f"cannot be opened ({error.strerror}); check the path and its permissions") from None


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
        value = _line_value(line, number)
        if value.damage and not started and opening in b"{[":
            yield from _spread_values(line + stream.read(limits.MAX_VALUE_BYTES + 1), number)
            return
        started = True
        yield value


def entries(values: Iterable[Value]) -> Iterator[Json]:
    """The lines of one log. Its host may still be writing the last; any other damage is an error."""
    for value in values:
        if isinstance(value.data, dict):
            yield value.data
        elif not value.half_written:
            raise InputError(value.damage or f"line {value.line} is not a JSON object; repair or remove it")


def _line_value(line: bytes, number: int) -> Value:
    try:
        text = line.decode("utf-8-sig")
        data = json.loads(text)
        if text.count("[") + text.count("{") > limits.MAX_NESTING:
            limits.check_nesting(data)
    except (ValueError, RecursionError, InputError) as error:
        unfinished = isinstance(error, ValueError) and line.startswith(b"{") and not line.endswith(b"\n")
        return Value(number, damage=_damage(error, number), half_written=unfinished)
    return Value(number, data)


def _spread_values(content: bytes, line: int) -> Iterator[Value]:
    """Values that span lines. After a damaged one, the next is the next `{` in the first column."""
    _check_value_size(len(content), "the JSON document")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        yield Value(line, damage=_damage(error, line + content.count(b"\n", 0, error.start)))
        return
    decoder, first_line, start, end = json.JSONDecoder(), line, 0, 0
    while end >= 0 and (found := _CONTENT.search(text, end)):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            data, end = decoder.raw_decode(text, start)
            limits.check_nesting(data)
        except (ValueError, RecursionError, InputError) as error:
            end = text.find("\n{", start)
            at = (
                first_line + error.lineno - 1 if isinstance(error, json.JSONDecodeError) and end < 0 else line
            )
            yield Value(line, damage=_damage(error, at))
        else:
            yield Value(line, data)


def _damage(error: Exception, line: int) -> str:
    if isinstance(error, UnicodeDecodeError):
        return f"line {line} is not UTF-8 text; pass an agent's log, saved as UTF-8"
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
