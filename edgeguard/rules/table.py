"""The table of effects: what known commands open, what undoes it, and which commands change nothing."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from edgeguard.kinds import KINDS
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import same

_FIELD = re.compile(r"\{([a-z_]+)\}")
_SCOPE = re.compile(
    r" (?:-n|--namespace|--profile|--region|--context|--project|--subscription|--repo)[ =](\S+)"
)
_REHEARSAL = re.compile(r" (?:--dry-?run(?!=none)|--what-?if|-WhatIf|--generate-cli-skeleton|--help)\b")
_LONGEST_LINE = 2_000


class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One effect. CONTRIBUTING.md describes the fields."""

    programs: tuple[str, ...]
    opens: str
    kind: str
    resource: str = ""
    action: str = ""
    undo: tuple[str, ...] = ()
    fix: str = ""
    usually_owed: bool = True

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"unknown kind {self.kind!r}; use one of {', '.join(KINDS)}")

    def validate(self) -> None:
        """Raise ValueError for a bad pattern. Bundled rows are left to a test, since compiling is slow."""
        try:
            groups = re.compile(self.opens).groupindex
            for pattern in self.undo:
                re.compile(_FIELD.sub("x", pattern))
        except re.error as error:
            raise ValueError(f"bad pattern {error.pattern!r}: {error}") from error
        used = _FIELD.findall(" ".join([self.resource, self.action, self.fix, *self.undo]))
        if unknown := set(used) - set(groups):
            raise ValueError(f"`opens` has no group named {', '.join(sorted(unknown))}")


class Match(NamedTuple):
    """A row, with the values that a command gave to its groups."""

    row: Row
    fields: dict[str, str]
    command: Command

    def fill(self, template: str) -> str:
        return _FIELD.sub(lambda field: self.fields[field[1]], template)

    @property
    def fix(self) -> str:
        """Empty where it could act on the wrong thing: elsewhere, on an unknown value, or as a flag."""
        values = [self.fields[name] for name in _FIELD.findall(self.row.fix)]
        if any(_scope(self.command)) or any(not value or value[0] == "-" or "$" in value for value in values):
            return ""
        return _FIELD.sub(lambda field: quote(self.fields[field[1]]), self.row.fix)

    def is_undone_by(self, command: Command) -> bool:
        line = command.line[:_LONGEST_LINE]
        if _scope(command) != _scope(self.command) or _REHEARSAL.search(line):
            return False
        path = self.fields.get("path")
        if path and not same(command.locate(path), self.command.locate(path)):
            return False
        # Looking for the values first spares compiling a pattern for each open entry.
        return any(
            all(self.fields[name] in line for name in _FIELD.findall(undo))
            and re.match(rf"(?:{_FIELD.sub(self._escaped, undo)})(?![\w.@/-])", line)
            for undo in self.row.undo
        )

    def _escaped(self, field: re.Match[str]) -> str:
        return rf"(?<![\w.@-]){re.escape(self.fields[field[1]])}(?![\w@-])"


class _TableFile(msgspec.Struct, forbid_unknown_fields=True):
    effect: list[Row] = []
    quiet: dict[str, str] = {}
    prints_secrets: dict[str, str] = {}


class Table:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self._rows: dict[str, list[Row]] = defaultdict(list)
        for row in (*extra_rows, *bundled_rows()):
            for program in row.programs:
                self._rows[program].append(row)
        self._quiet = _by_program(part.quiet for part in _bundled())
        self._prints_secrets = _by_program(part.prints_secrets for part in _bundled())

    def match(self, command: Command) -> Match | None:
        line = command.line[:_LONGEST_LINE]
        if _REHEARSAL.search(line):
            return None
        for row in self._rows.get(command.program, ()):
            if found := re.search(row.opens, line):
                return Match(row, found.groupdict(""), command)
        return None

    def is_quiet(self, command: Command) -> bool:
        """Whether the command only looks, builds or tests. What it redirects is judged apart."""
        arguments = command.line[len(command.program) + 1 : _LONGEST_LINE]
        return bool(re.match(self._quiet.get(command.program, self._quiet["*"]), arguments))

    def prints_secrets(self, command: Command) -> bool:
        pattern = self._prints_secrets.get(command.program)
        return pattern is not None and bool(re.search(pattern, command.line[:_LONGEST_LINE]))


def _by_program(sections: Iterable[dict[str, str]]) -> dict[str, str]:
    pairs = (pair for section in sections for pair in section.items())
    return {program: pattern for programs, pattern in pairs for program in programs.split()}


def quote(value: str) -> str:
    """Quote a value for a shell, leaving a leading `~/` to be expanded."""
    return f"~/{shlex.quote(value[2:])}" if value.startswith("~/") else shlex.quote(value)


def bundled_rows() -> list[Row]:
    return [row for part in _bundled() for row in part.effect]


@cache
def _bundled() -> list[_TableFile]:
    files = sorted((Path(__file__).parent / "effects").glob("*.toml"))
    return [msgspec.toml.decode(file.read_bytes(), type=_TableFile) for file in files]


def _scope(command: Command) -> tuple[str, ...]:
    return (command.place, *sorted(_SCOPE.findall(command.line[:_LONGEST_LINE])))
