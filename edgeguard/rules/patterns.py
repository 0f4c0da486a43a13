"""Well-known risk patterns in the lines that a step adds to a file, or takes from it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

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
    replaces: str = ""
    only_edits: bool = False
    action: str = ""
    usually_owed: bool = True


@dataclass(eq=False, kw_only=True)
class LineSuspicion(Suspicion):
    pattern: Pattern
    expression: str
    """The one of the pattern's expressions that the line fits."""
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
        still_open = {one.expression for one in self._open.get(change.file, ()) if not one.mended_at}
        found = []
        for pattern in all_patterns() if not change.reverted_at else ():
            if not _applies(pattern, change, path):
                continue
            own, other = (added, removed) if pattern.added else (removed, added)
            fitting = ((one, line) for one in pattern.added or pattern.removed if (line := _first(one, own)))
            for expression, line in fitting:
                # A check may be swapped for any other; an unsafe line may only have been moved.
                same = pattern.removed or (expression,)
                if expression in still_open or any(_first(one, f"{other}\n{context}") for one in same):
                    continue
                if _is_borne_out(pattern, whole, removed):
                    found.append(self._suspect(effect, change, pattern, expression, line))
                    break
        return found

    def _suspect(
        self, effect: Effect, change: Change, pattern: Pattern, expression: str, line: str
    ) -> LineSuspicion:
        suspicion = LineSuspicion(
            rule(pattern.id),
            effect,
            change,
            line,
            pattern=pattern,
            expression=expression,
            reloads=self._reloads,
            opened=self._reloads.now,
        )
        self._open[change.file].append(suspicion)
        if pattern.unless:
            self._lacking[pattern.unless].append(suspicion)
        return suspicion

    def _follow(self, effect: Effect, change: Change) -> None:
        for suspicion in (waiting := self._open.get(change.file, [])):
            if not 0 < suspicion.mended_at < change.step:
                suspicion.touched = self._reloads.now
                if effect.succeeded == "yes" and _mends(effect, change, suspicion):
                    suspicion.undone_at = change.step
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
    return bool(re.search(pattern.files, path) and (SOURCE_FILE.search(path) or not pattern.unless))


def _is_borne_out(pattern: Pattern, whole: str, removed: str) -> bool:
    if (pattern.unless and _first(pattern.unless, whole)) or (
        pattern.replaces and not _first(pattern.replaces, removed)
    ):
        return False
    return all(_first(need, whole) for need in pattern.needs)


def _mends(effect: Effect, change: Change, suspicion: LineSuspicion) -> bool:
    if change.verb not in ("write", "edit"):
        return False
    diff, expression = _diff(effect, change), suspicion.expression
    after = _code(diff.added + diff.context)
    if suspicion.pattern.removed:
        return any(_first(one, after) for one in suspicion.pattern.removed)
    if _first(expression, after):
        return False
    if change.verb == "write":
        return bool(change.new) or effect.verb == "edit"
    if _first(expression, _code(diff.removed)):
        return True
    # An edit of part of the line: `False` to `True`, or sed's `^PermitRootLogin.*`.
    old = re.sub(r"^\^|#(?:\*|\\?\?)|\$$", "", " ".join(change.old.split()))
    start, wildcard, _ = old.partition(".*")
    if not start or start not in suspicion.line:
        return False
    is_whole = wildcard or not change.new
    return not _first(
        expression, _code([change.new if is_whole else suspicion.line.replace(start, change.new)])
    )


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
