"""A judgement of one ledger entry, and which judgements speak of the same thing."""

from collections.abc import Iterable
from posixpath import dirname
from typing import NamedTuple

from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.ledger import Entry

_NEARBY_STEPS = 3


class Verdict(NamedTuple):
    entry: Entry
    kind: str
    probability: float
    by_rule: bool = False
    """No wish of the user's settles it."""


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
