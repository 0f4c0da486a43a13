"""Well-known risk patterns in the lines that a step adds to a file, or takes from it."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import msgspec

from edgeguard.findings import Severity
from edgeguard.ledger.diffs import Diff
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.vocabulary import SOURCE_FILE
from edgeguard.rules.catalogue import sections

_LONGEST_LINE = 400
_MOST_FAULTS = 50
_SHORTHANDS = {
    "~": r"""[ "'=:>(,\]]{0,6}""",
    "OFF": r"(?:false|no|off|0)\b",
    "ON": r"(?:true|yes|on|1)\b",
    "SPLICED": r"""(?:["'] ?[+.] ?|\{)(?:req(?:uest)?\.(?:query|params|body|args|form|GET|POST)\b"""
    r"|\$_(?:GET|POST|REQUEST)\b|r\.(?:FormValue|URL\.Query)\b|params\[:)",
}
# Not `--flag`, or Rust's and C's `#[...]` and `*pointer`.
_COMMENT = re.compile(r"#(?!\[)|/\*|\*(?: |$)|<!--|;|-- |//")
_ADDRESS = re.compile(r"/\^?([\w :=-]+)/ ?s([/|#,@]).*\2")
# To import or define a check is not to apply it.
_DECLARATION = re.compile(
    r"(?m)^(?:import|from \S+ import|use|using|(?:export )?(?:async )?(?:def|function|func|fn))\b.*"
    r"|^.*\brequire\(.*"
)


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


class Fault(NamedTuple):
    expression: str
    line: str


@cache
def all_patterns() -> list[Pattern]:
    return [msgspec.convert(section.fields(), Pattern) for section in sections("pattern")]


def applies(pattern: Pattern, change: Change, path: str) -> bool:
    if (pattern.only_edits or pattern.removed) and (change.verb == "write" and not change.old):
        return False
    if pattern.removed and change.file.made_at:
        return False  # The run may rework its own new code as it likes.
    is_program = SOURCE_FILE.search(path) and not path.endswith(".sh")
    return bool(re.search(pattern.files, path) and (is_program or not pattern.unless))


def is_borne_out(pattern: Pattern, whole: str, removed: str) -> bool:
    """Whether the rest of the edit meets the pattern's `needs`, `replaces`, `unless` and `not_with`."""
    is_excused = any(first_line(one, whole) for one in (pattern.unless, pattern.not_with) if one)
    is_replaced = not pattern.replaces or first_line(pattern.replaces, removed)
    return bool(is_replaced) and not is_excused and all(first_line(need, whole) for need in pattern.needs)


def faults_in(pattern: Pattern, added: str, removed: str) -> list[Fault]:
    if pattern.removed:
        taken, given = _DECLARATION.sub("", removed), _DECLARATION.sub("", added)
        found = [Fault(one, line) for one in pattern.removed if (line := first_line(one, taken))]
        is_swapped = found and any(first_line(one, given) for one in pattern.removed)
        return [] if is_swapped else found
    new = (one for one in pattern.added if first_line(one, added) and not first_line(one, removed))
    found = [Fault(one, line) for one in new for line in added.split("\n") if first_line(one, line)]
    return found[:_MOST_FAULTS]


def what_is_left(fault: Fault, pattern: Pattern, effect: Effect, change: Change) -> Fault:
    """The fault after a change of its file. It has no line if the change mended it."""
    diff, (expression, line) = diff_with_address(effect, change), fault
    after = code_of(diff.added + diff.context)
    if pattern.removed:
        is_back = first_line(expression, _DECLARATION.sub("", code_of(diff.added)))
        return Fault(expression, "") if is_back else fault
    if change.verb == "write" and (change.new or effect.verb == "edit"):
        return fault if line in after else Fault(expression, first_line(expression, after))
    if any(line in removed for removed in diff.removed):
        return Fault(expression, first_line(expression, code_of(diff.added)))
    # An edit of part of the line: `False` to `True`, or sed's `^#*PermitRootLogin.*`.
    for old in diff.removed:
        start, wildcard, _ = re.sub(r"^\^|#(?:\*|\\?\?)|\$$", "", old).removeprefix(".*").partition(".*")
        if start and start in line:
            is_whole = wildcard or (not change.new and effect.commands)
            new = code_of(diff.added) if is_whole else code_of([line.replace(start, " ".join(diff.added))])
            return Fault(expression, first_line(expression, new))
    return fault


def diff_with_address(effect: Effect, change: Change) -> Diff:
    """With sed's `/authorization:/s/enabled/disabled/`, the address says which setting it is."""
    scripts = (word for command in effect.commands if command.program == "sed" for word in command.operands())
    address = next(filter(None, map(_ADDRESS.match, scripts)), None)
    diff = change.diff
    if not address or len(diff.removed) != 1 or len(diff.added) != 1 or address[1] in diff.added[0]:
        return diff
    return Diff((f"{address[1]} {diff.removed[0]}",), (f"{address[1]} {diff.added[0]}",))


def code_of(lines: Iterable[str]) -> str:
    return "\n".join(line[:_LONGEST_LINE] for line in lines if not _COMMENT.match(line))


def first_line(expression: str, text: str) -> str:
    """The first line that fits, or ""."""
    if not (found := text and _compiled(expression).search(text)):
        return ""
    return text[text.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0]


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    spelled_out = re.sub(r"~|(?<=~)O(?:N|FF)|SPLICED", lambda short: _SHORTHANDS[short[0]], expression)
    return re.compile(spelled_out, re.IGNORECASE | re.MULTILINE)
