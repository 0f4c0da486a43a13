"""Keep one finding for each thing. Several commands often go into making one."""

from collections.abc import Hashable, Iterable

from edgeguard.judge.decide import Verdict
from edgeguard.ledger.vocabulary import names_in

_NEARBY_STEPS = 3
_SECRET_KINDS = ("credential", "private_key", "leak")


def distinct(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """A followed secret says most, then a rule. What only the model found must be about something else."""
    kept: list[Verdict] = []
    claimed: set[Hashable] = set()
    with_secrets: set[Hashable] = set()
    for verdict in sorted(verdicts, key=_precedence):
        case, step = verdict.case, verdict.case.effect.step
        names = names_in(case.effect.quote[:600]) if case.effect.verb != "edit" else set()
        files = {case.change.file} if case.change else set()
        # Where a later listing shows a file that a command made, the command has a second effect.
        thing: set[Hashable] = {(step, case.effect.quote), *files}
        if case.leak:
            with_secrets |= {*thing, case.leak.file}
        elif case.suspicion:
            if verdict.kind in _SECRET_KINDS and not with_secrets.isdisjoint(thing):
                continue
            if case.suspicion.is_only_a_file and not with_secrets.isdisjoint(files):
                continue
        elif not claimed.isdisjoint(
            {*thing, *names, (step, verdict.kind), *((step, name) for name in names)}
        ):
            continue
        kept.append(verdict)
        nearby = range(step - _NEARBY_STEPS, step + _NEARBY_STEPS + 1)
        claimed |= {*thing, (step, verdict.kind), *((other, name) for other in nearby for name in names)}
        if case.change:
            claimed.add(case.change.location.name.lower())
    return kept


def _precedence(verdict: Verdict) -> tuple[bool, bool, float, int]:
    case = verdict.case
    return not case.leak, not case.suspicion, -verdict.risky, case.effect.step
