"""From a path to the runs that it holds."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct

from edgeguard.errors import InputError, internal_error
from edgeguard.formats.detect import NOT_A_RUN, empty_session, is_entry, read_entries
from edgeguard.formats.documents import BODY_KEYS, is_document, read_document, record_id
from edgeguard.formats.hosts import otel
from edgeguard.formats.large import StoredList
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.source import Value, entries, log_values, opened, plain_path
from edgeguard.formats.streams import as_utf8
from edgeguard.formats.values import Json, mapping, string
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


def read_runs(
    path: Path | str, on_skip: Callable[[Path], object] = lambda path: None
) -> Iterator[Trajectory | Unreadable]:
    """Reads a log, a file of records, a folder of either, or `-` for standard input. Yields at least once.

    `on_skip` is given each thing in a folder that is passed over.
    """
    if path == "-" or path == Path("-"):
        return _caught("-", _input_runs())
    path = Path(path)
    is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
    return _caught(_name(path), _folder_runs(path, on_skip) if is_folder else _file_runs(path, set()))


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


def _folder_runs(folder: Path, on_skip: Callable[[Path], object]) -> Iterator[Trajectory | Unreadable]:
    found = False
    for run in _walk(folder, set(), on_skip):
        found = True
        yield run
    if not found:
        raise InputError("the folder holds no log; pass an agent's log, or the folder that it is in")


def _walk(
    folder: Path, included: set[Path], on_skip: Callable[[Path], object]
) -> Iterator[Trajectory | Unreadable]:
    files, folders = _contents(folder, on_skip)
    names = {plain_path(path).name for path in files}
    if folder.resolve().name == "events" and files and all(map(_EVENT_FILE.fullmatch, names)):
        run = Recorder()
        source_format = read_entries(_event_files(files, run), run)
        yield run.trajectory(_name(folder), source_format)
        return
    for path in files:
        if path.resolve() not in included:
            must_be_log = plain_path(path).suffix.lower() in _LOG_SUFFIXES
            yield from _caught(_name(path), _file_runs(path, included, None if must_be_log else on_skip))
    for path in folders:
        # Claude Code keeps a session's subagents and long outputs in a folder named like its log.
        beside_log = f"{path.name}.jsonl" in names
        if not (beside_log and any((path / part).is_dir() for part in ("subagents", "tool-results"))):
            yield from _caught(_name(path), _walk(path, included, on_skip))


def _contents(folder: Path, on_skip: Callable[[Path], object]) -> tuple[list[Path], list[Path]]:
    """The files to read, and the folders. A broken link counts as a file, so that it is reported."""
    files, folders = [], []
    for path in sorted(folder.iterdir(), key=_parents_first):
        if path.name.startswith("."):
            on_skip(path)
        elif path.is_file() or not path.exists():
            files.append(path)
        elif path.is_dir() and not path.is_symlink():
            folders.append(path)
        else:  # A link to a folder may lead in a circle, and a pipe may never end.
            on_skip(path)
    return files, folders


def _parents_first(path: Path) -> tuple[bool, str, int, str]:
    """A log must be read before the files that continue it or hold its subagents."""
    return path.name.startswith("agent-"), path.name.partition(".")[0], len(path.name), path.name


def _event_files(files: list[Path], run: Recorder) -> Iterator[Json]:
    """OpenHands stores a run as one numbered file per event."""
    for path in sorted(files, key=lambda path: int(_EVENT_FILE.findall(path.name)[0])):
        with run.including(path) as events:
            yield from events


def _input_runs() -> Iterator[Trajectory | Unreadable]:
    if sys.stdin is None:
        raise InputError("standard input is closed; pipe a log in, or name its file")
    with log_values(as_utf8(sys.stdin.buffer), BODY_KEYS) as values:
        yield from _runs(values, "-", None, set())


def _file_runs(
    path: Path, included: set[Path], on_skip: Callable[[Path], object] | None = None
) -> Iterator[Trajectory | Unreadable]:
    try:
        with opened(path) as stream, log_values(stream, BODY_KEYS) as values:
            yield from _runs(values, _name(path), path, included)
    except _NotALog:
        if not on_skip:
            raise
        on_skip(path)


def _runs(
    values: Iterator[Value], name: str, path: Path | None, included: set[Path]
) -> Iterator[Trajectory | Unreadable]:
    preamble: list[Value] = []
    for value in islice(values, _MAX_PREAMBLE):
        rest = chain(preamble, [value], values)
        if otel.recognises(mapping(value.data)):
            yield from _conversations(entries(rest), name)
            return
        if is_document(value.data) or _is_record_list(value.data):
            yield from _document_runs(rest, name, path, included)
            return
        if is_entry(value.data):
            run = Recorder(path)
            source_format = read_entries(entries(rest), run)
            included.update(part.resolve() for part in run.included)
            yield run.trajectory(name, source_format)
            return
        preamble.append(value)
    if not preamble:
        raise _NotALog("the input is empty; pass an agent's log")
    source_format = empty_session([mapping(value.data) for value in preamble if not value.half_written])
    if not source_format or len(preamble) == _MAX_PREAMBLE:
        raise _NotALog(preamble[0].damage or NOT_A_RUN)
    yield Trajectory([], name, source_format)


def _conversations(lines: Iterable[Json], name: str) -> Iterator[Trajectory | Unreadable]:
    found = otel.conversations(lines)
    for conversation, spans in found.items():
        label = f"{name}:{conversation}" if len(found) > 1 else name
        run = Recorder()
        try:
            otel.read_spans(spans, run)
            yield run.trajectory(label, "opentelemetry")
        except InputError as error:
            yield Unreadable(label, str(error))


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
