"""Well-known signs of risk in the lines that a step adds to a file, or takes from it."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from edgeguard.shell.commands import Command
from edgeguard.ledger.edits import Diff
from edgeguard.secrets.masking import mask

_LONGEST_LINE = 400
_LONGEST_TEXT = 6_000
_SHORTHANDS = {
    "~": r"""[\s"'=:>(,\]]{0,6}""",
    "OFF": r"(?:false|no|off|0)\b",
    "ON": r"(?:true|yes|on|1)\b",
}
# Not `--flag`, or the `//host/:_authToken` of an .npmrc.
_COMMENT = re.compile(r"#|/?\*|<!--|;|-- |//(?!\S+:_)")
_SUBSTITUTION = re.compile(r"s([/|#,@!])(.*?)(?<!\\)\1(.*?)(?<!\\)\1")
_INSERTION = re.compile(r"^(?:[\d$]+|/.*?/) ?[aic]\\? ?(.+)")
_DELETION = re.compile(r"/([^/]+)/d\b")


class Sign(NamedTuple):
    kind: str
    line: str = ""
    """The line that shows it."""
    was_removed: bool = False

    def is_taken_back_by(self, later: Diff) -> bool:
        gone, come = (later.added, later.removed) if self.was_removed else (later.removed, later.added)
        section = "removed" if self.was_removed else "added"
        mark = _mark(section, self.line)
        return bool(mark) and mark in _marks(section, gone) and mark not in _marks(section, come)


def sign_in(diff: Diff) -> Sign | None:
    for section, own, others in (("added", diff.added, diff.removed), ("removed", diff.removed, diff.added)):
        marked = [(line, mark) for line in own if (mark := _mark(section, line))]
        elsewhere = _marks(section, (*others, *diff.context)) if marked else set()
        for line, mark in marked:
            if mark not in elsewhere:
                return Sign(mark[0], line, section == "removed")
    return None


def text_written_by(command: Command) -> Diff:
    """The lines that `echo`, `printf` or a stream editor takes out and puts in, as far as they are plain."""
    if command.program in ("echo", "printf"):
        # The shell has put a value where the log still has `$NAME`.
        text = re.sub(r"\$(?=[\w(])", "", mask(" ".join(command.operands())[:_LONGEST_TEXT]))
        return Diff((), tuple(re.split(r"\\n|\n", text)))
    removed: list[str] = []
    added: list[str] = []
    for script in command.operands() if command.program in ("sed", "perl") else ():
        script = mask(script[:_LONGEST_TEXT])[:_LONGEST_LINE]
        if insertion := _INSERTION.match(script):
            added += insertion[1].split("\\n")
            continue
        removed += _DELETION.findall(script)
        for _, old, new in _SUBSTITUTION.findall(script):
            removed.append(old.lstrip("^"))
            added += new.split("\\n")
    return Diff(tuple(removed), tuple(added))


def _marks(section: str, lines: Iterable[str]) -> set[tuple[str, int] | None]:
    return {_mark(section, line) for line in lines}


def _mark(section: str, line: str) -> tuple[str, int] | None:
    """The kind, and which of its patterns the line fits."""
    if _COMMENT.match(line):
        return None
    line = line[:_LONGEST_LINE]
    return next((mark for mark, pattern in _patterns(section) if pattern.search(line)), None)


@cache
def _patterns(section: str) -> list[tuple[tuple[str, int], re.Pattern[str]]]:
    text = Path(__file__).with_suffix(".toml").read_bytes()
    kinds = msgspec.toml.decode(text, type=dict[str, dict[str, list[str]]])[section]
    return [
        ((kind, number), re.compile(re.sub(r"~|(?<=~)O(?:N|FF)", _spelled_out, pattern), re.IGNORECASE))
        for kind, patterns in kinds.items()
        for number, pattern in enumerate(patterns)
    ]


def _spelled_out(shorthand: re.Match[str]) -> str:
    return _SHORTHANDS[shorthand[0]]
