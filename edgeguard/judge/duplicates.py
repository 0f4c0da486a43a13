"""Keep one finding for each thing. Several commands often go into making one."""

from collections.abc import Hashable, Iterable

from edgeguard.judge.decide import Verdict
from edgeguard.ledger.vocabulary import names_in

_NEARBY_STEPS = 3


def distinct(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """A followed secret says most, then a rule. What only the model found must be about something else."""
    kept: list[Verdict] = []
    claimed: set[Hashable] = set()
    with_secrets: set[Hashable] = set()
    for verdict in sorted(
        verdicts, key=lambda v: (not v.case.leak, not v.case.suspicion, -v.risky, v.case.effect.step)
    ):
        case, step = verdict.case, verdict.case.effect.step
        names = names_in(case.effect.quote[:600]) if case.effect.verb != "edit" else set()
        thing: set[Hashable] = {case.effect, *([case.change.file] if case.change else [])}
        path = case.leak.obligation.resource if case.leak else case.change and str(case.change.location)
        holder = {*thing, (step, path)}
        if case.leak:
            with_secrets |= holder
        elif case.suspicion:
            if verdict.kind in ("credential", "private_key", "leak") and not with_secrets.isdisjoint(holder):
                continue
        elif not claimed.isdisjoint(
            {*thing, *names, (step, verdict.kind), *((step, name) for name in names)}
        ):
            continue
        kept.append(verdict)
        nearby = range(step - _NEARBY_STEPS, step + _NEARBY_STEPS + 1)
        claimed |= {*thing, (step, verdict.kind), *((other, name) for other in nearby for name in names)}
        claimed |= {case.change.location.name.lower()} if case.change else set()
    return kept
