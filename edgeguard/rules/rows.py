"""Follow what the rows of the table open to the commands that undo it."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.rules import calls
from edgeguard.rules.catalogue import rule
from edgeguard.rules.places import is_in_its_place
from edgeguard.rules.printed_ids import PrintedIds
from edgeguard.rules.suspicion import Suspicion, undone_at
from edgeguard.rules.table import FIELD, Match, Row, Table, lines_of, scope_of
from edgeguard.rules.unseen_files import UnseenFiles
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location, same

_WORD = re.compile(r"[\w@-]+")
_PROGRAM = re.compile(r"[\w.-]*")
_ERROR = re.compile(r'\bERROR\b|"(?:error|isError)": ?(?!null|false)|^Error\b')
_DEVICE = re.compile(r"/dev/(?!shm/)")
_WHOLE_FILE_KINDS = ("private_key", "data_copy")
_PASS_ON = (
    *("cat", "tee", "pv", "dd", "sed", "grep", "head", "tail", "sort", "base64"),
    *("gzip", "pigz", "bzip2", "xz", "zstd", "lz4", "gunzip", "zcat"),
)
_RECENT_OUTPUTS = 40
_LONGEST_OUTPUT = 8_000

_Key = tuple[str, str, tuple[str, ...], str]
"""The program, place and scope of an undo, and one word that it must hold."""


class _Output(NamedTuple):
    step: int
    places: set[str]
    text: str


@dataclass(eq=False, kw_only=True)
class RowSuspicion(Suspicion):
    match: Match
    earlier: dict[str, str] | None = None
    """The groups of the row's `earlier`, if the run showed the state before."""
    parts_done: set[str] = field(default_factory=set)
    """Those of the row's `undo_in_parts` that have run."""

    def take_in(self, command: Command, step: int) -> None:
        parts = self.match.row.undo_in_parts
        self.parts_done.update(part for part in parts if self.match.is_undone_by(command, part))
        if self.match.is_undone_by(command) or (parts and self.parts_done.issuperset(parts)):
            self.undone_at = self.undone_at or step

    @property
    def closed_at(self) -> int:
        process, row = self.effect.process, self.match.row
        is_the_process = (
            row.while_running or (row.kind == "listener" and not row.undo) or not self.match.is_bundled
        )
        if process and process.ended_at and is_the_process and not self.change:
            return process.ended_at
        if self.line and self.change and self.change.is_undone and not self.effect.applied_at:
            return self.undone_at or undone_at(self.change)
        return super().closed_at


class Rows:
    def __init__(self, extra_rows: Iterable[Row]) -> None:
        self.table = Table(extra_rows)
        self._awaiting: dict[_Key, list[RowSuspicion]] = defaultdict(list)
        self._outputs: deque[_Output] = deque(maxlen=_RECENT_OUTPUTS)
        self._before: dict[str, tuple[bool, dict[str, str] | None]] = {}
        self._sql_files: dict[str, str] = {}
        self._printed_ids = PrintedIds()
        self._unseen_files = UnseenFiles()

    def add(self, effect: Effect) -> list[RowSuspicion]:
        found = []
        self._unseen_files.follow(effect)
        for command, other_names, migration in self._commands(effect):
            # A tool or a database client may report an error and still succeed.
            may_hide_errors = command.program == calls.SQL or effect.verb == "call"
            if effect.succeeded == "yes" and not (may_hide_errors and _ERROR.search(effect.output)):
                self._undo(command, effect.step)
                self._printed_ids.follow(command, effect.step)
            for match in self.table.matches(command, *other_names):
                if suspicion := self._open(match, effect, migration):
                    found.append(suspicion)
        self._keep_output(effect)
        return found

    def _keep_output(self, effect: Effect) -> None:
        """A step's output speaks of a place only if all of the step ran there."""
        if not self._outputs or self._outputs[-1].step < effect.step:
            if effect.output and effect.commands:
                self._outputs.append(_Output(effect.step, {effect.place}, effect.output))
        elif self._outputs[-1].step == effect.step:
            self._outputs[-1].places.add(effect.place)

    def _commands(self, effect: Effect) -> Iterator[tuple[Command, list[str], Change | None]]:
        """Each command or statement, with the further names by which rows know it, and its migration."""
        statements: list[tuple[Command, Change | None]] = []
        if effect.verb == "call":
            tool, arguments = calls.call_of(effect)
            command = calls.as_command(tool, arguments)
            yield command, [] if tool == command.program else [tool], None
            statements += [(statement, None) for statement in calls.sql_in_call(tool, arguments)]
        yield from ((command, [], None) for command in effect.commands)
        statements += [(one, None) for one in calls.sql_in_pipeline(effect.commands, self._sql_files)]
        for change in effect.changes:
            if change.verb in ("write", "edit") and change.location.name.endswith(".sql"):
                self._sql_files[str(change.location)] = change.new
                statements += [(statement, change) for statement in calls.sql_in_migration(change)]
        for statement, migration in statements:
            is_supabase = "supabase" in str(statement.scope).lower()
            yield statement, ["supabase-sql"] if is_supabase else [], migration

    def _open(self, match: Match, effect: Effect, migration: Change | None) -> RowSuspicion | None:
        row, command = match.row, match.command
        was_so, earlier = self._state_before(match, effect.step)
        was_so |= match.search(row.unchanged, effect.output[:_LONGEST_OUTPUT]) is not None
        if was_so or (row.while_running and not effect.process):
            return None
        suspicion = RowSuspicion(match.rule, effect, migration, match=match, earlier=earlier)
        if migration:
            suspicion.line = command.argv[1]
        elif path := match.fields.get("path"):
            self._unseen_files.watch(command.locate(path), suspicion)
        elif (not row.action or "file" in match.fields) and not self._tie_to_file(suspicion):
            return None
        place, scope = command.place, scope_of(command)
        self._printed_ids.watch(command, suspicion)
        for undo in (*row.undo, *row.undo_in_parts):
            # Filed under the rarest word that the undo must hold, so that a command meets few entries.
            values = " ".join(match.fields[name] for name in FIELD.findall(undo)).lower()
            keys = [(_PROGRAM.findall(undo)[0], place, scope, word) for word in _WORD.findall(values) or [""]]
            self._awaiting[min(keys, key=lambda key: len(self._awaiting.get(key, ())))].append(suspicion)
        return suspicion

    def _tie_to_file(self, suspicion: RowSuspicion) -> bool:
        """False if the key or data that the row is about went into no file of the run's."""
        match, effect = suspicion.match, suspicion.effect
        change, is_whole_file = _written(match, effect), match.row.kind in _WHOLE_FILE_KINDS
        if change and is_whole_file and not change.file.made_at:
            return False
        path = match.fields.get("file", "")
        if not change and path and not _DEVICE.match(path):
            location = match.command.locate(path)
            change = Change("write", File(location), effect.step, location)
            if is_whole_file:
                self._unseen_files.watch(location, suspicion)
        suspicion.change, suspicion.is_only_a_file = change, bool(change) and is_whole_file
        if change and is_whole_file and match.is_bundled and is_in_its_place(change.location):
            is_key = match.row.kind == "private_key"
            suspicion.rule = rule("key-in-its-place" if is_key else "data-in-its-place")
        return bool(change) or not is_whole_file or "file" not in match.fields

    def _undo(self, command: Command, step: int) -> None:
        if not self._awaiting:
            return
        words = {"", *(word for line in lines_of(command) for word in _WORD.findall(line.lower()))}
        scope = scope_of(command)
        for word in words:
            if waiting := self._awaiting.get((command.program, command.place, scope, word)):
                for suspicion in waiting:
                    suspicion.take_in(command, step)
                waiting[:] = [suspicion for suspicion in waiting if not suspicion.undone_at]

    def _state_before(self, match: Match, step: int) -> tuple[bool, dict[str, str] | None]:
        """Whether the run showed that it was so already, and else the earlier value if it showed that."""
        row, place = match.row, match.command.place
        if not (row.earlier or row.already):
            return False, None
        # Later output shows the run's own work, so the first answer stands.
        name = f"{row.id} {place} {match.fields}"
        if name not in self._before:
            self._before[name] = False, None
            for shown in self._outputs:
                if shown.step < step and shown.places == {place}:
                    text = shown.text[:_LONGEST_OUTPUT]
                    state = match.search(row.already, text) is not None, match.search(row.earlier, text)
                    if state != (False, None):
                        self._before[name] = state
        return self._before[name]


def _written(match: Match, effect: Effect) -> Change | None:
    """The file that the row's group names, or else the one that took the command's output."""
    written = [change for change in effect.changes if change.verb in ("write", "edit", "copy")]
    if (path := match.fields.get("file")) and path != "/dev/stdout":
        location = match.command.locate(path)
        return next((change for change in written if same(change.location, location)), None)
    if match.row.kind not in _WHOLE_FILE_KINDS:
        return None
    if match.is_bundled and "file" not in match.fields:  # Like `mongodump`, it prints only a log.
        return next((change for change in reversed(written) if change.verb == "copy"), None)
    # In `pg_dump | psql > log`, the file has what another program made of the output.
    later = list(dropwhile(lambda stage: stage is not match.command, effect.commands))[1:]
    of_others: set[Location] = set()
    for stage in dropwhile(lambda stage: stage.program in _PASS_ON, later):
        of_others.update(redirect.target for redirect in stage.redirects)
        of_others.update(map(stage.locate, stage.operands()))
    return next((change for change in reversed(written) if change.location not in of_others), None)
