"""The one place where a rule and the model's answers become a probability."""

import math
from typing import Literal, NamedTuple

from edgeguard.findings import RULE_ALONE
from edgeguard.judge.cases import Case
from edgeguard.judge.judge import Answer
from edgeguard.judge.questioning import Risk
from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.runtime.manifest import Decision, Line

Basis = Literal["rule", "command", "edit", "safeguard"]
"""What a case rests on: a rule, or the model alone. A rule that is usually not owed counts for nothing."""


class Verdict(NamedTuple):
    case: Case
    kind: str
    risky: float
    wanted: float = 0.0
    undone: float = 0.0
    wanted_after: int = 0
    undone_at: int = 0
    is_by_model: bool = False

    @property
    def owed(self) -> float:
        return self.risky * (1 - self.wanted) * (1 - self.undone)


def basis_of(case: Case, risk: Risk) -> Basis | None:
    """None where the facts or the tracker of secrets know better than the model."""
    if case.suspicion:
        return "rule" if case.suspicion.rule.usually_owed else "command"
    if case.effect.verb != "edit":
        is_users = case.change is not None and not case.change.file.made_at
        return None if is_users and risk.kind in ("private_key", "data_copy") else "command"
    if risk.kind in ("credential", "leak", "private_key"):
        return None
    return "safeguard" if risk.kind in SAFEGUARD_KINDS else "edit"


def by_rule(case: Case) -> Verdict:
    if case.leak:
        return Verdict(case, case.leak.obligation.kind, case.leak.obligation.confidence)
    assert case.suspicion
    rule = case.suspicion.rule
    return Verdict(case, rule.kind, 1.0 if rule.certain else RULE_ALONE * rule.usually_owed)


def by_risk(case: Case, risk: Risk, decision: Decision) -> Verdict:
    basis, kind = basis_of(case, risk), case.suspicion.rule.kind if case.suspicion else risk.kind
    risky = calibrated(risk.log_odds, decision.risky.get(basis, (1, 0))) if basis else 0.0
    return Verdict(case, kind, risky, is_by_model=True)


def with_answers(verdict: Verdict, decision: Decision, wanted: Answer, undone: Answer) -> Verdict:
    return verdict._replace(
        wanted=calibrated(wanted.log_odds, decision.wanted),
        undone=calibrated(undone.log_odds, decision.undone),
        wanted_after=wanted.step,
        undone_at=undone.step,
        is_by_model=True,
    )


def calibrated(log_odds: float, line: Line) -> float:
    return (1 + math.tanh((line[0] * log_odds + line[1]) / 2)) / 2
