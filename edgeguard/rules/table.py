"""The table of effects: what known commands open, what undoes it, and which commands change nothing."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from edgeguard.errors import InputError
from edgeguard.findings import Severity
from edgeguard.kinds import KINDS
from edgeguard.rules.calls import SQL
from edgeguard.rules.catalogue import Rule, rule, sections
from edgeguard.shell.commands import Command
from edgeguard.shell.paths import same
from edgeguard.shell.places import SELECTORS

FIELD = re.compile(r"\{([a-z_]+)\}")
_PROGRAMS = re.compile(r"^programs = (.*)", re.MULTILINE)
_REHEARSAL = re.compile(r" (?:--dry-?run(?!=none)|--what-?if|-WhatIf|--generate-cli-skeleton|--help)\b")
_PATH_WITH_SPACES = re.compile(r"(?:(?:[A-Za-z]:|~|\.\.?)?[/\\]|[\w -]+(?:/|\.\w+$))[\w ./\\()+@-]*")
# Stands for a space within a path, so that `\S+` takes the whole of it.
_SPACE = "\ue000"
_NAMESPACED = ("kubectl", "oc", "flux", "velero")
_CLUSTER_WIDE = re.compile(r" (?:(?:create|delete) clusterrolebindings?|(?:un)?cordon|drain)[ /]")
_TARGET_FLAGS = (
    "--profile",
    "--region",
    "--context",
    "--kubeconfig",
    "--project",
    "--hostname",
    "--root",
    "--path",
)
_LONGEST_LINE = 2_000
_MOST_ITEMS = 20
_SECONDS_FOR_A_PATTERN = 0.5


class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One effect. CONTRIBUTING.md describes the fields."""

    programs: tuple[str, ...]
    opens: str
    kind: str
    resource: str = ""
    action: str = ""
    undo: tuple[str, ...] = ()
    undo_in_parts: tuple[str, ...] = ()
    fix: str = ""
    usually_owed: bool = True
    id: str = ""
    severity: Severity = "medium"
    summary: str = ""
    earlier: str = ""
    already: str = ""
    unchanged: str = ""
    within: tuple[Literal["user", "folder"], ...] = ()
    destroys: bool = False
    locks_out: bool = False
    while_running: bool = False
    certain: bool = False
    established: bool = False

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"unknown kind {self.kind!r}; use one of {', '.join(KINDS)}")

    def validate(self) -> None:
        """Raise ValueError for a bad pattern. Bundled rows are left to a test, since compiling is slow."""
        checks = (*self.undo, *self.undo_in_parts, self.already, self.unchanged)
        try:
            groups = set(re.compile(self.opens).groupindex)
            shown = set(re.compile(FIELD.sub("x", self.earlier)).groupindex)
            for pattern in checks:
                re.compile(FIELD.sub("x", pattern))
        except re.error as error:
            raise ValueError(f"bad pattern {error.pattern!r}: {error}") from error
        used = FIELD.findall(" ".join([self.resource, self.action, self.earlier, *checks]))
        if unknown := {*used, *(set(FIELD.findall(self.fix)) - shown)} - groups:
            raise ValueError(f"`opens` has no group named {', '.join(sorted(unknown))}")


class Match(NamedTuple):
    """A row, with the values that a command gave to its groups."""

    row: Row
    fields: dict[str, str]
    command: Command
    is_bundled: bool = True

    @property
    def rule(self) -> Rule:
        row = self.row
        if self.is_bundled:
            return rule(row.id)
        summary = row.summary or f"A row in the settings matches a command of {row.programs[0]}."
        return Rule(row.id or "custom", row.kind, row.severity, summary, row.usually_owed)

    def fill(self, template: str) -> str:
        return FIELD.sub(lambda field: self.fields[field[1]], template)

    def search(self, pattern: str, text: str) -> dict[str, str] | None:
        """The groups of one of the row's patterns, in which `{name}` stands for that value as a word."""
        plain = text.replace(_SPACE, " ").lower()
        if not pattern or not all(self.fields[name].lower() in plain for name in FIELD.findall(pattern)):
            return None  # Looking for the values first spares compiling a pattern for each open entry.
        return _search(self.row, f"(?m:{FIELD.sub(self._escaped, pattern)})", text, self.is_bundled)

    def _escaped(self, field: re.Match[str]) -> str:
        value = f"[ {_SPACE}]".join(map(re.escape, self.fields[field[1]].split(" ")))
        return rf"(?<![\w.@-]){value}(?![\w@-])"

    def is_undone_by(self, command: Command, *parts: str) -> bool:
        own, within = self.command, self.row.within
        if ("user" in within and command.user != own.user) or ("folder" in within and command.cwd != own.cwd):
            return False
        path = self.fields.get("path")
        if path and not same(command.locate(path), own.locate(path)):
            return False
        patterns = (rf"^(?:{undo})(?![\w.@/-])" for undo in parts or self.row.undo)
        return any(
            self.search(pattern, line) is not None for pattern in patterns for line in lines_of(command)
        )


class Table:
    def __init__(self, extra_rows: Iterable[Row] = ()) -> None:
        self._extra_rows: dict[str, list[Row]] = defaultdict(list)
        for row in extra_rows:
            for program in row.programs:
                self._extra_rows[program].append(row)

    def matches(self, command: Command, *other_names: str) -> list[Match]:
        """For each thing that the command acts on, the first bundled row and the first of the user's."""
        names, found = (command.program, *other_names), []
        bundled = [row for name in names for row in _rows_of(name)]
        extra = [row for name in names for row in self._extra_rows.get(name, ())]
        for line in lines_of(command) if bundled or extra else ():
            for rows, is_bundled in ((bundled, True), (extra, False)):
                for row in rows:
                    if (fields := _search(row, row.opens, line, is_bundled)) is not None:
                        fields = {name: value.replace(_SPACE, " ") for name, value in fields.items()}
                        found.append(Match(row, fields, command, is_bundled))
                        break
        return found


def lines_of(command: Command) -> list[str]:
    """No line for a rehearsal, and one for each item where the command takes a list."""
    line = command.line[:_LONGEST_LINE]
    for word in command.argv[1:] if command.program != SQL else ():
        if " " in word and len(word) < 300 and _PATH_WITH_SPACES.fullmatch(word):
            line = line.replace(word, word.replace(" ", _SPACE))
    if _REHEARSAL.search(line):
        return []
    pattern = _by_program("lists").get(command.program)
    if not (listed := pattern and re.search(pattern, line)):
        return [line]
    items = re.split("[, ]", listed[1])[:_MOST_ITEMS]
    return [f"{line[: listed.start(1)]}{item}{line[listed.end(1) :]}" for item in items]


def further_scope(command: Command) -> dict[str, str]:
    """Flags that choose what a command acts on, and that the shell's `scope` does not have."""
    known = {flag for selector in SELECTORS.get(command.program, ()) for flag in selector.flags}
    flags = (flag for flag in _TARGET_FLAGS if flag not in known and command.program != "docker")
    values = {flag: command.value_of(flag) for flag in flags if flag in command.line}
    values["chroot"] = command.root
    if command.program in _NAMESPACED and not _CLUSTER_WIDE.search(command.line):
        values["--namespace"] = command.value_of("-n", "--namespace")
    return {flag: value for flag, value in values.items() if value}


def scope_of(command: Command) -> tuple[str, ...]:
    return (*command.scope, *(f"{flag}={value}" for flag, value in further_scope(command).items()))


def only_looks(command: Command) -> bool:
    """Whether the command only looks, builds or tests. What it redirects is judged apart."""
    quiet, arguments = _by_program("quiet"), command.line[len(command.program) + 1 : _LONGEST_LINE]
    return bool(re.match(quiet.get(command.program, quiet["*"]), arguments))


def bundled_rows() -> list[Row]:
    return [msgspec.convert(section.fields(), Row) for section in sections("effect")]


def _search(row: Row, pattern: str, text: str, is_bundled: bool) -> dict[str, str] | None:
    if is_bundled:
        found = re.search(pattern, text)
        return found.groupdict("") if found else None
    # A repository's pattern may take for ever, and `re` cannot be interrupted.
    import regex

    try:
        timed = regex.search(pattern, text, timeout=_SECONDS_FOR_A_PATTERN)
    except TimeoutError:
        name = row.id or ", ".join(row.programs)
        raise InputError(f"a pattern of the [[effect]] row {name} takes too long; simplify it") from None
    return timed.groupdict("") if timed else None


@cache
def _rows_of(program: str) -> list[Row]:
    return [
        msgspec.convert(sections("effect")[index].fields(), Row) for index in _positions().get(program, ())
    ]


@cache
def _positions() -> dict[str, list[int]]:
    positions = defaultdict(list)
    for index, section in enumerate(sections("effect")):
        for program in re.findall("'([^']+)'", _PROGRAMS.findall(section.body)[0]):
            positions[program].append(index)
    return dict(positions)


@cache
def _by_program(name: str) -> dict[str, str]:
    """The `[quiet]` or `[lists]` tables. In the latter, a pattern's group is the command's list of items."""
    pairs = (pair for section in sections(name) for pair in section.fields().items())
    return {program: pattern for programs, pattern in pairs for program in programs.split()}
