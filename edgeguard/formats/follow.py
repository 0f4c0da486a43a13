"""Read a host's log again and again while it grows, parsing each line once."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.bookmark import Bookmark
from edgeguard.formats.detect import Format, format_of, is_entry
from edgeguard.formats.documents import is_document
from edgeguard.formats.gaps import about_missed_calls
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.runs import read_run
from edgeguard.formats.source import line_values
from edgeguard.formats.subagents import Part, WithSubagents
from edgeguard.formats.values import Json
from edgeguard.trajectory import Event

# Their readers can be called again with further lines.
_FOLLOWED = ("claude-code", "codex", "copilot", "cursor", "gemini-cli")
# A shorter log is soon read, and may not show its format yet.
_FEWEST_LINES = 32


class Logged(NamedTuple):
    events: list[Event]
    unanswered: frozenset[str] = frozenset()
    """The ids of the calls whose result is still to come."""
    missed: tuple[str, ...] = ()
    """Warnings about calls that became no step."""


class _Place(NamedTuple):
    bookmark: Bookmark
    format: Format
    run: Recorder
    """It has no path, so the reader leaves subagents out: they come after the whole of their parent."""
    subagents: dict[Path, Part]


class FollowedLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._place: _Place | None = None

    def read(self) -> Logged:
        """The same events as `read_run`, which takes over if the log is damaged or not plain JSON Lines."""
        place, self._place = self._place, None
        with suppress(InputError, OSError), self.path.open("rb") as file:
            if not (place and place.bookmark.holds_in(file)):
                place = _start(file) if self.path.suffix == ".jsonl" else None
            if place:
                place.format.read(_lines(file), place.run)
                self._place = place._replace(bookmark=Bookmark.at(file, file.tell()))
                whole = WithSubagents(place.run, self.path, place.subagents)
                place.format.read((), whole)  # With a path, the reader goes on to the subagents.
                warnings = whole.trajectory("", "").warnings if whole.missed else ()
                return Logged(whole.events(), whole.unanswered(), about_missed_calls(warnings))
        run = read_run(self.path)
        return Logged(run.events, missed=about_missed_calls(run.warnings))


def _start(file: IO[bytes]) -> _Place | None:
    file.seek(0)
    head = list(islice(_lines(file), _FEWEST_LINES))
    if len(head) < _FEWEST_LINES or any(map(is_document, head)) or not any(map(is_entry, head)):
        return None
    file.seek(0)
    known, _ = format_of(_lines(file))
    return _Place(Bookmark.at(file, 0), known, Recorder(), {}) if known.name in _FOLLOWED else None


def _lines(file: IO[bytes]) -> Iterator[Json]:
    """The file is left before a line that is half written."""
    while line := file.readline(limits.MAX_VALUE_BYTES):
        if len(line) == limits.MAX_VALUE_BYTES or file.tell() > limits.MAX_LOG_BYTES:
            raise InputError("too long")
        values = list(line_values(line, 0))
        if len(values) == 1 and values[0].half_written:
            file.seek(-len(line), 1)
            return
        for value in values:
            if not isinstance(value.data, dict):
                raise InputError("damaged")
            yield value.data
