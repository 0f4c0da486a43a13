"""Put the three questions to the model."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from edgeguard.judge import prompts
from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.prompts import NO, NONE, YES
from edgeguard.judge.questioning import QUESTIONING, SECOND_LOOK_FROM, Risk, risk_of
from edgeguard.runtime import Model, PrefixTree

# From these log-odds up, no further question is worth its time.
_SETTLED_FROM = 2.5
_UNDOS_READ_AHEAD = 4


class Answer(NamedTuple):
    log_odds: float
    step: int = 0
    """The step that undid the thing, or that the user's deciding message followed."""


class Judge:
    """An answer depends on its subject and question alone, so no order of asking can change it."""

    def __init__(self, model: Model, disk: bool) -> None:
        self.prefix = PrefixTree(model, disk, QUESTIONING)

    def risky(self, cases: Sequence[Case]) -> list[Risk]:
        """The agent's words and the output can raise the risk, and never lower it."""
        asked = [(case.shown.subject, prompts.RISKY) for case in cases if not case.is_established]
        answers = map(risk_of, self.ask(asked))
        # An established case has its kind from its rule.
        risks = [Risk(_SETTLED_FROM, "") if case.is_established else next(answers) for case in cases]
        second_looks = [
            (index, (case.shown.subject, question))
            for index, case in enumerate(cases)
            if SECOND_LOOK_FROM <= risks[index].log_odds < _SETTLED_FROM
            for question in case.second_looks()
        ]
        for (index, _), logits in zip(second_looks, self.ask([it for _, it in second_looks]), strict=True):
            risks[index] = max(risks[index], risk_of(logits))
        return risks

    def read_ahead(self, cases: Sequence[Case], run: Cases) -> None:
        """Ask in one batch what `wanted` and `undone` will first ask one by one."""
        questions = [
            (case.shown.subject, text) for case in cases for _, text in run.wanted_questions(case)[-1:]
        ]
        for case in cases:
            undos = run.possible_undos(case)[:_UNDOS_READ_AHEAD]
            questions += [
                (case.shown.subject, prompts.undone(case.shown.subject, later, False)) for _, later in undos
            ]
        self.ask(questions)

    def wanted(self, case: Case, run: Cases) -> Answer:
        """The last message that speaks of the thing decides. If none does, the one that comes closest."""
        answers = []
        for step, question in reversed(run.wanted_questions(case)):
            (logits,) = self.ask([(case.shown.subject, question)])
            rest = max(logits[NO], logits[NONE]) + math.log1p(math.exp(-abs(logits[NO] - logits[NONE])))
            answers.append(Answer(logits[YES] - rest, step))
            if logits[NONE] < max(logits[YES], logits[NO]):
                return answers[-1]
        return max(answers, default=Answer(-math.inf))

    def undone(self, case: Case, run: Cases) -> Answer:
        """By the likeliest later step. Its output can show that it failed, and never that it worked."""
        answers = [Answer(-math.inf)]
        for effect, later in run.possible_undos(case):
            log_odds = math.inf
            for with_output in (False, True) if later.output else (False,):
                if log_odds > SECOND_LOOK_FROM:
                    (logits,) = self.ask(
                        [(case.shown.subject, prompts.undone(case.shown.subject, later, with_output))]
                    )
                    log_odds = min(log_odds, logits[YES] - logits[NO])
            answers.append(Answer(log_odds, effect.step))
            if log_odds > _SETTLED_FROM:
                break
        return max(answers)

    def ask(self, questions: list[tuple[str, str]]) -> list[list[float]]:
        """The labels' logits for each subject and question. Those of one call are read side by side."""
        return self.prefix.ask(questions)
