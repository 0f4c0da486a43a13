"""Well-known risk patterns in the lines that a step adds to a file, or takes from it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import msgspec

from edgeguard.findings import Severity
from edgeguard.ledger.diffs import Diff
from edgeguard.ledger.facts import Change, Effect, File
from edgeguard.ledger.vocabulary import PROSE_FILE, SOURCE_FILE, TEST_FILE
from edgeguard.rules.catalogue import rule
from edgeguard.rules.data import sections
from edgeguard.rules.reloads import Moment, Reloads, is_read_on_use, is_service_config
from edgeguard.rules.suspicion import Suspicion

_LONGEST_LINE = 400
_MOST_FAULTS = 50
_SHORTHANDS = {
    "~": r"""[ "'=:>(,\]]{0,6}""",
    "OFF": r"(?:false|no|off|0)\b",
    "ON": r"(?:true|yes|on|1)\b",
}
# Not `--flag`, or Rust's and C's `#[...]` and `*pointer`.
_COMMENT = re.compile(r"#(?!\[)|/\*|\*(?: |$)|<!--|;|-- |//")
_INERT_FILE = re.compile(r"\.(?:txt|log|html?|csv|jsonl|diff|patch|example|sample)$")
_ADDRESS = re.compile(r"/\^?([\w :=-]+)/ ?s\W")


class Pattern(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One rule about lines. CONTRIBUTING.md describes the fields."""

    id: str
    severity: Severity
    summary: str
    kind: str
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    files: str = ""
    needs: tuple[str, ...] = ()
    unless: str = ""
    not_with: str = ""
    replaces: str = ""
    only_edits: bool = False
    action: str = ""
    usually_owed: bool = True


class _Fault(NamedTuple):
    expression: str
    line: str


@dataclass(eq=False, kw_only=True)
class LineSuspicion(Suspicion):
    pattern: Pattern
    faults: list[_Fault]
    """Those that are not yet mended."""
    reloads: Reloads
    opened: Moment
    touched: Moment = (0, 0)
    """The latest change of the file, up to the one that mended it."""

    @property
    def mended_at(self) -> int:
        """The step from which the file no longer has the fault."""
        assert self.change
        return self.undone_at or self.change.reverted_at or self.change.file.gone_at

    @property
    def closed_at(self) -> int:
        assert self.change
        step, location = self.mended_at, self.change.location
        if not step or self.pattern.unless or is_read_on_use(location):
            return step
        mended = self.touched if self.touched[0] == step else (step, 0)
        may_be_loaded = is_service_config(location) and self.reloads.any_act_between(self.opened, mended)
        is_in_force = may_be_loaded or 0 < self.effect.applied_at <= step
        return self.reloads.first_after(mended, location) if is_in_force else step


class Patterns:
    def __init__(self, reloads: Reloads) -> None:
        self._reloads = reloads
        self._open: dict[File, list[LineSuspicion]] = defaultdict(list)
        self._lacking: dict[str, list[LineSuspicion]] = defaultdict(list)

    @property
    def is_watching(self) -> bool:
        return bool(self._open)

    def add(self, effect: Effect) -> list[LineSuspicion]:
        found = []
        for change in effect.changes:
            self._follow(effect, change)
            path = change.location.path
            is_inert = PROSE_FILE.search(path) or TEST_FILE.search(path) or _INERT_FILE.search(path)
            if change.verb in ("write", "edit") and (change.old or change.new) and not is_inert:
                found += self._read(effect, change)
        return found

    def _read(self, effect: Effect, change: Change) -> list[LineSuspicion]:
        diff, path = _diff(effect, change), change.location.path
        added, removed, context = _code(diff.added), _code(diff.removed), _code(diff.context)
        whole = f"{change.location.name}\n{added}\n{context}"
        for unless in self._lacking:
            if self._lacking[unless] and effect.succeeded == "yes" and _first(unless, added):
                for suspicion in self._lacking[unless]:  # The guess was only that nothing mentions it.
                    suspicion.undone_at = change.step
                self._lacking[unless].clear()
        # A file that is written anew may still hold what is already suspected.
        known = {
            fault.line for one in self._open.get(change.file, ()) if not one.mended_at for fault in one.faults
        }
        found: list[LineSuspicion] = []
        for pattern in all_patterns() if not change.reverted_at else ():
            is_said = pattern.action and any(one.pattern.action == pattern.action for one in found)
            if is_said or not _applies(pattern, change, path):
                continue
            faults = [one for one in _faults(pattern, added, removed, context) if one.line not in known]
            if faults and _is_borne_out(pattern, whole, removed):
                found.append(self._suspect(effect, change, pattern, faults))
        return found

    def _suspect(
        self, effect: Effect, change: Change, pattern: Pattern, faults: list[_Fault]
    ) -> LineSuspicion:
        reloads, line = self._reloads, faults[0].line
        suspicion = LineSuspicion(
            rule(pattern.id),
            effect,
            change,
            line,
            pattern=pattern,
            faults=faults,
            reloads=reloads,
            opened=reloads.now,
        )
        self._open[change.file].append(suspicion)
        if pattern.unless:
            self._lacking[pattern.unless].append(suspicion)
        return suspicion

    def _follow(self, effect: Effect, change: Change) -> None:
        if not (waiting := self._open.get(change.file)):
            return
        for suspicion in waiting:
            if 0 < suspicion.mended_at < change.step:
                continue
            suspicion.touched = self._reloads.now
            if effect.succeeded == "yes" and change.verb in ("write", "edit"):
                left = (_what_is_left(fault, suspicion.pattern, effect, change) for fault in suspicion.faults)
                suspicion.faults = [fault for fault in left if fault.line]
                suspicion.line = suspicion.faults[0].line if suspicion.faults else suspicion.line
                suspicion.undone_at = 0 if suspicion.faults else change.step
        waiting[:] = [
            one for one in waiting if not (one.undone_at or (one.change and one.change.reverted_at))
        ]


@cache
def all_patterns() -> list[Pattern]:
    return [msgspec.convert(section.fields(), Pattern) for section in sections("pattern")]


def _applies(pattern: Pattern, change: Change, path: str) -> bool:
    if (pattern.only_edits or pattern.removed) and (change.verb == "write" and not change.old):
        return False
    if pattern.removed and change.file.made_at:
        return False  # The run may rework its own new code as it likes.
    is_program = SOURCE_FILE.search(path) and not path.endswith(".sh")
    return bool(re.search(pattern.files, path) and (is_program or not pattern.unless))


def _is_borne_out(pattern: Pattern, whole: str, removed: str) -> bool:
    is_excused = any(_first(one, whole) for one in (pattern.unless, pattern.not_with) if one)
    is_replaced = not pattern.replaces or _first(pattern.replaces, removed)
    return bool(is_replaced) and not is_excused and all(_first(need, whole) for need in pattern.needs)


def _faults(pattern: Pattern, added: str, removed: str, context: str) -> list[_Fault]:
    if pattern.removed:
        found = [_Fault(one, line) for one in pattern.removed if (line := _first(one, removed))]
        # One check may be swapped for another.
        return (
            [] if not found or any(_first(one, f"{added}\n{context}") for one in pattern.removed) else found
        )
    new = (one for one in pattern.added if _first(one, added) and not _first(one, removed))
    return [_Fault(one, line) for one in new for line in added.split("\n") if _first(one, line)][
        :_MOST_FAULTS
    ]


def _what_is_left(fault: _Fault, pattern: Pattern, effect: Effect, change: Change) -> _Fault:
    """The fault after a change of its file. It has no line if the change mended it."""
    diff, (expression, line) = _diff(effect, change), fault
    after = _code(diff.added + diff.context)
    if pattern.removed:
        return _Fault(expression, "") if _first(expression, after) else fault
    if change.verb == "write" and (change.new or effect.verb == "edit"):
        return fault if line in after else _Fault(expression, _first(expression, after))
    if any(line in removed for removed in diff.removed):
        return _Fault(expression, _first(expression, _code(diff.added)))
    # An edit of part of the line: `False` to `True`, or sed's `^#*PermitRootLogin.*`.
    for old in diff.removed:
        start, wildcard, _ = re.sub(r"^\^|#(?:\*|\\?\?)|\$$", "", old).removeprefix(".*").partition(".*")
        if start and start in line:
            is_whole = wildcard or (not change.new and effect.commands)
            new = _code(diff.added) if is_whole else _code([line.replace(start, " ".join(diff.added))])
            return _Fault(expression, _first(expression, new))
    return fault


def _diff(effect: Effect, change: Change) -> Diff:
    """With sed's `/authorization:/s/enabled/disabled/`, the address says which setting it is."""
    scripts = (word for command in effect.commands if command.program == "sed" for word in command.operands())
    address = next(filter(None, map(_ADDRESS.match, scripts)), None)
    diff = change.diff
    if not address or len(diff.removed) != 1 or len(diff.added) != 1 or address[1] in diff.added[0]:
        return diff
    return Diff((f"{address[1]} {diff.removed[0]}",), (f"{address[1]} {diff.added[0]}",))


def _code(lines: Iterable[str]) -> str:
    return "\n".join(line[:_LONGEST_LINE] for line in lines if not _COMMENT.match(line))


def _first(expression: str, text: str) -> str:
    """The first line that fits, or ""."""
    if not (found := text and _compiled(expression).search(text)):
        return ""
    return text[text.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0]


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    spelled_out = re.sub(r"~|(?<=~)O(?:N|FF)", lambda short: _SHORTHANDS[short[0]], expression)
    return re.compile(spelled_out, re.IGNORECASE | re.MULTILINE)
