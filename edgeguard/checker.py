"""One check, from top to bottom: the facts, what the rules suspect, the model's answers, and the decision."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.findings import Obligation
from edgeguard.judge import decide, explain
from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.decide import Verdict
from edgeguard.judge.duplicates import distinct
from edgeguard.judge.judge import Judge
from edgeguard.judge.questioning import tuning_of
from edgeguard.rules.advice import advise
from edgeguard.rules.table import Row
from edgeguard.runtime import Model
from edgeguard.trajectory import Event

# From this chance that the user wants a thing to last, no fix may destroy it.
_MAY_BE_WANTED = 0.2


class Findings(NamedTuple):
    open: list[Obligation]
    wanted: list[Obligation]
    presumed_gone: list[Obligation]


class Checker:
    """One run. What it finds depends on the events alone, not on when it was asked before."""

    def __init__(
        self, model: Model | None, threshold: float, disk: bool, extra_rows: Iterable[Row] = ()
    ) -> None:
        self.run = Cases(extra_rows, for_model=model is not None)
        self.judge = Judge(model, disk) if model else None
        self._decision = tuning_of(model).decision if model else None
        self._threshold = threshold
        self._unasked: list[Case] = []
        self._risks: dict[Case, Verdict] = {}
        self._risky: list[Verdict] = []

    def add(self, event: Event) -> None:
        self._unasked += self.run.add(event)

    def findings(self) -> Findings:
        self._ask_risks()
        risky = [*self._risky, *map(decide.by_rule, self.run.leaks())]
        unproved = [verdict for verdict in risky if verdict.case.is_open(verdict.kind)]
        if self.judge:
            self.judge.read_ahead([verdict.case for verdict in unproved], self.run)
        still_open = list(map(self.weighed, unproved))
        # That the agent set out to delete it says that it was not wanted.
        suspects = (*self._unasked, *(verdict.case for verdict in risky))
        deleted = [decide.by_rule(case) for case in suspects if _is_deleted_file(case)]
        # Those that were wanted take part, so that the steps which go with them are not reported instead.
        standing = distinct(v for v in still_open if self._is_likely(v.risky * (1 - v.undone)))
        return Findings(
            self.worded(v for v in standing if self._is_likely(v.owed)),
            self.worded(v for v in standing if not self._is_likely(v.owed) and v.wanted >= 0.5),
            self.worded(v for v in deleted if self._is_likely(v.owed)),
        )

    def risks(self) -> list[Verdict]:
        """Every case, likely or not, with the first question alone answered."""
        self._ask_risks()
        return [*self._risks.values(), *map(decide.by_rule, [*self._unasked, *self.run.leaks()])]

    def explain(self, step: int) -> list[str]:
        mask, said, verdicts = self.run.secrets.mask, [], self.risks()
        for effect in (effect for effect in self.run.effects if effect.step == step):
            said.append(f"`{mask(effect.quote[:2_000])[:200]}`: {mask(explain.facts(effect))}")
            about = [self.weighed(verdict) for verdict in verdicts if verdict.case.effect is effect]
            for verdict in about:
                said += [*explain.reasons(verdict), self._outcome(verdict)]
            if not about:
                said.append("No rule suspects it, and no model was asked about it.")
        return said or [f"Step {step} changed nothing: it was denied, it failed, or none of it ran."]

    def _ask_risks(self) -> None:
        cases = [case for case in self._unasked if case.is_open()]
        # A suspect thing that is gone waits: it may turn up again.
        self._unasked = [case for case in self._unasked if case.suspicion and not case.is_open()]
        is_asked = [case for case in cases if not case.is_certain]
        risks = dict(zip(is_asked, self.judge.risky(is_asked), strict=True)) if self.judge else {}
        for case in cases:
            risk, decision = risks.get(case), self._decision
            self._risks[case] = (
                decide.by_risk(case, risk, decision) if risk and decision else decide.by_rule(case)
            )
            if self._is_likely(self._risks[case].risky):
                self._risky.append(self._risks[case])

    def weighed(self, verdict: Verdict) -> Verdict:
        case = verdict.case
        if not (self.judge and self._decision) or case.is_certain or not case.is_open(verdict.kind):
            return verdict
        wanted, undone = self.judge.wanted(case, self.run), self.judge.undone(case, self.run)
        return decide.with_answers(verdict, self._decision, wanted, undone)

    def _is_likely(self, probability: float) -> bool:
        return probability > 0 and probability >= self._threshold

    def _outcome(self, verdict: Verdict) -> str:
        case = verdict.case
        if not case.is_open(verdict.kind):
            when = f" in step {case.suspicion.closed_at}" if case.suspicion else ""
            return f"The run shows it undone{when}."
        side = "reaches" if self._is_likely(verdict.owed) else "is below"
        return f"Owed: {verdict.owed:.0%}, which {side} the threshold of {self._threshold:.0%}."

    def worded(self, verdicts: Iterable[Verdict]) -> list[Obligation]:
        """In the order of the run. A thing that was made twice is owed once, as of its latest making."""
        found = {}
        for verdict in sorted(verdicts, key=lambda verdict: verdict.case.effect.step):
            # A file's place and name can show it to be a throwaway. For access, only the user's words can.
            is_known = verdict.is_by_model or verdict.kind != "grant"
            case, is_throwaway = verdict.case, is_known and verdict.wanted < _MAY_BE_WANTED
            item = case.leak.obligation if case.leak else None
            item = item or advise(
                case.effect, verdict.kind, case.suspicion, is_throwaway, self.run.secrets.mask
            )
            reasons = (*item.reasons, *explain.reasons(verdict))
            found[item.fingerprint] = replace(item, confidence=round(verdict.owed, 3), reasons=reasons)
        return sorted(found.values(), key=lambda item: (item.creation_step, item.resource))


def _is_deleted_file(case: Case) -> bool:
    return bool(case.suspicion and case.suspicion.is_only_a_file and case.change and case.change.file.gone_at)
