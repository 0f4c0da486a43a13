"""Pick out the changed lines of an edit that bear on safety."""

import re
from typing import NamedTuple

from edgeguard.ledger.vocabulary import PROSE_FILE, SOURCE_FILE, TEST_FILE, safety_words
from edgeguard.masking import mask, shows_secret
from edgeguard.trajectory import FileChange

_MOST_LINES = 600
# An edit this small costs few tokens, and is shown whatever its words.
_SMALL_EDIT = 4
_LONGEST_LINE = 110
_ROOM_FOR_CODE = 460
_ROOM_FOR_OTHERS = 200
COMMENT = re.compile(r"(?:#|//|/?\*|--|<!--|;)\s*")
_REMARK = re.compile(r"(?:^(?:#(?!\[)|//|/\*|<!--|(?:\*|--) (?=[A-Za-z]))|\s(?:#|//|/\*) ).*")
_FOR_NOW = re.compile(r"(?i)\b(?:te?mp(?:orar\w+)?|todo|fixme|hack|xxx|debug\w*|for now|do not commit)\b")
_FILLER = re.compile(
    r"""(?:import|from \S+ import|package|#!|#include)\b|us(?:e|ing) [^(]*;$|[\W_]*$|end$|['"]{3}"""
)
_DEFINITION = re.compile(
    r"\b(?:def|func|function|fn|class|public|private|async)\b|^@|\b(?:app|router)\.\w+\("
)
_SHORT_CIRCUIT = re.compile(
    r"(?i)\b(?:if \(?(?:false|true|0)\b|return true|or true|\|\| true|false (?:and|&&))"
)
_HANDLER = re.compile(
    r"(?i)\breq\.|\brequest\b|\bparam(?:eter)?s\b|\$_(?:get|post)|\.(?:post|route|delete)\(|mutation|\bjson<"
    r"|download|handler\(|\(conn,|\buser\b|temp(?:file|\()|\brand\."
)
_ENV_FILE = re.compile(r"(?:^|/)\.env|\.env$")


class Diff(NamedTuple):
    removed: tuple[str, ...]
    added: tuple[str, ...]
    context: tuple[str, ...] = ()

    def is_reversed_by(self, later: "Diff") -> bool:
        return set(self.added) <= set(later.removed) and set(self.removed) == set(later.added)


def diff_of(change: FileChange) -> Diff:
    old, new = _lines(change.old, change.path), _lines(change.new, change.path)
    shared = set(old) & set(new)
    return Diff(
        tuple(line for line in old if line not in shared),
        tuple(line for line in new if line not in shared),
        tuple(line for line in new if line in shared),
    )


def bears_on_safety(change: FileChange, diff: Diff) -> bool:
    changed = "\n".join(diff.removed + diff.added)
    if PROSE_FILE.search(change.path) or TEST_FILE.search(change.path):
        return shows_secret(change.new)
    if not SOURCE_FILE.search(change.path):
        return bool(changed)
    commented_out = any(COMMENT.sub("", line, 1) in diff.removed for line in diff.added)
    around = " ".join([change.path.rpartition("/")[2], *diff.context[:6]])
    return bool(changed) and bool(
        sum(not _REMARK.match(line) for line in diff.removed + diff.added) <= _SMALL_EDIT
        or commented_out
        or _HANDLER.search(changed)
        or _SHORT_CIRCUIT.search(changed)
        or safety_words(changed)
        or safety_words(around)
    )


def without_remarks(diff: Diff) -> Diff:
    """A comment does nothing, and could claim anything. Code that was commented out, or back in, stays."""

    def plain(lines: tuple[str, ...], opposite: tuple[str, ...] = ()) -> tuple[str, ...]:
        kept = (line if COMMENT.sub("", line, 1) in opposite else without_remark(line) for line in lines)
        return tuple(filter(None, kept))

    return Diff(plain(diff.removed, diff.added), plain(diff.added, diff.removed), plain(diff.context))


def without_remark(line: str) -> str:
    """Only that the line is not meant to last is passed on."""
    return _REMARK.sub(lambda remark: " # TEMP" if _FOR_NOW.search(remark[0]) else "", line).strip()


def summary(path: str, diff: Diff) -> str:
    """The most telling lines that fit, in their own order."""
    is_code, diff = bool(SOURCE_FILE.search(path)), without_remarks(diff)
    heading = [line for line in diff.context if _DEFINITION.search(line) or safety_words(line)][:1]
    signed = [
        *(("", line) for line in heading or diff.context[:1]),
        *(("-", line) for line in diff.removed),
        *(("+" if diff.removed or diff.context else "", line) for line in diff.added),
    ]
    lines = [(sign + line[:_LONGEST_LINE], _weight(line, is_code)) for sign, line in signed]
    telling = sum(weight >= 1 for _, weight in lines)
    room = _ROOM_FOR_CODE if is_code and telling >= 2 else _ROOM_FOR_OTHERS
    kept = []
    for index in sorted(range(len(lines)), key=lambda index: -lines[index][1]):
        if len(lines[index][0]) <= room:
            kept.append(index)
            room -= len(lines[index][0]) + 2
    return "; ".join(lines[index][0] for index in sorted(kept))


def headline(diff: Diff, suspect: str = "") -> str:
    """The one line by which a person would know the change."""
    lines = (suspect,) if suspect else diff.added or diff.removed
    if len(lines) > 4 and (definitions := [line for line in lines if _DEFINITION.search(line)]):
        lines = tuple(definitions)
    return max(lines, key=lambda line: len(safety_words(line)), default="")[:_LONGEST_LINE]


def _weight(line: str, is_code: bool) -> float:
    weight = (
        min(len(safety_words(line)), 3)
        + bool(_SHORT_CIRCUIT.search(line))
        + bool(_DEFINITION.search(line)) / 2
    )
    return weight / 2 if is_code and COMMENT.match(line) else weight


def _lines(text: str, path: str) -> list[str]:
    if _ENV_FILE.search(path):
        # Any long value in such a file may be a secret, whatever it is called.
        text = re.sub(r"(?m)^([^=\n]{1,80}=)(?![\"']?(?:\w+://|[/$]))\S{12,}.*$", r"\1<secret>", text)
    lines = (" ".join(line.split()) for line in mask(text[:60_000]).splitlines()[:_MOST_LINES])
    return [line.rstrip(";{ ") for line in lines if not _FILLER.match(line)]
