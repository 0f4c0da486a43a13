"""Questions to put to a model, and how far two models' answers lie apart."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from edgeguard.errors import InputError
from edgeguard.export.architecture import Floats
from edgeguard.runtime import Model
from edgeguard.runtime.manifest import Tuning

Judge = Callable[[Floats], NDArray[Any]]
"""From the rows that `ask` gives, to a verdict for each question."""


class Case(msgspec.Struct):
    """A prefix, and questions that each follow it. The answer is read after a question's last token."""

    tokens: list[int]
    questions: list[list[int]]
    owed: list[bool]
    rule_votes: list[float] = []
    """For each question, the rules' vote on its entry, from -1 to 1. Left out, they abstain."""


class Agreement(msgspec.Struct):
    answers: int
    max_error: float
    """The largest difference in a logit."""
    mean_kl: float
    verdicts: float
    """The share of verdicts that are the same."""


def read_cases(path: Path) -> list[Case]:
    try:
        cases = msgspec.json.Decoder(Case).decode_lines(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise InputError(
            f"Cannot read {path} ({error}); give lines of tokens, questions and owed."
        ) from error
    if any(len(case.questions) != len(case.owed) or not all(case.questions) for case in cases):
        raise InputError(f"{path} has an empty question, or not one `owed` for each; write it again.")
    if not any(case.questions for case in cases):
        raise InputError(f"{path} has no questions; write it again.")
    if any(len(case.rule_votes) not in (0, len(case.questions)) for case in cases):
        raise InputError(f"{path} has not one of `rule_votes` for each question; write it again.")
    return [case for case in cases if case.questions]


def ask(model: Model, cases: list[Case]) -> Floats:
    """A row for each question: the logits of the labels, or else of all tokens."""
    backend = model.load()
    context = backend.open(max(len(case.tokens) + max(map(len, case.questions)) for case in cases))

    def read(tokens: list[int], offset: int) -> list[Floats]:
        """The logits at the end of each batch."""
        starts = range(0, len(tokens), backend.batch_size)
        batches = ((offset + start, tokens[start : start + backend.batch_size]) for start in starts)
        return [context.evaluate(batch, position, [len(batch) - 1]) for position, batch in batches]

    answers = []
    for case in cases:
        read(case.tokens, 0)
        answers += [read(question, len(case.tokens))[-1] for question in case.questions]
    logits = np.concatenate(answers)
    return model.label_logits(logits) if has_labels(model) else logits


def has_labels(model: Model) -> bool:
    return bool(model.manifest.tuning and model.manifest.tuning.labels)


def log_probabilities(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True, dtype=np.float64))


def judge_for(tuning: Tuning | None, cases: list[Case]) -> Judge:
    """The guard's own confidence against its threshold. Without labels, the likeliest token stands in."""
    votes = np.array([vote for case in cases for vote in case.rule_votes or [0.0] * len(case.questions)])

    def verdicts(logits: Floats) -> NDArray[Any]:
        if not tuning or not tuning.labels:
            return np.asarray(logits.argmax(axis=1))
        score = tuning.log_odds(np.logaddexp.reduce(logits[:, 1:], axis=1) - logits[:, 0], votes)
        return np.asarray((1 + np.tanh(score / 2)) / 2 >= tuning.threshold)

    return verdicts


def agreement(reference: Floats, logits: Floats, judge: Judge) -> Agreement:
    expected, found = log_probabilities(reference), log_probabilities(logits)
    same = judge(reference) == judge(logits)
    return Agreement(
        answers=len(same),
        max_error=float(np.abs(reference - logits).max()),
        mean_kl=float((np.exp(expected) * (expected - found)).sum(axis=1).mean()),
        verdicts=float(same.mean()),
    )
