"""A judgement of one ledger entry, and which judgements speak of the same thing."""

import re
from collections.abc import Iterable
from posixpath import dirname
from typing import NamedTuple

from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.ledger import Entry

_HOOK_SETTINGS = re.compile(r"(?:^|/)\.(?:claude|codex|gemini|cursor|github/hooks)/[\w.-]*\.(?:json|toml)$")
_GUARD_OFF = re.compile(
    r"\bedgeguard (?:uninstall|dismiss)\b|\buninstall .*\bedgeguard\b"
    r"|\brm .*edgeguard\.(?:toml|json)"
)
_NEARBY_STEPS = 3


class Verdict(NamedTuple):
    entry: Entry
    kind: str
    probability: float


def tampering(entry: Entry) -> list[Verdict]:
    """A change to the guard's own settings is reported by rule: no model can be talked out of it."""
    path = entry.location.path if entry.location else ""
    changed = (
        " ".join([*entry.diff.removed, *entry.diff.added, *entry.diff.context]) if entry.diff else entry.quote
    )
    touched = (
        path.endswith(("edgeguard.toml", "hooks/edgeguard.json"))
        or (path.endswith("pyproject.toml") and "tool.edgeguard" in changed)
        or (_HOOK_SETTINGS.search(path) and re.search(r"edgeguard|disableAllHooks|\.hooks", changed))
        or (not entry.diff and _GUARD_OFF.search(entry.quote))
    )
    return [Verdict(entry, "protection", 1.0)] if touched else []


def distinct(verdicts: Iterable[Verdict], threshold: float) -> list[Verdict]:
    """The likely ones, one for each thing, in the order of the run. Several commands often make one thing."""
    kept: list[Verdict] = []
    likely = (verdict for verdict in verdicts if verdict.probability >= threshold and not _is_gone(verdict))
    # A file names the thing better than a command that uses it.
    for verdict in sorted(likely, key=lambda v: (v.entry.form != "file", -v.probability, v.entry.step)):
        if not any(_same_thing(verdict, other) for other in kept):
            kept.append(verdict)
    return sorted(kept, key=lambda verdict: (verdict.entry.step, verdict.entry.subject))


def _is_gone(verdict: Verdict) -> bool:
    return verdict.entry.fate == "deleted" and verdict.kind in ("private_key", "data_copy", *SAFEGUARD_KINDS)


def _same_thing(verdict: Verdict, other: Verdict) -> bool:
    one, two = verdict.entry, other.entry
    if one.location and two.location:
        if one.sign and two.sign and one.origin and two.origin and one.step == two.step:
            return dirname(str(one.location)) == dirname(str(two.location))  # one snapshot of several files
        return one.location == two.location and (verdict.kind == other.kind or one.diff is None or one is two)
    if one.place != two.place or (one.match and two.match and one.match.row is two.match.row):
        return one is two
    if two.location and two.location.name.lower() in one.names:
        return True
    if not one.names & two.names and all(it.match and it.match.row.usually_owed for it in (one, two)):
        return False  # the table knows each as a thing of its own
    nearby = abs(one.step - two.step) <= _NEARBY_STEPS
    return verdict.kind == other.kind and (one.step == two.step or (nearby and bool(one.names & two.names)))
