"""From a path to the runs that it holds."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct

from edgeguard.errors import InputError, internal_error
from edgeguard.formats.detect import NOT_A_RUN, is_entry, read_entries
from edgeguard.formats.documents import BODY_KEYS, is_document, read_document, record_id
from edgeguard.formats.large import StoredList, large_document
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.source import Value, entries, file_values, stream_values
from edgeguard.formats.values import Json, string
from edgeguard.trajectory import Trajectory

_LOG_SUFFIXES = (".json", ".jsonl", ".ndjson", ".traj")
_EVENT_FILE = re.compile(r"(?:event-)?(\d+)(?:-[\w-]+)?\.json")
_MAX_PREAMBLE = 10_000
"""Lines of bookkeeping that may come before the first message."""


class Unreadable(Struct, frozen=True):
    """A file or a record that could not be read. `error` is one line: the cause, then the way out."""

    instance_id: str
    error: str


class _NotALog(InputError):
    """Nothing in the file belongs to a run."""


def read_runs(path: Path | str) -> Iterator[Trajectory | Unreadable]:
    """Reads a log, a file of records, a folder of either, or `-` for standard input. Yields at least once."""
    if path == "-" or path == Path("-"):
        return _caught("-", _runs(stream_values(sys.stdin.buffer), "-", None, set()))
    path = Path(path)
    runs = _folder_runs(path) if os.path.isdir(path) else _file_runs(path, set())  # noqa: PTH112 (never raises)
    return _caught(_name(path), runs)


def read_run(path: Path | str) -> Trajectory:
    """Reads a path that holds exactly one run. Raises `InputError`."""
    run, *more = islice(read_runs(path), 2)
    if isinstance(run, Unreadable):
        raise InputError(f"{run.instance_id}: {run.error}")
    if more:
        raise InputError(f"{path}: holds more than one run; pass a single log")
    return run


def _caught(name: str, runs: Iterator[Trajectory | Unreadable]) -> Iterator[Trajectory | Unreadable]:
    try:
        yield from runs
    except InputError as error:
        yield Unreadable(name, str(error))
    except OSError as error:
        yield Unreadable(name, f"cannot be read ({error.strerror}); check the path and its permissions")
    except Exception as error:  # The other files are still read.
        yield Unreadable(name, internal_error(error))


def _folder_runs(folder: Path) -> Iterator[Trajectory | Unreadable]:
    found = False
    for run in _walk(folder, set()):
        found = True
        yield run
    if not found:
        raise InputError("the folder holds no log; pass an agent's log, or the folder that it is in")


def _walk(folder: Path, included: set[Path]) -> Iterator[Trajectory | Unreadable]:
    children = sorted(
        (path for path in folder.iterdir() if not path.name.startswith(".")), key=_parents_first
    )
    files = [path for path in children if not path.is_dir() and (path.is_file() or path.is_symlink())]
    if (
        folder.resolve().name == "events"
        and files
        and all(_EVENT_FILE.fullmatch(path.name) for path in files)
    ):
        run = Recorder()
        source_format = read_entries(_event_files(files, run), run)
        yield Trajectory(run.events(), _name(folder), source_format)
        return
    for path in files:
        if path.resolve() not in included:
            yield from _caught(
                _name(path), _file_runs(path, included, path.suffix.lower() not in _LOG_SUFFIXES)
            )
    for path in children:
        # Claude Code keeps a session's subagents and long outputs in a folder named like its log.
        beside_log = path.with_name(f"{path.name}.jsonl") in files
        is_session = beside_log and any((path / part).is_dir() for part in ("subagents", "tool-results"))
        if path.is_dir() and not path.is_symlink() and not is_session:
            yield from _caught(_name(path), _walk(path, included))


def _parents_first(path: Path) -> tuple[bool, str, int, str]:
    """A log must be read before the files that continue it or hold its subagents."""
    return path.name.startswith("agent-"), path.name.partition(".")[0], len(path.name), path.name


def _event_files(files: list[Path], run: Recorder) -> Iterator[Json]:
    """OpenHands stores a run as one numbered file per event."""
    for path in sorted(files, key=lambda path: int(_EVENT_FILE.findall(path.name)[0])):
        with run.including(path) as events:
            yield from events


def _file_runs(path: Path, included: set[Path], may_skip: bool = False) -> Iterator[Trajectory | Unreadable]:
    large = large_document(path, BODY_KEYS)
    try:
        yield from _runs(
            file_values(path) if large is None else iter([Value(1, large)]), _name(path), path, included
        )
    except _NotALog:
        if not may_skip:
            raise


def _runs(
    values: Iterator[Value], name: str, path: Path | None, included: set[Path]
) -> Iterator[Trajectory | Unreadable]:
    preamble: list[Value] = []
    for value in islice(values, _MAX_PREAMBLE):
        rest = chain(preamble, [value], values)
        if is_document(value.data) or _is_record_list(value.data):
            yield from _document_runs(rest, name, path, included)
            return
        if is_entry(value.data):
            run = Recorder(path)
            source_format = read_entries(entries(rest), run)
            included.update(part.resolve() for part in run.included)
            yield Trajectory(run.events(), name, source_format)
            return
        preamble.append(value)
    if not preamble:
        raise _NotALog("the input is empty; pass an agent's log")
    raise _NotALog(preamble[0].damage or NOT_A_RUN)


def _is_record_list(data: object) -> bool:
    return isinstance(data, list | StoredList) and any(map(is_document, data)) and not is_document(data)


def _document_runs(
    values: Iterator[Value], name: str, path: Path | None, included: set[Path]
) -> Iterator[Trajectory | Unreadable]:
    head = list(islice(values, 2))
    for label, value in _labelled(chain(head, values), name, numbered=len(head) > 1):
        instance_id, run = record_id(value.data) or label, Recorder(path)
        try:
            if value.damage:
                raise InputError(value.damage)
            trajectory = read_document(value.data, run)
        except InputError as error:
            yield Unreadable(instance_id, str(error))
        except Exception as error:  # The other records are still read.
            yield Unreadable(instance_id, internal_error(error))
        else:
            trajectory.instance_id = instance_id
            included.update(part.resolve() for part in run.included)
            yield trajectory


def _labelled(values: Iterable[Value], name: str, numbered: bool) -> Iterator[tuple[str, Value]]:
    for value in values:
        label = f"{name}:{value.line}" if numbered else name
        if isinstance(value.data, list | StoredList) and _is_record_list(value.data):
            yield from ((f"{label}[{index}]", Value(value.line, one)) for index, one in enumerate(value.data))
        else:
            yield label, value


def _name(path: Path) -> str:
    return string(str(path))
