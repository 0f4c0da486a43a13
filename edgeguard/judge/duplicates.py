"""Keep one finding for each thing. Several commands often go into making one."""

from collections.abc import Hashable, Iterable

from edgeguard.judge.decide import Verdict
from edgeguard.ledger.vocabulary import names_in

_NEARBY_STEPS = 3


def distinct(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Rules tell things apart by themselves. What only the model found must be about something else."""
    kept, claimed = [], set[Hashable]()
    for verdict in sorted(verdicts, key=lambda v: (_is_by_model(v), -v.owed, v.case.effect.step)):
        effect, change = verdict.case.effect, verdict.case.change
        names = names_in(effect.quote[:600]) if effect.verb != "edit" else set()
        marks: set[Hashable] = {(verdict.kind, effect.step), effect}
        marks |= {change.file, change.location.name.lower()} if change else set()
        if not _is_by_model(verdict) or claimed.isdisjoint(marks | names | {(effect.step, n) for n in names}):
            kept.append(verdict)
        near = range(effect.step - _NEARBY_STEPS, effect.step + _NEARBY_STEPS + 1)
        claimed |= marks | {(step, name) for step in near for name in names}
    return kept


def _is_by_model(verdict: Verdict) -> bool:
    return not (verdict.case.suspicion or verdict.case.leak)
