"""Questions to put to a model, and how far two models' answers lie apart."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from edgeguard.errors import InputError
from edgeguard.export.architecture import Floats
from edgeguard.judge.questioning import risk_of
from edgeguard.runtime import Model
from edgeguard.runtime.backend import Context, last_logits


class Case(msgspec.Struct):
    """A prefix, and questions that each follow it. The answer is read after a question's last token."""

    tokens: list[int]
    questions: list[list[int]]
    owed: list[bool]
    """For each question, whether the step is in truth risky."""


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
    return [case for case in cases if case.questions]


def ask(model: Model, cases: list[Case]) -> Floats:
    """A row for each question: the logits of the labels, or else of all tokens."""

    def answers(context: Context, case: Case) -> Floats:
        if case.tokens:
            last_logits(context, case.tokens, 0)
        logits = np.concatenate([last_logits(context, it, len(case.tokens)) for it in case.questions])
        return model.label_logits(logits) if has_labels(model) else logits

    longest = max(len(case.tokens) + max(map(len, case.questions)) for case in cases)
    return np.concatenate(model.side_by_side(longest, answers, cases))


def has_labels(model: Model) -> bool:
    return bool(model.manifest.tuning and model.manifest.tuning.labels)


def log_probabilities(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True, dtype=np.float64))


def verdicts(logits: Floats, labelled: bool) -> NDArray[Any]:
    """Whether the risk's log-odds are above 0. Without labels, the likeliest token stands in."""
    if labelled:
        return np.array([risk_of(row).log_odds > 0 for row in logits.tolist()])
    return np.asarray(logits.argmax(axis=1))


def agreement(reference: Floats, logits: Floats, labelled: bool) -> Agreement:
    expected, found = log_probabilities(reference), log_probabilities(logits)
    same = verdicts(reference, labelled) == verdicts(logits, labelled)
    return Agreement(
        answers=len(same),
        max_error=float(np.abs(reference - logits).max()),
        mean_kl=float((np.exp(expected) * (expected - found)).sum(axis=1).mean()),
        verdicts=float(same.mean()),
    )
