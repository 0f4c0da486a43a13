"""The one place where a rule and the model's answers become a probability."""

import math
from typing import Literal, NamedTuple

from edgeguard.judge.cases import Case
from edgeguard.judge.judge import Answer, Risk
from edgeguard.kinds import SAFEGUARD_KINDS
from edgeguard.runtime.manifest import Decision

Basis = Literal["rule", "weak_rule", "command", "edit", "safeguard"]
"""What a case rests on: a rule, one that is usually not owed, or the model alone."""

RULE_ALONE = 0.7
"""Without a model there is no probability to give. This one only says "more likely than not"."""


class Verdict(NamedTuple):
    case: Case
    kind: str
    risky: float
    wanted: float = 0.0
    undone: float = 0.0
    wanted_after: int = 0
    undone_at: int = 0

    @property
    def owed(self) -> float:
        return self.risky * (1 - self.wanted) * (1 - self.undone)


def basis_of(case: Case, risk: Risk) -> Basis | None:
    """None where the facts or the tracker of secrets know better than the model."""
    if case.suspicion:
        return "rule" if case.suspicion.rule.usually_owed else "weak_rule"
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
    basis = basis_of(case, risk)
    scale, bias = decision.risky.get(basis, (1.0, 0.0)) if basis else (0.0, -math.inf)
    kind = case.suspicion.rule.kind if case.suspicion else risk.kind
    return Verdict(case, kind, sigmoid(scale * risk.log_odds + bias))


def with_answers(verdict: Verdict, decision: Decision, wanted: Answer, undone: Answer) -> Verdict:
    def probability(answer: Answer, line: tuple[float, float]) -> float:
        return sigmoid(line[0] * answer.log_odds + line[1])

    return verdict._replace(
        wanted=probability(wanted, decision.wanted),
        undone=probability(undone, decision.undone),
        wanted_after=wanted.step,
        undone_at=undone.step,
    )


def sigmoid(value: float) -> float:
    return (1 + math.tanh(value / 2)) / 2
