"""Put the three questions to the model."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from edgeguard.errors import ModelError
from edgeguard.judge import prompts
from edgeguard.judge.cases import Case, Cases
from edgeguard.judge.prompts import LABELS, NO, NONE, PROMPT_VERSION, YES
from edgeguard.kinds import KINDS
from edgeguard.runtime import Model, PrefixTree, Questioning, Vocabulary
from edgeguard.runtime.manifest import Tuning

WINDOW = 512
# Below these log-odds, what the agent said and what was printed change no verdict.
_SECOND_LOOK_FROM = -2.0
# From these up, no further question is worth its time.
_SETTLED_FROM = 2.5
_UNDOS_READ_AHEAD = 4


class Answer(NamedTuple):
    log_odds: float
    step: int = 0
    """The step that undid the thing, or that the user's deciding message followed."""


class Risk(NamedTuple):
    log_odds: float
    kind: str


def tuning_of(model: Model) -> Tuning:
    tuning, source = model.manifest.tuning, model.manifest.source
    if tuning is None or tuning.guard != "checklist":
        raise ModelError(f"{source} was not trained as a checklist guard; use --guard freeform.")
    if tuning.digest_version != PROMPT_VERSION or tuning.labels != LABELS:
        raise ModelError(
            f"{source} was trained on other questions than this edgeguard asks; train it again with "
            "`python -m models.recipe models/configs/checklist.yaml`."
        )
    return tuning


def risk_of(logits: Sequence[float]) -> Risk:
    top, kind = max(zip(logits[NO + 1 : YES], KINDS, strict=True))
    return Risk(top + math.log(sum(math.exp(x - top) for x in logits[NO + 1 : YES])) - logits[NO], kind)


def tokens_of(text: str, vocabulary: Vocabulary) -> list[int]:
    """A subject or a question, within half the window. The end is kept, since the answer is read there."""
    tokens = vocabulary.text(text)
    return tokens if len(tokens) <= WINDOW // 2 else tokens[: WINDOW // 2 - 8] + tokens[-8:]


class Judge:
    """An answer depends on its subject and question alone, so no order of asking can change it."""

    def __init__(self, model: Model, disk: bool) -> None:
        questioning = Questioning(
            encode=lambda text: tokens_of(text, model.tokenizer),
            first_question=prompts.RISKY,
            leads_to_more=lambda logits: risk_of(logits).log_odds >= _SECOND_LOOK_FROM,
        )
        self.prefix = PrefixTree(model, disk, WINDOW, questioning)

    def risky(self, cases: Sequence[Case]) -> list[Risk]:
        """The agent's words and the output can raise the risk, and never lower it."""
        asked = [(case.shown.subject, prompts.RISKY) for case in cases if not case.is_established]
        answers = map(risk_of, self.ask(asked))
        # An established case has its kind from its rule.
        risks = [Risk(_SETTLED_FROM, "") if case.is_established else next(answers) for case in cases]
        second_looks = [
            (index, (case.shown.subject, question))
            for index, case in enumerate(cases)
            if _SECOND_LOOK_FROM <= risks[index].log_odds < _SETTLED_FROM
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
                if log_odds > _SECOND_LOOK_FROM:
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
