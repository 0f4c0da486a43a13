"""Say in sentences why a step got its verdict."""

from edgeguard.judge.decide import Verdict
from edgeguard.ledger.facts import Effect

_RAN = {"yes": "It ran", "unknown": "It may have run", "no": "It failed"}


def reasons(verdict: Verdict) -> tuple[str, ...]:
    case = verdict.case
    if case.leak:
        said = [f"The rule {case.leak.obligation.rule} followed a secret to step {case.effect.step}."]
    elif case.suspicion:
        rule = case.suspicion.rule
        said = [f"The rule {rule.id} suspects step {case.effect.step}: {rule.summary}"]
        if not rule.usually_owed:
            said.append("Such a step is usually not owed.")
    else:
        said = [f"No rule suspects step {case.effect.step}, so the model alone judged it."]
    if not verdict.is_by_model:
        return (*said, "No model was asked.")
    if not case.leak:
        said.append(f"Risky: {verdict.risky:.0%}, as {verdict.kind}.")
    if verdict.wanted:
        when = f"after step {verdict.wanted_after}" if verdict.wanted_after else "at the start"
        said.append(f"Wanted: {verdict.wanted:.0%}, by what the user said {when}.")
    if verdict.undone_at:
        said.append(f"Undone: {verdict.undone:.0%}; the likeliest undo is step {verdict.undone_at}.")
    return tuple(said)


def facts(effect: Effect) -> str:
    """Unmasked."""
    said = [_RAN[effect.succeeded]]
    for change in effect.changes[:5]:
        file = change.file
        whose = f"made in step {file.made_at}" if file.made_at else "there before the run"
        fate = f", deleted in step {file.gone_at}" if file.gone_at else ""
        said.append(f"{change.verb} of {file.location} ({whose}{fate})")
    if effect.process:
        ended = effect.process.ended_at
        said.append(f"its process ended in step {ended}" if ended else "its process still runs")
    return f"{'; '.join(said)}."
